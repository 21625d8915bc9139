package noughts.server.live.room;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.TestServer;
import noughts.server.live.async.SystemTime;
import noughts.server.live.async.WorkerPools;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Rooms on three nodes in one process. Their time is the database's, which a test can't move. */
class RoomClusterTest implements RoomContract {
    private final SystemTime time = new SystemTime();
    private final String database = Databases.newPostgres();
    private final List<TestServer> nodes = new ArrayList<>();

    private void startNodes(int count, String... options) {
        for (int node = 0; node < count; node++) {
            nodes.add(new TestServer(database, time, WorkerPools.onBoundedPools(), options));
        }
    }

    @AfterEach
    void stop() {
        nodes.forEach(TestServer::close);
        time.close();
    }

    @Override
    public Group group(String fields, String... names) {
        startNodes(3 - nodes.size());
        return new Group(nodes, () -> {}, firstNode().createRoom(fields), names);
    }

    @Override
    public TestServer firstNode() {
        return nodes.get(0);
    }

    @Override
    public TestServer lastNode() {
        return nodes.get(nodes.size() - 1);
    }

    @Override
    public void awaitNothingLive() {
        eventually(() -> assertThat(nodes)
                .allSatisfy(node -> assertThat(Stream.of("noughts_rooms_live", "noughts_lobbies_live", "noughts_timers")
                                .map(node::metric))
                        .containsOnly(0.0)));
    }

    @Test
    void twoHundredJoinAtOnceInAFewWritesAndEachGetsOneTable() throws SQLException {
        Group group = group("");
        List<TestClient> crowd = IntStream.range(0, 200)
                .mapToObj(n -> nodes.get(n % 3).openRoom(group.code))
                .toList();

        try (Connection other = Databases.connect(database);
                Statement lock = other.createStatement()) {
            // Reads go on, so every node begins its first write from the same state.
            lock.execute("BEGIN; SELECT FROM lobbies FOR UPDATE");
            IntStream.range(0, 200)
                    .forEach(n -> crowd.get(n).hello(Group.keyOf("player" + n)).send("join", ""));
        }

        crowd.forEach(player -> assertThat(player.sync().all("error")).isEmpty());
        assertThat(crowd.stream().map(player -> player.last("you").get("player").textValue()))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
        assertThat(nodes.stream()
                        .mapToDouble(node -> node.metric("noughts_commit_batch_size_sum"))
                        .sum())
                .isLessThan(50);
        assertThat(group.join("Late").error()).isEqualTo("full");

        group.start();
        eventually(() -> assertThat(crowd.stream()
                        .map(player -> player.last("you").get("table").textValue()))
                .doesNotContainNull());
        assertThat(crowd.stream()
                        .collect(Collectors.groupingBy(
                                player -> player.last("you").get("table"), Collectors.counting()))
                        .values())
                .hasSize(100)
                .containsOnly(2L);
        assertThat(Databases.number(database, "SELECT count(*) FROM lobbies")).isEqualTo(101);
    }

    @Test
    void threeNodesThatAllGiveUpOnATableRecordItOnce() {
        startNodes(3, "--claim-after-seconds=1");
        Group group = group("format: 'knockout'", "Ada", "Ben", "Cal", "Dot").start();

        group.await(() -> assertHas(group.room(), "phase: 'finished', winners: []"));

        assertThat(group.matches().findValuesAsText("reason")).containsExactly("noShow", "noShow");
        assertThat(group.room().findValuesAsText("lost")).containsExactly("1", "1", "1", "1");
    }

    @Test
    void aNodeWithoutNotificationsPollsTheTablesThatItSubscribesTo() {
        startNodes(1, "--notify-database=" + Databases.newPostgres());
        startNodes(1);
        var group = new Group(List.of(firstNode()), () -> {}, firstNode().createRoom("format: 'league'"), "Ada", "Ben")
                .start();
        TestClient projector = group.organise("project", "");
        String table = group.tableOf("Ada");

        lastNode().enter(table, Group.keyOf("Ada")).move(4);

        eventually(() -> assertHas(projector.last("boards").at("/boards/0"), "board: '....X....'"));
    }

    @Test
    void afterARestoreEverybodyStartsOverAndNobodyInheritsAnothersTable() {
        Group group = group("format: 'league'", "Ada", "Ben", "Cal");
        Databases.execute(database, "CREATE TABLE backup AS SELECT * FROM lobbies");
        String undone = group.start().seatFirstTable().code();

        // The table stays, as when a node makes it again just before it hears of the restore.
        Databases.execute(
                database, "UPDATE lobbies l SET stamp = b.stamp, data = b.data FROM backup b WHERE l.code = b.code");

        assertThat(group.organiser.closeStatus()).isEqualTo(1012);
        assertThat(Stream.of("Ada", "Ben", "Cal").map(name -> group.player(name).closeStatus()))
                .containsOnly(1012);
        var again = new Group(nodes, () -> {}, group.code, "Ada", "Ben", "Cal");
        again.player("Ada").send("leave", "").sync();
        assertThat(again.start().tableOf("Ben")).isNotEqualTo(undone);
        again.playToTheEnd();
        assertThat(again.points()).containsExactly("Ben 2", "Cal 0");
    }

    @Test
    void anEventGoesOnWhenTheOrganisersNodeStops() {
        Group group = group("format: 'league'", "Ada", "Cal").start();
        Friends table = group.seatFirstTable();

        firstNode().close();
        table.play(Friends.OPENER_WINS);

        group.player("Ada").await("room", "phase: 'finished'");
        assertThat(lastNode().api("rooms/" + group.code).findValuesAsText("points"))
                .containsExactly("2", "0");
    }
}
