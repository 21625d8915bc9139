package noughts.server.store.housekeeping;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import noughts.server.TestServer;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

/** Lobbies expire by the wall clock, which can be wrong. */
class ExpiryTest extends OnSqlite {
    private static final long DAY = Duration.ofDays(1).toMillis();
    private static final long HOUR = Duration.ofHours(1).toMillis();
    private static final long SWEEP = Duration.ofMinutes(10).toMillis();

    /** Moves on, and waits for the sweep that this brings and for one after it, which shows that the first ended. */
    private void pass(long ms) {
        for (long step : new long[] {ms, SWEEP}) {
            time.advance(step);
            eventually(() -> assertThat(Databases.number(database(), "SELECT swept_at FROM sweeps"))
                    .isEqualTo(time.wallClock()));
        }
    }

    private boolean exists(String code) {
        return server.get("/api/v1/lobbies/" + code).statusCode() == 200;
    }

    @Test
    void aClockThatWasBehindAtBootCostsNoLobby() {
        restartWithWallClockError(0, -40 * DAY);
        String beforeTheCorrection = server.create("");
        time.setWallClockError(0);
        String afterIt = server.create("");

        restart(0);
        pass(29 * DAY);

        assertThat(exists(beforeTheCorrection)).isTrue();
        assertThat(exists(afterIt)).isTrue();
        pass(DAY);
        assertThat(server.metric("noughts_lobbies_stored")).isZero();
    }

    @Test
    void lobbiesAreDatedByTheCorrectedClock() {
        restartWithWallClockError(0, -10 * DAY);
        time.setWallClockError(0);
        String code = server.create("");

        restart(0);
        pass(29 * DAY);

        assertThat(exists(code)).isTrue();
    }

    @Test
    void aClockFarAheadSweepsNothingHoweverOftenTheServerStarts() {
        String code = server.create("");

        for (int start = 0; start < 3; start++) {
            restartWithWallClockError(0, 3650 * DAY);
            server.create("");
            pass(DAY);
        }

        assertThat(exists(code)).isTrue();
    }

    @Test
    void aClockSetFarAheadWhileItRunsSweepsNothingAndEndsNoTurn() {
        Friends friends = server.friends("turnSeconds: 600");
        friends.ada().leave();
        friends.ben().leave();
        TestClient ada = server.enter(server.create("opponent: 'local', turnSeconds: 5"), TestServer.ADA);

        time.setWallClockError(3650 * DAY);
        assertHas(ada.move(4).state(), "phase: 'playing', round: {msLeft: 5000}");
        pass(DAY);

        assertThat(exists(friends.code())).isTrue();
    }

    @Test
    void aLobbyDatedFarAheadStillExpires() {
        restartWithWallClockError(0, 3650 * DAY);
        String code = server.create("");
        restart(0);
        pass(SWEEP);

        pass(30 * DAY);
        assertThat(exists(code)).isTrue();
        pass(31 * DAY);

        assertThat(exists(code)).isFalse();
    }

    @Test
    void aDaysRetentionDeletesOnAServerThatIsOffEveryNight() {
        restart(0, "--retention-days=1");
        String code = server.create("");
        pass(7 * HOUR);
        restart(16 * HOUR, "--retention-days=1");
        pass(SWEEP);
        assertThat(exists(code)).isTrue();

        pass(HOUR);

        assertThat(exists(code)).isFalse();
    }

    @Test
    void aLongRetentionIsKeptAndALongStopDoesNotPauseIt() {
        restart(0, "--retention-days=365");
        String code = server.create("");
        pass(300 * DAY);
        restart(60 * DAY, "--retention-days=365");
        pass(SWEEP);
        assertThat(exists(code)).isTrue();

        pass(6 * DAY);

        assertThat(exists(code)).isFalse();
    }

    @Test
    void aLobbyDatedAFewDaysAheadDoesNotOutliveAShortRetention() {
        restartWithWallClockError(0, 10 * DAY, "--retention-days=1");
        String code = server.create("");
        pass(SWEEP);
        restart(0, "--retention-days=1");
        pass(SWEEP);

        pass(DAY);
        assertThat(exists(code)).isTrue();
        pass(DAY + HOUR);

        assertThat(exists(code)).isFalse();
    }

    @Test
    void shorteningTheRetentionShortensAPauseToo() {
        String code = server.create("");
        pass(SWEEP);
        restart(40 * DAY);
        pass(SWEEP);

        restart(0, "--retention-days=1");
        pass(SWEEP);
        assertThat(exists(code)).isTrue();
        pass(DAY);

        assertThat(exists(code)).isFalse();
    }

    @Test
    void anOrdinaryStopCountsTowardsExpiry() {
        String code = server.create("");
        pass(20 * DAY);

        restart(11 * DAY);

        eventually(() -> assertThat(exists(code)).isFalse());
    }
}
