package noughts.server.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.store.database.Database;
import noughts.server.store.database.DatabaseHealth;
import noughts.server.store.database.Sql;
import org.jspecify.annotations.Nullable;

/**
 * The queue of those who seek an opponent, which all nodes share. Every call blocks. Each change is one statement, and
 * one that changes several rows skips the locked ones, so that nodes can't deadlock.
 */
public final class Tickets {
    /** Notifications about the queue use this code, which is too short for any row to have. */
    public static final Code CHANGE_CODE = new Code("SEEK");

    private static final String SELECT = "SELECT seeker, variant, place, held_until, lobby, stood_up FROM tickets ";
    private static final String ISSUE = """
            INSERT INTO tickets (seeker, variant, place, held_until) VALUES (?, ?, ?, ?) ON CONFLICT (seeker) DO\s""";
    /** A key that changes its variant loses its place. */
    private static final String OR_RESUME = """
            UPDATE SET variant = excluded.variant, held_until = excluded.held_until, stood_up = NULL,
                place = CASE WHEN tickets.variant = excluded.variant THEN tickets.place ELSE excluded.place END
            WHERE tickets.lobby IS NULL""";

    private static final String PAIR = """
            UPDATE tickets SET lobby = ?, held_until = ?, stood_up = NULL WHERE seeker IN (?, ?) AND 2 = (
                SELECT count(*) FROM (
                    SELECT 1 FROM tickets WHERE seeker IN (?, ?) AND variant = ? AND lobby IS NULL %s) AS waiting)""";

    private final Database database;
    private final DatabaseHealth health;

    Tickets(Database database, DatabaseHealth health) {
        this.database = database;
        this.health = health;
    }

    /** Puts a key in the queue because it has asked. One that is there already keeps its place, or its lobby. */
    public void issue(Key key, String variant, long place, long heldUntil) throws Refusal {
        update(ISSUE + OR_RESUME, key.hash(), variant, place, heldUntil);
    }

    /** Puts back a ticket that has gone while its seeker is still there. */
    public void restore(Key key, String variant, long place, long heldUntil) throws Refusal {
        update(ISSUE + "NOTHING", key.hash(), variant, place, heldUntil);
    }

    /** Takes a key out of the queue, unless it has a lobby already. */
    public void withdraw(Key key) throws Refusal {
        update("DELETE FROM tickets WHERE seeker = ? AND lobby IS NULL", key.hash());
    }

    public void hold(List<Key> keys, long until) throws Refusal {
        for (List<String> batch : batches(keys)) {
            update(
                    "UPDATE tickets SET held_until = ? WHERE seeker IN (SELECT seeker FROM tickets WHERE %s %s)"
                            .formatted(among(batch), database.skipLocked()),
                    Stream.concat(Stream.of(until), batch.stream()).toArray());
        }
    }

    /** Gives both the lobby, or neither if one of them no longer waits. Returns whether it did. */
    public boolean pair(Ticket one, Ticket other, Code lobby, long heldUntil) throws Refusal {
        String first = one.key().hash();
        String second = other.key().hash();
        String sql = PAIR.formatted(database.skipLocked());
        return update(sql, lobby.value(), heldUntil, first, second, first, second, one.variant()) == 2;
    }

    /** Takes a lobby away from a key, which can then wait in its old place. */
    public void unpair(Key key, Code lobby) throws Refusal {
        update("UPDATE tickets SET lobby = NULL WHERE seeker = ? AND lobby = ?", key.hash(), lobby.value());
    }

    /** Keeps the place of a key whose opponent never came. It counts again once a node renews its hold. */
    public void reserve(Key key, Code lobby, long now) throws Refusal {
        update(
                "UPDATE tickets SET lobby = NULL, held_until = ? WHERE seeker = ? AND lobby = ?",
                now,
                key.hash(),
                lobby.value());
    }

    /** Sends somebody who never came to a lobby to the back. */
    public void demote(Key key, Code lobby, Key stoodUp, long place, long now) throws Refusal {
        update(
                "UPDATE tickets SET lobby = NULL, stood_up = ?, place = ?, held_until = ? WHERE seeker = ? AND lobby = ?",
                stoodUp.hash(),
                place,
                now,
                key.hash(),
                lobby.value());
    }

    /** Deletes a ticket, unless it has been held again since it was read. */
    public void discard(Ticket ticket) throws Refusal {
        update(
                "DELETE FROM tickets WHERE seeker = ? AND held_until = ?",
                ticket.key().hash(),
                ticket.heldUntil());
    }

    /** The tickets that exist among these. */
    public List<Ticket> of(List<Key> keys) throws Refusal {
        var found = new ArrayList<Ticket>();
        for (List<String> batch : batches(keys)) {
            found.addAll(select("WHERE " + among(batch), batch.toArray()));
        }
        return found;
    }

    /** The tickets that are held and have no lobby, longest wait first. */
    public List<Ticket> waiting(long now) throws Refusal {
        return select("WHERE held_until > ? AND lobby IS NULL ORDER BY place, seeker", now);
    }

    /** Some of the tickets whose hold ends outside these times. */
    public List<Ticket> heldOutside(long from, long to) throws Refusal {
        return select("WHERE held_until < ? OR held_until > ? LIMIT ?", from, to, Database.LARGEST_BATCH);
    }

    /** When a lobby last changed, by the wall clock, if it exists. */
    public Optional<Long> touchedAt(Code lobby) throws Refusal {
        String sql = "SELECT touched_at FROM lobbies WHERE code = ?";
        return health.read(() -> database.query(sql, row -> row.getLong(1), lobby.value())).stream()
                .findAny();
    }

    /** Tells any other nodes that the queue has changed. */
    public void notifyPeers() throws Refusal {
        health.write(() -> {
            database.notifyPeers(CHANGE_CODE);
            return true;
        });
    }

    private int update(String sql, Object... arguments) throws Refusal {
        return health.write(() -> database.update(sql, arguments));
    }

    private List<Ticket> select(String rest, Object... arguments) throws Refusal {
        return health.read(() -> database.query(SELECT + rest, Tickets::ticket, arguments));
    }

    private static Ticket ticket(ResultSet row) throws SQLException {
        String lobby = row.getString("lobby");
        String stoodUp = row.getString("stood_up");
        return new Ticket(
                new Key(row.getString("seeker")),
                row.getString("variant"),
                row.getLong("place"),
                row.getLong("held_until"),
                lobby == null ? null : new Code(lobby),
                stoodUp == null ? null : new Key(stoodUp));
    }

    private static String among(List<String> hashes) {
        return "seeker IN (" + Sql.placeholders(hashes) + ")";
    }

    private static List<List<String>> batches(List<Key> keys) {
        List<String> hashes = keys.stream().map(Key::hash).toList();
        var batches = new ArrayList<List<String>>();
        for (int from = 0; from < hashes.size(); from += Database.LARGEST_BATCH) {
            batches.add(hashes.subList(from, Math.min(hashes.size(), from + Database.LARGEST_BATCH)));
        }
        return batches;
    }

    /**
     * One key's place among those who seek an opponent.
     *
     * @param place lower for a longer wait
     * @param heldUntil until when the seeker counts as connected or, once it has a lobby, that lobby as being inserted
     * @param lobby null while it waits
     * @param stoodUp the last opponent whose lobby this seeker never came to
     */
    public record Ticket(
            Key key,
            String variant,
            long place,
            long heldUntil,
            @Nullable Code lobby,
            @Nullable Key stoodUp) {}
}
