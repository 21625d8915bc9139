package noughts.server.live.seek;

import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import noughts.server.TestServer;
import noughts.server.testing.Friends;
import noughts.server.testing.Jsons;
import noughts.server.testing.TestClient;

/** What the tests of seeking share. */
public final class Strangers {
    private Strangers() {}

    static String key(int number) {
        return "a-key-for-stranger-number-" + number;
    }

    static String lobbyOf(TestClient seeker) {
        return seeker.last("matched").get("code").asText();
    }

    /** Two keys seek and are matched, and then close their sockets as the page does. */
    public static String match(TestServer node, String one, String other, String fields) {
        TestClient first = node.seek(one, fields);
        TestClient second = node.seek(other, fields);
        String code = lobbyOf(first);
        assertThat(lobbyOf(second)).isEqualTo(code);
        first.leave();
        second.leave();
        return code;
    }

    /** Two keys are matched and both come. Whichever is X plays Ada. */
    static Friends meet(TestServer node, String one, String other, String fields) {
        String code = match(node, one, other, fields);
        TestClient first = node.enter(code, one);
        TestClient second = node.enter(code, other);
        first.sync();
        return Jsons.has(first.last("you"), "marks: ['X']")
                ? new Friends(code, first, second)
                : new Friends(code, second, first);
    }

    /** Forty seek at one instant, spread over these nodes, and each must get one seat in a lobby of two. */
    static void assertFortyMakeTwentyGames(List<TestServer> nodes) {
        List<TestClient> seekers = IntStream.range(0, 40)
                .mapToObj(number -> nodes.get(number % nodes.size()).openSeeker())
                .toList();

        IntStream.range(0, 40)
                .parallel()
                .forEach(number -> seekers.get(number).send("seek", "key: '" + key(number) + "'"));

        Map<String, List<Integer>> games =
                IntStream.range(0, 40).boxed().collect(Collectors.groupingBy(number -> lobbyOf(seekers.get(number))));
        assertThat(games).hasSize(20);
        games.forEach((code, two) -> {
            assertThat(two)
                    .map(number -> nodes.get(0)
                            .enter(code, key(number))
                            .last("you")
                            .get("marks")
                            .toString())
                    .containsExactlyInAnyOrder("[\"X\"]", "[\"O\"]");
            assertHas(nodes.get(0).api("lobbies/" + code), "phase: 'playing', strangers: true");
        });
        assertThat(seekers).allSatisfy(seeker -> assertThat(seeker.types()).containsExactly("seeking", "matched"));
    }
}
