package noughts.server.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import noughts.engine.Round;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Mutates good input at random. For a long run: {@code mvn test -Dfuzz.runs=5000000 -Dfuzz.seed=2}. */
@Timeout(value = 1, unit = TimeUnit.HOURS)
class FuzzTest {
    private static final int RUNS = Integer.getInteger("fuzz.runs", 30_000);
    private static final List<String> MESSAGES = Stream.of(
                    "{type: 'hello', key: 'adas-key-adas-key-adas-key'}",
                    "{type: 'move', turn: 12, cell: 4}",
                    "{type: 'answer', turn: 1, what: 'undo', accept: true}",
                    "{type: 'move', turn: 3, cell: 80}",
                    "{type: 'changeRules', turn: 7, rules: {variant: 'ultimate', bestOf: 1, tiebreak: false,"
                            + " turnSeconds: 30, level: 'hard'}}",
                    "{key: 'adas-key-adas-key-adas-key', opponent: 'local', guestName: 'Ben', variant: 'ultimate',"
                            + " start: {opener: 'X', moves: [40, 36, 8, 80]}}",
                    "{type: 'chat', text: 'hi 👋'}",
                    "{type: 'rename', name: 'Zoë', mark: 'O'}",
                    "{type: 'grantSeat', request: '7', accept: false}",
                    "{type: 'remove', player: '12'}",
                    "{type: 'configure', key: 'adas-key-adas-key-adas-key', format: 'knockout', title: 'Year 4',"
                            + " minutes: 15, names: 'typed', rules: {variant: 'classic', bestOf: 3, tiebreak: true}}",
                    "{key: 'adas-key-adas-key-adas-key', name: 'Ada', opponent: 'bot', bestOf: 5, turnSeconds: 30,"
                            + " tiebreak: true, start: {opener: 'O', moves: [4, 0, 8]}}")
            .map(message -> json(message).toString())
            .toList();
    private static final List<String> PIECES = List.of(
            "\"",
            "\\",
            "{",
            "}",
            "[",
            "]",
            ",",
            ":",
            "-",
            ".",
            "&",
            " ",
            "null",
            "true",
            "0",
            "9",
            "1e999",
            "\\u0000",
            "\\ud800",
            "\u200D",
            "\u0301",
            "ß",
            "İ",
            "😀",
            "99999999999999999999",
            "[[[[[[[[[");

    private interface Reader {
        void read(String input) throws Refusal;
    }

    private final SplittableRandom random = new SplittableRandom(Long.getLong("fuzz.seed", 1));

    @Test
    void anyFrameIsReadOrRefusedInOurOwnWords() {
        List<Reader> readers = List.of(
                FromClient::hello,
                body -> FromLobbyClient.setup(body, true),
                FuzzTest::command,
                body -> FromRoomClient.setup(body, true),
                frame -> FromRoomClient.afterHello(frame, true));
        int accepted = 0;
        for (int run = 0; run < RUNS; run++) {
            String frame = mutated(MESSAGES.get(run % MESSAGES.size()));
            for (Reader reader : readers) {
                try {
                    reader.read(frame);
                    accepted++;
                } catch (Refusal refusal) {
                    assertThat(refusal.getMessage())
                            .as(frame)
                            .matches("[ -~]{1,120}")
                            .doesNotContain("jackson", "java");
                }
            }
        }
        assertThat(accepted).isBetween(RUNS / 100, RUNS);
    }

    private static void command(String frame) throws Refusal {
        if (FromLobbyClient.afterHello(frame, true, true) instanceof FromClient.Message.Request<Command> request
                && request.command() instanceof Command.Move move) {
            assertThat(json(frame).get("cell").toString())
                    .as(frame)
                    .matches("[1-7]?[0-9]|80")
                    .isEqualTo(Integer.toString(move.cell()));
        }
    }

    @Test
    void anyListOfMovesIsReplayedOrRefused() {
        int accepted = 0;
        for (int run = 0; run < RUNS; run++) {
            String moves = mutated("40,36,8,80,76");
            try {
                Round round = FromLobbyClient.position("ultimate", null, moves);
                assertThat(round.moves()).as(moves).hasSize(moves.isEmpty() ? 0 : moves.split(",", -1).length);
                assertThat(ToLobbyClient.analysis(new AnalysisRequest(round, 0)))
                        .asString(UTF_8)
                        .contains(round.board().text());
                accepted++;
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).as(moves).matches("moves: move [ -~]{1,100}");
            }
        }
        assertThat(accepted).isBetween(RUNS / 100, RUNS / 2);
    }

    @Test
    void anyTextIsACanonicalCodeOrNone() {
        int accepted = 0;
        for (int run = 0; run < RUNS; run++) {
            Optional<Code> code = Code.parse(mutated(Code.random(random).value()));
            if (code.isPresent()) {
                accepted++;
                assertThat(code.get().value()).matches("[0-9A-HJKMNP-TV-Z]{8}");
                assertThat(Code.parse(code.get().value())).isEqualTo(code);
            }
        }
        assertThat(accepted).isBetween(RUNS / 100, RUNS / 2);
    }

    private String mutated(String input) {
        var text = new StringBuilder(input);
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + random.nextInt(3));
            text.replace(
                    from,
                    to,
                    switch (random.nextInt(4)) {
                        case 0 -> "";
                        case 1 -> Character.toString(random.nextInt(Character.MAX_VALUE));
                        case 2 -> text.substring(random.nextInt(from + 1), from);
                        default -> PIECES.get(random.nextInt(PIECES.size()));
                    });
        }
        return text.toString();
    }
}
