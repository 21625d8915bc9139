package noughts.server.protocol;

import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import noughts.engine.Format;
import noughts.engine.Variant;
import noughts.server.common.Refusal;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FromRoomClientTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {type: 'move', turn: 1, cell: 4}                                 | type
            {type: 'hello'}                                                  | type
            {type: 'join', name: 7}                                          | name
            {type: 'rename'}                                                 | name
            {type: 'rest'}                                                   | resting
            {type: 'finish', now: 'yes'}                                     | now
            {type: 'addBot', level: 'expert'}                                | level
            {type: 'remove', player: 1}                                      | player
            {type: 'remove', player: '01'}                                   | player
            {type: 'askPlace', player: '99999999999'}                        | player
            {type: 'lock'}                                                   | locked
            {type: 'grantPlace', request: '1234'}                            | accept
            {type: 'grantPlace', request: '12345678901234567', accept: true} | request
            {type: 'configure', rules: []}                                   | rules
            """)
    void aBadFrameIsRefusedByItsField(String frame, String field) {
        Refusal refusal = catchThrowableOfType(
                Refusal.class, () -> FromRoomClient.afterHello(json(frame).toString(), true));

        assertThat(refusal.reason()).isEqualTo(Refusal.Reason.BAD_REQUEST);
        assertThat(refusal).hasMessageStartingWith(field);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            format: 'swiss'                                                | format must be one of arena, league, knockout, winnerStays
            minutes: 0                                                     | minutes
            minutes: 121                                                   | minutes
            names: 'rude'                                                  | names
            title: null                                                    | title
            rules: {bestOf: 0}                                             | rules.bestOf
            rules: {turnSeconds: 4}                                        | rules.turnSeconds
            rules: {turnSeconds: 601}                                      | rules.turnSeconds
            rules: {chat: 'none'}                                          | rules.chat
            title: '\\u0007', rules: {variant: 'ultimate', tiebreak: true} | rules.tiebreak
            """)
    void soIsABadSetting(String fields, String cause) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> settings(fields));

        assertThat(refusal.reason()).isEqualTo(Refusal.Reason.BAD_REQUEST);
        assertThat(refusal).hasMessageStartingWith(cause);
    }

    @Test
    void everySettingIsRead() throws Refusal {
        assertThat(settings("""
                        format: 'winnerStays', title: ' Friday ', minutes: 120,
                        rules: {variant: 'vanishing', bestOf: 5, turnSeconds: 5, chat: 'all'}"""))
                .isEqualTo(new Settings(
                        RoomFormat.WINNER_STAYS,
                        "Friday",
                        120,
                        Settings.Names.TYPED,
                        new TableRules(new Format(5, Variant.VANISHING, false), 5, TableRules.Chat.ALL)));
    }

    @Test
    void aTitleIsLikeANameButLonger() throws Refusal {
        assertThat(settings("title: ' '").title()).isNull();
        assertThat(settings("title: '" + "🇫🇮".repeat(60) + "'").title()).hasSize(240);
        assertThat(catchThrowableOfType(Refusal.class, () -> settings("title: '" + "a".repeat(61) + "'"))
                        .reason())
                .isEqualTo(Refusal.Reason.BAD_NAME);
    }

    private static Settings settings(String fields) throws Refusal {
        return FromRoomClient.setup(
                        json("{key: 'adas-key-adas-key-adas-key', " + fields + "}")
                                .toString(),
                        true)
                .settings();
    }
}
