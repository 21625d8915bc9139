package noughts.server.live.push;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PushSenderTest extends OnSqlite {
    private final LoopbackService service = new LoopbackService();
    private final LoopbackService other = new LoopbackService();

    @Override
    public String[] options() {
        return new String[] {"--no-rate-limits", "--push-origins=" + service.origin() + "," + other.origin()};
    }

    @AfterEach
    void closeTheServices() {
        service.close();
        other.close();
    }

    @Test
    void aLiveGameStoresNoNoticeForAPlayerAtTheBoard() throws SQLException {
        Friends friends = subscribed("bestOf: 1");

        friends.play(4);
        assertThat(count("due_at IS NOT NULL")).isZero();
        friends.play(0, 3, 1, 5);

        assertThat(friends.ada().state().get("phase").asText()).isEqualTo("matchOver");
        assertThat(count("due_at IS NOT NULL")).isZero();
    }

    @Test
    void aPlayerWhoIsBackBeforeTheSendIsNotPushed() {
        Friends friends = owedByAbsentBen();
        server.enter(friends.code(), BEN);

        time.advance(1000);

        awaitEmptyOutbox();
        assertThat(service.posts).isEmpty();
    }

    @Test
    void inASlowGameAPlayerWhoOnlySeemedToBeThereIsPushedAMinuteLater() throws SQLException {
        Friends friends = subscribed("pace: 'slow'");
        friends.play(4);
        assertThat(count("due_at = " + (time.now() + 60_000))).isEqualTo(1);
        bensGone(friends);

        time.advance(60_000);

        eventually(() -> assertThat(service.paths()).containsExactly("/ben"));
    }

    @Test
    void whoeverOpensTheNextRoundIsPushedOnce() {
        Friends friends = subscribed("pace: 'slow'");
        friends.play(0, 3, 1, 4);
        bensGone(friends).move(2);

        time.advance(1000);
        awaitOutcome("sent", 1);
        time.advance(3000);
        friends.ada().awaitState("phase: 'playing'");

        eventually(() -> assertThat(count("seat = 'O' AND due_at IS NOT NULL")).isZero());
        assertThat(service.paths()).containsExactly("/ben");
    }

    @Test
    void aPlayerWhoPressedLeaveHearsNoMore() {
        Friends friends = subscribed("pace: 'slow', bestOf: 0");
        friends.play(4);
        friends.settle(friends.ben().act("leave", ""));
        friends.ben().leave();

        time.advance(60_000);

        awaitEmptyOutbox();
        assertThat(service.posts).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {404, 410})
    void anEndedSubscriptionIsDropped(int status) throws SQLException {
        service.status = status;
        owedByAbsentBen();

        time.advance(1000);

        awaitOutcome("gone", 1);
        assertThat(count("seat = 'O'")).isZero();
        assertThat(count("seat = 'X'")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 500, 503})
    void aBusyServiceIsTriedAfterLongerAndLongerWaits(int status) throws SQLException {
        service.status = status;
        owedByAbsentBen();

        time.advance(1000);
        for (int failures = 1; failures <= 3; failures++) {
            long waitMs = 1000L << failures;
            awaitOutcome("failed", failures);
            assertThat(count("held_until = " + (time.now() + waitMs))).isEqualTo(1);
            service.status = failures == 3 ? 201 : status;
            time.advance(waitMs);
        }

        awaitOutcome("sent", 1);
        assertThat(service.posts).hasSize(4);
        assertThat(count("due_at IS NOT NULL OR failures > 0")).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void retryAfterHoldsBackANewerNoticeTooWhichReplacesTheOlder(boolean asDate) throws SQLException {
        Friends friends = owedByAbsentBen();
        long again = time.now() + 21_000;
        String date = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                Instant.ofEpochMilli(again).atZone(ZoneOffset.UTC));
        service.answerHeaders = Map.of("Retry-After", asDate ? date : "20");
        service.status = 429;
        time.advance(1000);
        awaitOutcome("failed", 1);

        friends.ada().act("leave", "");
        assertThat(count("notice = 'OVER' AND held_until = " + again)).isEqualTo(1);
        service.status = 201;
        time.advance(20_000);

        awaitOutcome("sent", 1);
        assertThat(service.posts).hasSize(2);
        assertThat(service.posts.get(1).headers().get("Topic"))
                .isEqualTo(service.posts.get(0).headers().get("Topic"));
    }

    @Test
    void aNoticeThatComesDuringASendIsSentAfterIt() {
        service.status = LoopbackService.NO_ANSWER;
        Friends friends = owedByAbsentBen();
        time.advance(1000);
        service.awaitPosts(1);

        friends.ada().act("leave", "");
        service.status = 201;
        time.advance(PushClient.TIMEOUT_MS);
        awaitOutcome("failed", 1);
        time.advance(2000);

        awaitOutcome("sent", 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {307, 400, 403, 413})
    void aRedirectIsNotFollowedAndARejectedPushIsNotRepeated(int status) throws SQLException {
        service.status = status;
        service.answerHeaders = Map.of("Location", other.origin() + "/elsewhere");
        owedByAbsentBen();

        time.advance(1000);

        awaitOutcome("refused", 1);
        assertThat(other.posts).isEmpty();
        assertThat(count("seat = 'O' AND due_at IS NULL")).isEqualTo(1);
    }

    @Test
    void aSilentServiceDelaysNeitherMovesNorOtherServices() {
        service.status = LoopbackService.NO_ANSWER;
        for (int lobby = 0; lobby < 20; lobby++) {
            owedByAbsentBen();
        }
        time.advance(1000);
        service.awaitPosts(16);

        Friends friends = server.friends("");
        other.subscribe(server, friends.code(), BEN, "/ben");
        bensGone(friends).move(4);
        time.advance(1000);

        other.awaitPosts(1);
        assertThat(service.posts).hasSize(16);
    }

    @Test
    void aNoticeIsGivenUpAfterThreeDays() {
        owedByAbsentBen();

        restart(PushClient.TIME_TO_LIVE.toMillis());
        time.advance(1000);

        awaitEmptyOutbox();
        assertThat(service.posts).isEmpty();
    }

    @Test
    void anOriginThatIsTakenOffTheListGetsNothingMore() {
        owedByAbsentBen();

        restart(0, "--push-origins=" + other.origin());
        time.advance(1000);

        awaitEmptyOutbox();
        assertThat(service.posts).isEmpty();
    }

    private Friends subscribed(String rules) {
        Friends friends = server.friends(rules);
        service.subscribe(server, friends.code(), ADA, "/ada");
        service.subscribe(server, friends.code(), BEN, "/ben");
        return friends;
    }

    /** Gives Ada's client. */
    private TestClient bensGone(Friends friends) {
        int seen = friends.ada().sync().all("presence").size();
        friends.ben().leave();
        eventually(() -> assertThat(friends.ada().all("presence")).hasSizeGreaterThan(seen));
        return friends.ada();
    }

    private Friends owedByAbsentBen() {
        Friends friends = subscribed("");
        bensGone(friends).move(4);
        return friends;
    }

    private void awaitOutcome(String outcome, int count) {
        eventually(() -> assertThat(server.metric("noughts_pushes_total{outcome=\"" + outcome + "\"}"))
                .isEqualTo(count));
    }

    private void awaitEmptyOutbox() {
        eventually(() -> assertThat(count("due_at IS NOT NULL")).isZero());
    }

    private long count(String where) throws SQLException {
        return Databases.number(database(), "SELECT count(*) FROM push_subscriptions WHERE " + where);
    }
}
