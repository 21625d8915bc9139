package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.FULL;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;
import static noughts.server.room.RoomDriver.ORGANISER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import noughts.server.common.Name;
import noughts.server.room.results.Standings.StandingsRow.Status;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.ScoreCard;
import noughts.server.room.state.Settings.TableRules;
import org.junit.jupiter.api.Test;

/** Names, removals, and who has a row in the standings. */
class NamesAndRemovalsTest {
    private static RoomDriver named(String settings, String... names) {
        RoomDriver driver = RoomDriver.of(settings, 0);
        for (int player = 1; player <= names.length; player++) {
            driver.send(player, "join", "name: '" + names[player - 1] + "'");
        }
        return driver;
    }

    private static List<String> rows(RoomDriver driver) {
        return driver.standings().rows().stream()
                .map(row -> row.rank() + " " + row.player().name().value() + " " + row.status())
                .toList();
    }

    private static RoomDriver finishedKnockout() {
        return named("format: 'knockout'", "Rude", "Ben").organise("start", "").win(1);
    }

    @Test
    void theNameOfAWinnerWhoHasLeftIsReplacedAndTheResultStays() {
        RoomDriver driver = finishedKnockout().send(1, "leave", "").organise("resetName", "player: '1'");

        assertThat(driver.row(1).player().name()).isIn(Name.GENERATED);
        assertThat(driver.winners()).containsExactly(1);
        driver.assertNoChange(ORGANISER, "resetName", "player: '1'");
        assertThat(driver.refusal(ORGANISER, "resetName", "player: '3'")).isEqualTo(BAD_REQUEST);
    }

    @Test
    void somebodyWhoLeftAnEarlierEventCanStillLoseTheirName() {
        RoomDriver driver = finishedKnockout().send(1, "leave", "").organise("reopen", "");

        TableCorrections corrections =
                driver.organise("resetName", "player: '1'").room.corrections();

        assertThat(corrections.names()).containsOnlyKeys(new PlayerId(1));
        assertThat(corrections.names().get(new PlayerId(1))).isIn(Name.GENERATED);
    }

    @Test
    void soCanSomebodyWhoHasBeenDroppedFromAFullRoster() {
        RoomDriver driver = finishedKnockout().send(1, "leave", "").organise("reopen", "");
        IntStream.range(10, 410).forEach(key -> driver.send(key, "join", "").send(key, "leave", ""));

        TableCorrections corrections =
                driver.organise("resetName", "player: '1'").room.corrections();

        assertThat(corrections.nameOfFormer(new PlayerId(1))).get().isIn(Name.GENERATED);
        assertThat(driver.room.nameOf(new PlayerId(1))).isIn(Name.GENERATED);
    }

    @Test
    void aRemovalAfterTheEndChangesNoResult() {
        RoomDriver driver = finishedKnockout().organise("remove", "player: '1'");

        assertThat(rows(driver)).containsExactly("1 Removed LEFT", "2 Ben OUT");
        assertThat(driver.winners()).containsExactly(1);
    }

    @Test
    void aRestoredPlayerHasTheirResultsAndPlaysOn() {
        RoomDriver driver = named("", "Rude", "Ben").organise("start", "").win(1);
        driver.organise("remove", "player: '1'").endForcedTables().organise("restore", "player: '1'");

        assertThat(driver.row(1).player().card())
                .extracting(ScoreCard::won, card -> card.performance().lost())
                .containsExactly(1, 1);
        assertThat(driver.row(1).player().name()).isIn(Name.GENERATED);
        assertThat(driver.tables()).containsExactly("1v2");
        driver.assertNoChange(1, "join", "");
        driver.assertNoChange(ORGANISER, "restore", "player: '1'");
    }

    @Test
    void aRemovalOutlastsTheEventAndCanStillBeUndone() {
        RoomDriver driver = finishedKnockout().organise("remove", "player: '1'").organise("reopen", "");

        assertThat(rows(driver)).containsExactly("1 Ben WAITING");
        assertThat(driver.standings().barred()).containsExactly(new PlayerId(1));
        assertThat(driver.standings().statusOf(RoomDriver.key(1)).row().player().isRemoved())
                .isTrue();
        assertThat(driver.refusal(1, "join", "")).isEqualTo(NOT_ALLOWED);

        assertThat(driver.organise("restore", "player: '1'").row(1).status()).isEqualTo(Status.WAITING);
        assertThat(driver.standings().barred()).isEmpty();
    }

    @Test
    void nobodyIsRestoredToAFullRoom() {
        RoomDriver driver = RoomDriver.of("format: 'league'", 32)
                .organise("remove", "player: '1'")
                .send(33, "join", "");

        assertThat(driver.refusal(ORGANISER, "restore", "player: '1'")).isEqualTo(FULL);
    }

    @Test
    void whoeverWentBeforeTheStartHasNoRowNoRankAndNoName() {
        RoomDriver driver =
                named("", "Typo", "Rude", "Ada").send(1, "leave", "").organise("remove", "player: '2'");
        driver.send(4, "join", "name: 'Typo'")
                .organise("start", "")
                .organise("finish", "")
                .win(3);

        assertThat(rows(driver)).containsExactly("1 Ada WINNER", "2 Typo FINISHED");
    }

    @Test
    void typedNamesAndChatCanBeSwitchedOffDuringAnEventAndNothingElseCan() {
        RoomDriver driver = named("rules: {chat: 'all'}", "Rude", "Ben").organise("start", "");

        assertThat(driver.refusal(ORGANISER, "configure", "names: 'generated', minutes: 5"))
                .isEqualTo(WRONG_PHASE);
        driver.organise("configure", "names: 'generated'");

        WantedTable orders = driver.room.wantedTable(driver.table(1));
        assertThat(List.of(orders.x().name(), orders.o().name())).isSubsetOf(Name.GENERATED);
        assertThat(orders.rules().chat()).isEqualTo(TableRules.Chat.REACTIONS);
        assertThat(driver.room.corrections().tables().all()).isTrue();
    }

    @Test
    void correctionsThatWentOutOfDateAreMadeAgain() {
        RoomDriver driver = finishedKnockout().organise("resetName", "player: '1'");
        TableCorrections slow = driver.room.corrections();
        Room removed = driver.organise("remove", "player: '1'").room;

        Room upToDate = removed.corrected(removed.corrections());

        assertThat(upToDate.corrections().tables().isEmpty()).isTrue();
        assertThat(upToDate.corrected(removed.corrections())).isSameAs(upToDate);
        assertThat(upToDate.corrected(slow).corrections().names()).containsValue(Name.REMOVED);
    }
}
