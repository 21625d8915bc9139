package noughts.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.Command;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FromLobbyClientTest {
    private static final String KEY = "\"key\": \"adas-key-adas-key-adas-key\"";

    private static void assertBadRequest(ThrowingCallable read, String cause) {
        assertThatThrownBy(read)
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Refusal.Reason.BAD_REQUEST));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type": "move", "turn": 1}                           | cell
            {"type": "move", "turn": 1, "cell": null}             | cell
            {"type": "move", "turn": 1, "cell": 0.5}              | cell
            {"type": "move", "turn": 1, "cell": "0"}              | cell
            {"type": "move", "turn": 1, "cell": false}            | cell
            {"type": "move", "turn": 1, "cell": -1}               | cell
            {"type": "move", "turn": 1, "cell": 4294967296}       | cell
            {"type": "move", "cell": 1}                           | turn
            {"type": "ready", "turn": 18446744073709551617}       | turn
            {"type": "ready", "turn": 1e0}                        | turn
            {"type": "ready", "turn": 1, "turn": 2}               | repeated field
            {"type": "ping"} x                                    | trailing text
            {"type": "ping"}{}                                    | trailing text
            {"type": "ping", "a": [[[[[[[[1]]]]]]]]}              | nested
            {"type": "answer", "turn": 1, "what": "draw"}         | accept
            {"type": "offer", "turn": 1, "what": "DRAW"}          | what must be one of draw, undo
            {"type": "addBot"}                                    | level
            {"type": "react", "id": "rude"}                       | id
            {"type": "join", "name": null}                        | name
            {"type": "rename"}                                    | name
            {"type": "leave"}                                     | turn
            {"type": "changeRules", "turn": 1}                    | rules must be an object
            {"type": "changeRules", "turn": 1, "rules": {"bestOf": 2}}      | rules.bestOf
            {"type": "changeRules", "turn": 1, "rules": {"variant": null}}  | rules.variant
            {"type": "changeRules", "turn": 1, "rules": {"turnSeconds": 4}} | rules.turnSeconds
            {"type": "changeRules", "turn": 1, "rules": {"tiebreak": 1}}    | rules.tiebreak
            {"type": "changeRules", "turn": 1, "rules": {"level": "expert"}} | rules.level
            {"type": "dance"}                                     | type
            {}                                                    | type
            []                                                    | object
            ''                                                    | object
            """)
    void aMessageIsReadStrictly(String frame, String cause) {
        assertBadRequest(() -> FromLobbyClient.afterHello(frame, true, true), cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "opponent": "cat"                                                     | opponent
            "level": "godlike"                                                    | level
            "mark": "x"                                                           | mark
            "bestOf": 2                                                           | bestOf
            "bestOf": null                                                        | bestOf
            "turnSeconds": 4                                                      | turnSeconds
            "turnSeconds": 601                                                    | turnSeconds
            "variant": 1                                                          | variant
            "tiebreak": "true"                                                    | tiebreak
            "tiebreak": true, "bestOf": 0                                         | tiebreak
            "tiebreak": true, "variant": "vanishing"                              | tiebreak
            "tiebreak": true, "variant": "ultimate"                               | tiebreak
            "chat": "none", "name": "\\u0007"                                     | chat
            "start": {"opener": "X", "moves": []}                                 | start can't be used with a friend
            "opponent": "bot", "start": {"moves": []}                             | start.opener
            "opponent": "bot", "start": {"opener": "X", "moves": [1.5]}           | start.moves
            "opponent": "bot", "start": {"opener": "X", "moves": [1, 1]}          | move 2
            "opponent": "bot", "start": {"opener": "X", "moves": [0, 3, 1, 4, 2]} | unfinished
            """)
    void everyFieldOfANewLobbyIsChecked(String fields, String cause) {
        assertBadRequest(() -> FromLobbyClient.setup("{" + KEY + ", " + fields + "}", true), cause);
    }

    @Test
    void aKeyHasItsLengthAndAlphabetAndIsNeverQuoted() {
        for (String key : List.of("k".repeat(21), "k".repeat(129), "k".repeat(22) + "=", "k".repeat(22) + "\\n")) {
            assertThatThrownBy(() -> FromClient.hello("{\"type\": \"hello\", \"key\": \"" + key + "\"}"))
                    .hasMessageStartingWith("key must be")
                    .hasMessageNotContaining("kkk");
        }
    }

    @Test
    void unknownFieldsAreIgnoredDownToTheDepthLimit() throws Refusal {
        assertThat(FromLobbyClient.afterHello(
                        "{\"type\": \"move\", \"turn\": 3, \"cell\": 0, \"a\": [[[[[[[1]]]]]]]}", true, true))
                .isEqualTo(new FromClient.Message.Request<>(new Command.Move(3, 0)));
    }
}
