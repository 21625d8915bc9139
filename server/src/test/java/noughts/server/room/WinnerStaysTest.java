package noughts.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import noughts.server.room.state.PlayerId;
import org.junit.jupiter.api.Test;

class WinnerStaysTest {
    private final RoomDriver driver = RoomDriver.started("winnerStays", 5);

    @Test
    void theLoserGoesToTheBack() {
        assertThat(driver.win(2).tables()).containsExactly("2v3");
        assertThat(queue()).containsExactly(4, 5, 1);
    }

    @Test
    void afterADrawTheLongerSeatedGoes() {
        assertThat(driver.win(2).draw(2).tables()).containsExactly("3v4");
        assertThat(driver.draw(3).tables()).containsExactly("4v5");
        assertThat(queue()).containsExactly(1, 2, 3);
    }

    @Test
    void afterThreeWinsRunningTheWinnerGoesToo() {
        assertThat(driver.win(1).win(1).tables()).containsExactly("1v4");
        assertThat(driver.win(1).tables()).containsExactly("2v5");
        assertThat(queue()).containsExactly(3, 4, 1);
    }

    @Test
    void aNewWinnerStartsTheirOwnCount() {
        assertThat(driver.win(1).win(1).win(4).win(4).tables()).containsExactly("2v4");
    }

    @Test
    void aRestingPlayerIsPassedOverAndKeepsTheirPlace() {
        driver.send(3, "rest", "resting: true").send(6, "join", "");

        assertThat(driver.win(1).tables()).containsExactly("1v4");
        assertThat(queue()).containsExactly(5, 6, 2);
        assertThat(driver.send(3, "rest", "resting: false").win(1).tables()).containsExactly("1v3");
    }

    @Test
    void ifNeitherComesTheNextTwoPlay() {
        assertThat(driver.neitherComes(1).tables()).containsExactly("3v4");
    }

    @Test
    void twoPlayOnUntilTheOrganiserStopsThem() {
        RoomDriver two =
                RoomDriver.started("winnerStays", 2).win(1).win(1).win(1).draw(1);

        assertThat(two.organise("finish", "").win(2).winners()).containsExactly(1);
        assertThat(two.standings().queue(driver.presence())).isNull();
    }

    @Test
    void botsStopWhenThePeopleHaveGone() {
        RoomDriver deserted = RoomDriver.of("format: 'winnerStays'", 1)
                .organise("addBot", "level: 'easy'")
                .organise("addBot", "level: 'easy'");

        assertThat(deserted.organise("start", "")
                        .send(1, "leave", "")
                        .endForcedTables()
                        .tables())
                .isEmpty();
        assertThat(deserted.room.due()).isEmpty();
    }

    private List<Integer> queue() {
        return driver.standings().queue(driver.presence()).stream()
                .map(PlayerId::number)
                .toList();
    }
}
