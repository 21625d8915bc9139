package noughts.server.device;

import java.io.IOException;
import java.util.Random;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.lobby.Lobby;
import noughts.server.protocol.ToDevice;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * The functions of the browser's engine. It remembers nothing: a game goes in and comes out as a {@code state} message.
 * Whatever is refused gives an {@code error} message.
 */
public final class Exports {
    private static final Random RANDOM = new Random();

    private interface Answer {
        void write(ToDevice out) throws IOException, Refusal;
    }

    private interface Step {
        Lobby take() throws Refusal;
    }

    private Exports() {}

    /** The first state of a game, given the body that would create it on a server. */
    @JSExport
    public static JSObject open(JSObject body) throws IOException {
        return state(() ->
                FromPage.setup(new Values(body)).open(Code.random(RANDOM), RANDOM.nextLong(), Table.NOW, Table.NAMES));
    }

    /** The state after a player's command. */
    @JSExport
    public static JSObject apply(JSObject state, JSObject command) throws IOException {
        return state(() -> Table.apply(restore(state), FromPage.command(new Values(command))));
    }

    /** The state after the computer's move, or after the clock has run out if it shows no time. */
    @JSExport
    public static JSObject proceed(JSObject state) throws IOException {
        return state(() -> Table.proceed(restore(state)));
    }

    /** The state with a full turn on the clock, as after any long gap. */
    @JSExport
    public static JSObject resume(JSObject state) throws IOException {
        return state(() -> Table.resume(restore(state)));
    }

    /** The same as the server's analysis of this line. */
    @JSExport
    public static JSObject analyse(JSObject line) throws IOException {
        return answer(out -> out.analysis(FromPage.line(new Values(line))));
    }

    /** An estimate for the position at the end of a line of Ultimate. */
    @JSExport
    public static JSObject hint(JSObject line) throws IOException {
        return answer(out -> out.estimate(Estimates.hint(FromPage.line(new Values(line)))));
    }

    /** An estimate for each position of a line of Ultimate that has a move to make. */
    @JSExport
    public static JSObject estimate(JSObject line) throws IOException {
        return answer(out -> out.estimates(Estimates.along(FromPage.line(new Values(line)))));
    }

    private static Lobby restore(JSObject state) throws Refusal {
        return FromState.lobby(new Values(state), RANDOM.nextLong());
    }

    private static JSObject state(Step step) throws IOException {
        return answer(out -> {
            Lobby lobby = Table.withClockSet(step.take());
            out.state(lobby, lobby.clock().msLeft(Table.NOW));
        });
    }

    private static JSObject answer(Answer answer) throws IOException {
        var sink = new ObjectSink();
        try {
            answer.write(new ToDevice(sink));
        } catch (Refusal refusal) {
            new ToDevice(sink).error(refusal);
        }
        return sink.document();
    }
}
