package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_NAME;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.FULL;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.NOT_SEATED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;
import static org.assertj.core.api.Assertions.assertThat;

import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.room.results.KeyStatus;
import noughts.server.room.results.StandingsRow.Status;
import noughts.server.room.state.TableRules;
import org.junit.jupiter.api.Test;

/** Joining, names, resting and leaving. */
class PlayersTest {
    @Test
    void joiningNeedsAKeyAndAGoodNameAndIsHarmlessToRepeat() {
        RoomDriver group = RoomDriver.of("", 0);
        assertThat(group.room.isUnused()).isTrue();

        assertThat(group.refusal(null, "join", "name: '\\u0007'")).isEqualTo(BAD_REQUEST);
        assertThat(group.refusal(1, "join", "name: '\\u0007'")).isEqualTo(BAD_NAME);
        group.send(1, "join", "name: 'Ada'").assertHarmless(1, "join", "name: 'Eve'");
        assertThat(group.room.isUnused()).isFalse();
    }

    @Test
    void onlyPlayersRestLeaveAndRename() {
        RoomDriver group = RoomDriver.of("", 1).send(1, "leave", "");

        assertThat(group.refusal(null, "leave", "")).isEqualTo(NOT_SEATED);
        assertThat(group.refusal(2, "rename", "name: 'Eve'")).isEqualTo(NOT_SEATED);
        assertThat(group.refusal(1, "rest", "resting: false")).isEqualTo(NOT_SEATED);
        group.assertHarmless(1, "leave", "");
        group.assertHarmless(2, "hello", "");
        group.assertHarmless(2, "project", "");
    }

    @Test
    void namesThatLookAlikeAreNumbered() {
        RoomDriver group = RoomDriver.of("", 0);
        int key = 0;
        for (String name : new String[] {"Sam", "sam", "Ｓa\\u200Bm", "Sam\\u00A0 2", "Sam  3", "Removed", "Computer"}) {
            group.send(++key, "join", "name: '" + name + "'");
        }
        group.organise("addBot", "level: 'hard'");

        assertThat(group.names())
                .containsExactly(
                        "Sam",
                        "sam 2",
                        "Ｓa\u200Bm 3",
                        "Sam\u00A0 2 2",
                        "Sam  3 2",
                        "Removed 2",
                        "Computer",
                        "Computer 2");
    }

    @Test
    void aNumberedNameStaysWithinTheLimits() throws Refusal {
        for (String longest : new String[] {"🇫🇮".repeat(24), "x" + "\u0334".repeat(127)}) {
            RoomDriver group = RoomDriver.of("", 0)
                    .send(1, "join", "name: '" + longest + "'")
                    .send(2, "join", "name: '" + longest + "'");

            String second = group.names().get(1);
            assertThat(second).endsWith("2");
            assertThat(Name.parse(second)).contains(new Name(second));
        }
    }

    @Test
    void renamingIsForBeforeTheStart() {
        RoomDriver group = RoomDriver.of("", 2).send(1, "rename", "name: 'Ada'").send(2, "rename", "name: 'Ada'");

        assertThat(group.send(1, "rename", "name: 'ADA'").names()).containsExactly("ADA", "Ada 2");
        group.assertHarmless(2, "rename", "name: 'Ada'");
        assertThat(group.organise("start", "").refusal(1, "rename", "name: 'Eve'"))
                .isEqualTo(WRONG_PHASE);
    }

    @Test
    void generatedNamesLetNoTypedTextThrough() {
        RoomDriver group = RoomDriver.of("title: 'Year 4', rules: {chat: 'all'}", 0)
                .send(1, "join", "name: 'Rude'")
                .send(2, "join", "name: 'Ruder'");
        group.send(2, "leave", "").organise("configure", "names: 'generated'");
        for (int key = 3; key <= 201; key++) {
            group.send(key, "join", "name: '\\u0007'");
        }

        assertThat(group.names()).doesNotHaveDuplicates().allMatch(name -> Name.FRIENDLY.contains(new Name(name)));
        assertThat(group.refusal(1, "rename", "name: 'Rude'")).isEqualTo(NOT_ALLOWED);
        assertThat(group.organise("configure", "rules: {chat: 'all'}")
                        .room
                        .settings()
                        .rules()
                        .chat())
                .isEqualTo(TableRules.Chat.REACTIONS);
        assertThat(group.room.settings().title()).isEqualTo("Year 4");
        assertThat(group.refusal(202, "join", "")).isEqualTo(FULL);
    }

