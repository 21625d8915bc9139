package noughts.server.device;

import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import noughts.engine.Puzzle;
import noughts.engine.Round;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.Command;
import noughts.server.protocol.AnalysisRequest;
import noughts.server.protocol.Fields;
import noughts.server.protocol.FromLobbyClient;
import noughts.server.protocol.PuzzleJson;
import noughts.server.protocol.ToDevice;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * The functions of the browser's engine. It remembers nothing: a game goes in and comes out as a {@code state} message.
 * Whatever is refused gives an {@code error} message.
 */
public final class Exports {
    private static final Random RANDOM = new Random();
    private static final List<String> COMMANDS_WITHOUT_A_SERVER =
            List.of("move", "ready", "resign", "leave", "offer", "changeRules", "rename");

    private interface Answer {
        void write(ToDevice out) throws IOException, Refusal;
    }

    private interface LobbySource {
        Lobby get() throws Refusal;
    }

    private Exports() {}

    /** The first state of a game, given the body that would create it on a server. */
    @JSExport
    public static JSObject open(JSObject body) throws IOException {
        return state(() -> FromLobbyClient.setup(PageObjects.read(body), true)
                .open(Code.random(RANDOM), RANDOM.nextLong(), DeviceLobby.NOW, DeviceLobby.NAMES));
    }

    /** The state after a player's command. */
    @JSExport
    public static JSObject apply(JSObject state, JSObject command) throws IOException {
        return state(() -> DeviceLobby.apply(restore(state), command(PageObjects.read(command))));
    }

    /** The state after the computer's move, or after the clock has run out if it shows no time. */
    @JSExport
    public static JSObject proceed(JSObject state) throws IOException {
        return state(() -> DeviceLobby.proceed(restore(state)));
    }

    /** The state with a full turn on the clock, as after any long gap. */
    @JSExport
    public static JSObject resume(JSObject state) throws IOException {
        return state(() -> DeviceLobby.resume(restore(state)));
    }

    /** The same analysis of a round as the server gives. The round may have a {@code from}. */
    @JSExport
    public static JSObject analyse(JSObject round) throws IOException {
        return answer(out -> out.analysis(AnalysisRequest.of(PageObjects.read(round))));
    }

    /** An estimate for the last position of a round, in a game that isn't solved. */
    @JSExport
    public static JSObject hint(JSObject round) throws IOException {
        return answer(out -> out.estimate(Estimates.hint(position(round))));
    }

    /** An estimate for each unfinished position of a round, in a game that isn't solved. */
    @JSExport
    public static JSObject estimate(JSObject round) throws IOException {
        return answer(out -> out.estimates(Estimates.along(position(round))));
    }

    /** The puzzles of a {@code day}, which is counted from 1 January 2026. */
    @JSExport
    public static JSObject puzzles(JSObject request) throws IOException {
        return answer(to -> PuzzleJson.puzzles(
                to.out(), Puzzle.ofDay(PageObjects.read(request).number("day"))));
    }

    /** What comes of a move in a puzzle. The move has a {@code cell}, which must be legal. */
    @JSExport
    public static JSObject playPuzzle(JSObject round, JSObject move) throws IOException {
        return answer(to -> {
            Puzzle puzzle = Puzzle.of(position(round));
            PuzzleJson.outcome(
                    to.out(), puzzle, puzzle.play(PageObjects.read(move).number("cell")));
        });
    }

    private static Command command(Fields message) throws Refusal {
        String type = message.text("type");
        NOT_ALLOWED.unless(COMMANDS_WITHOUT_A_SERVER.contains(type), "this message needs a server");
        return FromLobbyClient.command(type, message, /* hasKey= */ true, /* typedText= */ true);
    }

    private static Round position(JSObject round) throws Refusal {
        return FromLobbyClient.position(PageObjects.read(round));
    }

    private static Lobby restore(JSObject state) throws Refusal {
        return FromState.lobby(PageObjects.read(state), RANDOM.nextLong());
    }

    private static JSObject state(LobbySource source) throws IOException {
        return answer(out -> {
            Lobby lobby = DeviceLobby.withClockSet(source.get());
            out.state(lobby, lobby.clock().msLeft(DeviceLobby.NOW));
        });
    }

    private static JSObject answer(Answer answer) throws IOException {
        var sink = new JsObjectSink();
        try {
            answer.write(new ToDevice(sink));
        } catch (Refusal refusal) {
            new ToDevice(sink).error(refusal);
        }
        return sink.document();
    }
}
