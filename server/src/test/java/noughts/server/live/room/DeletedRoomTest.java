package noughts.server.live.room;

import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.stream.Stream;
import noughts.server.testing.Databases;
import noughts.server.testing.Group;
import noughts.server.testing.OnBothDatabases;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

/** A room's tables go with it, wherever its deletion stops. */
class DeletedRoomTest extends OnBothDatabases {
    private Group leagueWithTwoTables() {
        Group group = group(server, "format: 'league'", "Ada", "Ben", "Cal").start();
        group.playNext();
        group.seatFirstTable();
        return group;
    }

    private void deleteOnlyTheRoomsRow(Group group) {
        Databases.execute(database, "DELETE FROM lobbies WHERE code = '" + group.code + "'");
    }

    @Test
    void itsTablesCannotBeReadOnceItsOwnRowHasGone() throws SQLException {
        Group group = leagueWithTwoTables();
        String finished = group.matches().at("/0/table").asText();
        TestClient seated = group.seatFirstTable().ada();

        deleteOnlyTheRoomsRow(group);

        assertThat(Stream.of("lobbies/" + finished, "lobbies/" + finished + "/rounds", "codes/" + finished)
                        .map(this::status))
                .containsOnly(404);
        assertThat(server.open(finished).hello(null).error()).isEqualTo("lobby_not_found");
        assertThat(seated.error()).isEqualTo("lobby_not_found");
        eventually(() -> {
            time.advance(15_000);
            assertThat(rows("true")).isZero();
        });
    }

    @Test
    void aDeletionThatWasCutShortIsFinishedAtTheNextStart() throws SQLException {
        Group group = leagueWithTwoTables();
        Group other = leagueWithTwoTables();
        server.close();
        // More rooms than one search takes, each with more tables than one step deletes or with one.
        Databases.execute(database, """
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
                INSERT INTO lobbies (code, stamp, touched_at, sweep_from, format, data, parent)
                SELECT 'T' || i, stamp, touched_at, sweep_from, 3, '', 'R' || CASE WHEN i > 1050 THEN 0 ELSE i END
                FROM n, lobbies WHERE code = '%s'""".formatted(group.code));
        deleteOnlyTheRoomsRow(group);

        restart();

        eventually(() -> assertThat(server.metric("noughts_lobbies_stored")).isEqualTo(3));
        assertThat(rows("code = '%1$s' OR parent = '%1$s'".formatted(other.code)))
                .isEqualTo(3);
        assertThat(rows("true")).isEqualTo(3);
    }
}