    @Test
    void thoseWhoComeAndGoAreForgottenUnlessTheyPlayed() {
        RoomDriver group =
                RoomDriver.started("arena", 2).send(2, "leave", "").obey().send(1, "rest", "resting: true");
        for (int key = 3; key <= 450; key++) {
            group.send(key, "join", "").send(key, "leave", "");
        }

        assertThat(group.room.roster().players()).hasSize(400);
        assertThat(group.names()).hasSize(2);
        assertThat(group.row(2).player().card().lost()).isEqualTo(1);
        assertThat(group.standings().seenBy(RoomDriver.key(450)).standing().status())
                .isEqualTo(Status.LEFT);
    }

    @Test
    void whoeverWasMissingRestsUntilTheyReturn() {
        RoomDriver group = RoomDriver.started("arena", 2).waitInVain(1);
        assertThat(group.row(2).status()).isEqualTo(Status.RESTING);
        assertThat(group.tables()).isEmpty();

        assertThat(group.send(2, "hello", "").tables()).containsExactly("1v2");
        assertThat(group.waitInVain(1).send(2, "join", "").tables()).containsExactly("1v2");
        assertThat(group.waitInVain(1).send(2, "rest", "resting: false").tables())
                .containsExactly("1v2");
    }

    @Test
    void aChosenRestBeginsAfterTheTableAndOutlastsAHello() {
        RoomDriver group = RoomDriver.started("arena", 2).send(2, "rest", "resting: true");
        assertThat(group.row(2).status()).isEqualTo(Status.PLAYING);

        group.waitInVain(1).assertHarmless(2, "hello", "");
        group.assertHarmless(2, "join", "");
        assertThat(group.row(2).status()).isEqualTo(Status.RESTING);
    }

    @Test
    void leavingForfeitsTheTableAndLastsUntilTheNextEvent() {
        RoomDriver group = RoomDriver.started("arena", 2).send(2, "leave", "");
        assertThat(group.standings().seenBy(RoomDriver.key(2)).table()).isNull();

        assertThat(group.obey().row(1).player().card().points()).isEqualTo(2);
        assertThat(group.refusal(2, "join", "")).isEqualTo(NOT_ALLOWED);
        group.organise("finish", "").organise("reopen", "").send(2, "join", "");
        assertThat(group.room.roster().players())
                .extracting(player -> player.id().number())
                .containsExactly(1, 3);
    }

    @Test
    void equalPointsAreSplitByWinsAndOtherwiseShared() {
        RoomDriver group = RoomDriver.of("", 6).organise("start", "");
        for (int player : new int[] {1, 2, 5, 6}) {
            group.send(player, "rest", "resting: true");
        }
        group.win(1, 5).draw(3).draw(3);

        assertThat(group.standings().rows())
                .extracting(row -> row.player().id() + ": " + row.rank())
                .containsExactly("1: 1", "5: 1", "3: 3", "4: 3", "2: 5", "6: 5");
    }

    @Test
    void aChangeOfRankAloneIsNoNews() {
        RoomDriver group = RoomDriver.started("arena", 4);
        KeyStatus before = group.standings().seenBy(RoomDriver.key(3));

        KeyStatus outranked = group.win(1).standings().seenBy(RoomDriver.key(3));
        assertThat(outranked).isNotEqualTo(before);
        assertThat(outranked.differsBeyondRank(before)).isFalse();
        assertThat(outranked.withoutTable().differsBeyondRank(before)).isTrue();
    }
}
