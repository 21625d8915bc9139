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
import noughts.server.room.results.Standings.KeyStatus;
import noughts.server.room.results.Standings.StandingsRow.Status;
import noughts.server.room.state.Settings.TableRules;
import org.junit.jupiter.api.Test;

/** Joining, names, resting and leaving. */
class PlayersTest {
    @Test
    void joiningNeedsAKeyAndAGoodNameAndIsHarmlessToRepeat() {
        RoomDriver driver = RoomDriver.of("", 0);
        assertThat(driver.room.isUnused()).isTrue();

        assertThat(driver.refusal(null, "join", "name: '\\u0007'")).isEqualTo(BAD_REQUEST);
        assertThat(driver.refusal(1, "join", "name: '\\u0007'")).isEqualTo(BAD_NAME);
        driver.send(1, "join", "name: 'Ada'").assertNoChange(1, "join", "name: 'Eve'");
        assertThat(driver.room.isUnused()).isFalse();
    }

    @Test
    void onlyPlayersRestLeaveAndRename() {
        RoomDriver driver = RoomDriver.of("", 1).send(1, "leave", "");

        assertThat(driver.refusal(null, "leave", "")).isEqualTo(NOT_SEATED);
        assertThat(driver.refusal(2, "rename", "name: 'Eve'")).isEqualTo(NOT_SEATED);
        assertThat(driver.refusal(1, "rest", "resting: false")).isEqualTo(NOT_SEATED);
        driver.assertNoChange(1, "leave", "");
        driver.assertNoChange(2, "hello", "");
        driver.assertNoChange(2, "project", "");
    }

    @Test
    void namesThatLookAlikeAreNumbered() {
        RoomDriver driver = RoomDriver.of("", 0);
        int key = 0;
        for (String name : new String[] {"Sam", "sam", "Ｓa\\u200Bm", "Sam\\u00A0 2", "Sam  3", "Removed", "Computer"}) {
            driver.send(++key, "join", "name: '" + name + "'");
        }
        driver.organise("addBot", "level: 'hard'");

        assertThat(driver.names())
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
            RoomDriver driver = RoomDriver.of("", 0)
                    .send(1, "join", "name: '" + longest + "'")
                    .send(2, "join", "name: '" + longest + "'");

            String second = driver.names().get(1);
            assertThat(second).endsWith("2");
            assertThat(Name.parse(second)).contains(new Name(second));
        }
    }

    @Test
    void renamingIsForBeforeTheStart() {
        RoomDriver driver =
                RoomDriver.of("", 2).send(1, "rename", "name: 'Ada'").send(2, "rename", "name: 'Ada'");

        assertThat(driver.send(1, "rename", "name: 'ADA'").names()).containsExactly("ADA", "Ada 2");
        driver.assertNoChange(2, "rename", "name: 'Ada'");
        assertThat(driver.organise("start", "").refusal(1, "rename", "name: 'Eve'"))
                .isEqualTo(WRONG_PHASE);
    }

    @Test
    void generatedNamesLetNoTypedTextThrough() {
        RoomDriver driver = RoomDriver.of("title: 'Year 4', rules: {chat: 'all'}", 0)
                .send(1, "join", "name: 'Rude'")
                .send(2, "join", "name: 'Ruder'");
        driver.send(2, "leave", "").organise("configure", "names: 'generated'");
        for (int key = 3; key <= 201; key++) {
            driver.send(key, "join", "name: '\\u0007'");
        }

        assertThat(driver.names()).doesNotHaveDuplicates().allMatch(name -> Name.GENERATED.contains(new Name(name)));
        assertThat(driver.refusal(1, "rename", "name: 'Rude'")).isEqualTo(NOT_ALLOWED);
        assertThat(driver.organise("configure", "rules: {chat: 'all'}")
                        .room
                        .settings()
                        .rules()
                        .chat())
                .isEqualTo(TableRules.Chat.REACTIONS);
        assertThat(driver.room.settings().title()).isEqualTo("Year 4");
        assertThat(driver.refusal(202, "join", "")).isEqualTo(FULL);
    }

    @Test
    void thoseWhoComeAndGoAreForgottenUnlessTheyPlayed() {
        RoomDriver driver = RoomDriver.started("arena", 2)
                .send(2, "leave", "")
                .endForcedTables()
                .send(1, "rest", "resting: true");
        for (int key = 3; key <= 450; key++) {
            driver.send(key, "join", "").send(key, "leave", "");
        }

        assertThat(driver.room.roster().players()).hasSize(400);
        assertThat(driver.names()).hasSize(2);
        assertThat(driver.row(2).player().card().performance().lost()).isEqualTo(1);
        assertThat(driver.standings().statusOf(RoomDriver.key(450)).row().status())
                .isEqualTo(Status.LEFT);
    }

    @Test
    void whoeverWasMissingRestsUntilTheyReturn() {
        RoomDriver driver = RoomDriver.started("arena", 2).opponentNeverComes(1);
        assertThat(driver.row(2).status()).isEqualTo(Status.RESTING);
        assertThat(driver.tables()).isEmpty();

        assertThat(driver.send(2, "hello", "").tables()).containsExactly("1v2");
        assertThat(driver.opponentNeverComes(1).send(2, "join", "").tables()).containsExactly("1v2");
        assertThat(driver.opponentNeverComes(1)
                        .send(2, "rest", "resting: false")
                        .tables())
                .containsExactly("1v2");
    }

    @Test
    void aChosenRestBeginsAfterTheTableAndOutlastsAHello() {
        RoomDriver driver = RoomDriver.started("arena", 2).send(2, "rest", "resting: true");
        assertThat(driver.row(2).status()).isEqualTo(Status.PLAYING);

        driver.opponentNeverComes(1).assertNoChange(2, "hello", "");
        driver.assertNoChange(2, "join", "");
        assertThat(driver.row(2).status()).isEqualTo(Status.RESTING);
    }

    @Test
    void leavingForfeitsTheTableAndLastsUntilTheNextEvent() {
        RoomDriver driver = RoomDriver.started("arena", 2).send(2, "leave", "");
        assertThat(driver.standings().statusOf(RoomDriver.key(2)).table()).isNull();

        assertThat(driver.endForcedTables().row(1).player().card().points()).isEqualTo(2);
        assertThat(driver.refusal(2, "join", "")).isEqualTo(NOT_ALLOWED);
        driver.organise("finish", "").organise("reopen", "").send(2, "join", "");
        assertThat(driver.row(2).status()).isEqualTo(Status.WAITING);
    }

    @Test
    void equalPointsAreSplitByWinsAndOtherwiseShared() {
        RoomDriver driver = RoomDriver.of("", 6).organise("start", "");
        for (int player : new int[] {1, 2, 5, 6}) {
            driver.send(player, "rest", "resting: true");
        }
        driver.win(1, 5).draw(3).draw(3);

        assertThat(driver.standings().rows())
                .extracting(row -> row.player().id() + ": " + row.rank())
                .containsExactly("1: 1", "5: 1", "3: 3", "4: 3", "2: 5", "6: 5");
    }

    @Test
    void aChangeOfRankAloneIsNotSentAtOnce() {
        RoomDriver driver = RoomDriver.started("arena", 4);
        KeyStatus before = driver.standings().statusOf(RoomDriver.key(3));

        KeyStatus outranked = driver.win(1).standings().statusOf(RoomDriver.key(3));
        assertThat(outranked).isNotEqualTo(before);
        assertThat(outranked.differsBeyondRank(before)).isFalse();
        assertThat(outranked.withoutTable().differsBeyondRank(before)).isTrue();
    }
}
