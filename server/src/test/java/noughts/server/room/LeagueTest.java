package noughts.server.room;

import static noughts.server.common.Refusal.Reason.FULL;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomPhase;
import noughts.server.room.state.ScoreCard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueTest {
    @Test
    void everyPairMeetsOnceAndEveryoneOpensHalfTheTime() {
        var random = new SplittableRandom(1);
        for (int size = 2; size <= 16; size++) {
            RoomDriver group = RoomDriver.started("league", size);
            assertThat(group.tables()).hasSize(size / 2);
            while (group.phase() == RoomPhase.RUNNING) {
                List<Pairing> open = group.room.event().tables();
                group.pass(1_000).draw(open.get(random.nextInt(open.size())).x().number());
            }
            List<PlayerId> openers = group.history.stream()
                    .map(entry -> entry.matches().get(0).pairing().x())
                    .toList();
            for (Player player : group.room.roster().players()) {
                assertThat(player.card().drawn()).isEqualTo(size - 1);
                assertThat(Collections.frequency(openers, player.id())).isBetween((size - 1) / 2, size / 2);
            }
            assertThat(group.winners()).hasSize(size);
        }
    }

    @Test
    void aLateJoinerMeetsEveryoneButALeaverWhoHadNoMatch() {
        RoomDriver group = RoomDriver.started("league", 3)
                .send(3, "leave", "")
                .send(4, "join", "")
                .win(1);

        assertThat(group.tables()).containsExactly("1v4");
        assertThat(group.win(1).tables()).containsExactly("2v4");
        assertThat(group.win(2).winners()).containsExactly(1);
    }

    @Test
    void everyOpponentOfALeaverWinsThatMatchEvenALateJoiner() {
        RoomDriver group =
                RoomDriver.started("league", 4).send(1, "leave", "").obey().send(5, "join", "");

        drawEverything(group);

        assertThat(group.winners()).containsExactlyInAnyOrder(2, 3, 4, 5);
        assertThat(group.row(1).player().card().lost()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLeagueThatIsStoppedStillGivesEveryOpponentOfALeaverTheWin(boolean now) {
        RoomDriver group =
                RoomDriver.started("league", 4).send(1, "leave", "").obey().organise("finish", "now: " + now);

        drawEverything(group);

        assertThat(List.of(2, 3, 4))
                .allMatch(player -> group.row(player).player().card().won() == 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void somebodyWhoIsRestoredStillMeetsEveryone(int player) {
        RoomDriver group = RoomDriver.started("league", 5)
                .organise("remove", "player: '" + player + "'")
                .obey();

        drawEverything(group.organise("restore", "player: '" + player + "'"));

        int forfeited = player == 1 ? 1 : 0;
        assertThat(group.row(player).player().card())
                .extracting(ScoreCard::drawn, ScoreCard::lost)
                .containsExactly(4 - forfeited, forfeited);
    }

    private static void drawEverything(RoomDriver group) {
        while (group.phase() == RoomPhase.RUNNING) {
            Pairing table = group.room.event().tables().get(0);
            if (RoomDriver.ordered(group.room.orders(table)).isPresent()) {
                group.obey();
            } else {
                group.draw(table.x().number());
            }
        }
    }

    @Test
    void anAbsenteeIsWaitedForOnceAndThenLosesToEveryone() {
        RoomDriver group =
                RoomDriver.started("league", 4).waitInVain(3).win(1).win(1).win(2);
        assertThat(group.pass(RoomDriver.WAIT_MS - 1).tables()).isEmpty();

        assertThat(group.pass(1).table(4).isWalkover()).isTrue();
        assertThat(group.standings().seenBy(RoomDriver.key(group.opponent(4))).table())
                .isNull();
        assertThat(group.standings().tablesInPlay()).isEmpty();
        assertThat(group.obey().obey().phase()).isEqualTo(RoomPhase.FINISHED);
        assertThat(group.standings().rows())
                .extracting(row -> row.player().card().points())
                .containsExactly(6, 4, 2, 0);
    }

    @Test
    void whoeverComesBackDuringWalkoversPlaysTheRest() {
        RoomDriver group = RoomDriver.started("league", 4)
                .waitInVain(3)
                .win(1)
                .win(1)
                .win(2)
                .pass(RoomDriver.WAIT_MS);

        assertThat(group.send(4, "hello", "").obey().table(4).isWalkover()).isFalse();
    }

    @Test
    void downtimeBeginsTheWaitAgain() {
        RoomDriver group = RoomDriver.started("league", 3).waitInVain(1).win(1);
        group.now += 10 * RoomDriver.WAIT_MS;
        group.room = group.room.resume(group.moment());

        assertThat(group.pass(RoomDriver.WAIT_MS - 1).tables()).isEmpty();
        assertThat(group.pass(1).tables()).containsExactly("2v3");
    }

    @Test
    void itHoldsSixteen() {
        RoomDriver full = RoomDriver.of("format: 'league'", 16);

        assertThat(full.refusal(17, "join", "")).isEqualTo(FULL);
        assertThat(full.refusal(RoomDriver.ORGANISER, "addBot", "level: 'easy'"))
                .isEqualTo(FULL);
        assertThat(full.send(1, "leave", "").refusal(17, "join", "")).isNull();
        assertThat(RoomDriver.of("", 17).refusal(RoomDriver.ORGANISER, "configure", "format: 'league'"))
                .isEqualTo(NOT_ALLOWED);
    }
}
