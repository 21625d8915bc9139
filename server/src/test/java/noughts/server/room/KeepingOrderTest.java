package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.FULL;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;
import static noughts.server.room.RoomDriver.ORGANISER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import noughts.server.common.Name;
import noughts.server.room.results.StandingsRow.Status;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.ScoreCard;
import noughts.server.room.state.TableRules;
import org.junit.jupiter.api.Test;

/** Names, removals, and who has a row in the standings. */
class KeepingOrderTest {
    private static RoomDriver named(String settings, String... names) {
        RoomDriver group = RoomDriver.of(settings, 0);
        for (int player = 1; player <= names.length; player++) {
            group.send(player, "join", "name: '" + names[player - 1] + "'");
        }
        return group;
    }

    private static List<String> rows(RoomDriver group) {
        return group.standings().rows().stream()
                .map(row -> row.rank() + " " + row.player().name().value() + " " + row.status())
                .toList();
    }

    private static RoomDriver finishedKnockout() {
        return named("format: 'knockout'", "Rude", "Ben").organise("start", "").win(1);
    }

    @Test
    void theNameOfAWinnerWhoHasLeftIsReplacedAndTheResultStays() {
        RoomDriver group = finishedKnockout().send(1, "leave", "").organise("resetName", "player: '1'");

        assertThat(group.row(1).player().name()).isIn(Name.FRIENDLY);
        assertThat(group.winners()).containsExactly(1);
        group.assertHarmless(ORGANISER, "resetName", "player: '1'");
        assertThat(group.refusal(ORGANISER, "resetName", "player: '3'")).isEqualTo(BAD_REQUEST);
    }

    @Test
    void somebodyWhoLeftAnEarlierEventCanStillLoseTheirName() {
        RoomDriver group = finishedKnockout().send(1, "leave", "").organise("reopen", "");

        TableCorrections corrections =
                group.organise("resetName", "player: '1'").room.corrections();

        assertThat(corrections.nameOfFormer(new PlayerId(1))).get().isIn(Name.FRIENDLY);
        assertThat(corrections.nameOfFormer(new PlayerId(2))).isEmpty();
    }

    @Test
    void aRemovalAfterTheEndChangesNoResult() {
        RoomDriver group = finishedKnockout().organise("remove", "player: '1'");

        assertThat(rows(group)).containsExactly("1 Removed LEFT", "2 Ben OUT");
        assertThat(group.winners()).containsExactly(1);
    }

    @Test
    void aRestoredPlayerHasTheirResultsAndPlaysOn() {
        RoomDriver group = named("", "Rude", "Ben").organise("start", "").win(1);
        group.organise("remove", "player: '1'").obey().organise("restore", "player: '1'");

        assertThat(group.row(1).player().card())
                .extracting(ScoreCard::won, ScoreCard::lost)
                .containsExactly(1, 1);
        assertThat(group.row(1).player().name()).isIn(Name.FRIENDLY);
        assertThat(group.tables()).containsExactly("1v2");
        group.assertHarmless(1, "join", "");
        group.assertHarmless(ORGANISER, "restore", "player: '1'");
    }

    @Test
    void aRemovalOutlastsTheEventAndCanStillBeUndone() {
        RoomDriver group = finishedKnockout().organise("remove", "player: '1'").organise("reopen", "");

        assertThat(rows(group)).containsExactly("1 Ben WAITING");
        assertThat(group.standings().barred()).containsExactly(new PlayerId(1));
        assertThat(group.standings()
                        .seenBy(RoomDriver.key(1))
                        .standing()
                        .player()
                        .isRemoved())
                .isTrue();
        assertThat(group.refusal(1, "join", "")).isEqualTo(NOT_ALLOWED);

        assertThat(group.organise("restore", "player: '1'").row(1).status()).isEqualTo(Status.WAITING);
        assertThat(group.standings().barred()).isEmpty();
    }

    @Test
    void nobodyIsRestoredToAFullRoom() {
        RoomDriver group = RoomDriver.of("format: 'league'", 16)
                .organise("remove", "player: '1'")
                .send(17, "join", "");

        assertThat(group.refusal(ORGANISER, "restore", "player: '1'")).isEqualTo(FULL);
    }

    @Test
    void whoeverWentBeforeTheStartHasNoRowNoRankAndNoName() {
        RoomDriver group = named("", "Typo", "Rude", "Ada").send(1, "leave", "").organise("remove", "player: '2'");
        group.send(4, "join", "name: 'Typo'")
                .organise("start", "")
                .organise("finish", "")
                .win(3);

        assertThat(rows(group)).containsExactly("1 Ada WINNER", "2 Typo FINISHED");
    }

    @Test
    void typedNamesAndChatCanBeSwitchedOffDuringAnEventAndNothingElseCan() {
        RoomDriver group = named("rules: {chat: 'all'}", "Rude", "Ben").organise("start", "");

        assertThat(group.refusal(ORGANISER, "configure", "names: 'generated', minutes: 5"))
                .isEqualTo(WRONG_PHASE);
        group.organise("configure", "names: 'generated'");

        WantedTable orders = group.room.orders(group.table(1));
        assertThat(List.of(orders.x().name(), orders.o().name())).isSubsetOf(Name.FRIENDLY);
        assertThat(orders.rules().chat()).isEqualTo(TableRules.Chat.REACTIONS);
        assertThat(group.room.corrections().tables().all()).isTrue();
    }

    @Test
    void correctionsThatWereOvertakenAreMadeAgain() {
        RoomDriver group = finishedKnockout().organise("resetName", "player: '1'");
        TableCorrections slow = group.room.corrections();
        Room removed = group.organise("remove", "player: '1'").room;

        Room upToDate = removed.corrected(removed.corrections());

        assertThat(upToDate.corrections().tables().isEmpty()).isTrue();
        assertThat(upToDate.corrected(removed.corrections())).isSameAs(upToDate);
        assertThat(upToDate.corrected(slow).corrections().names()).containsValue(Name.REMOVED);
    }
}
