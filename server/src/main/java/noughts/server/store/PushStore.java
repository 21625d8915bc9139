package noughts.server.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Language;
import noughts.server.common.Notice;
import noughts.server.common.PushSubscription;
import noughts.server.common.Refusal;
import noughts.server.store.database.Database;
import noughts.server.store.database.DatabaseHealth;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;

/**
 * The push subscriptions, the notices that wait in them, and the key that all nodes sign with. Every call blocks. Each
 * statement changes one row, so that none can deadlock with a commit.
 */
public final class PushStore {
    private static final int MOST_FOR_A_SEAT = 4;

    private static final String KEY = "SELECT public_key, private_key FROM push_key";
    private static final String SUBSCRIBE = """
            INSERT INTO push_subscriptions (code, seat, endpoint, origin, p256dh, auth, language, contact, subscribed_at)
            SELECT code, ?, ?, ?, ?, ?, ?, ?, ? FROM lobbies WHERE code = ? %s
            ON CONFLICT (code, seat, endpoint) DO UPDATE SET p256dh = excluded.p256dh, auth = excluded.auth,
                language = excluded.language, contact = excluded.contact, subscribed_at = excluded.subscribed_at""";
    private static final String OTHERS_NEWEST_FIRST = """
            SELECT endpoint FROM push_subscriptions WHERE code = ? AND seat = ? AND endpoint <> ?
            ORDER BY subscribed_at DESC""";
    private static final String DUE = """
            SELECT * FROM push_subscriptions WHERE due_at <= ? AND held_until <= ? %s ORDER BY due_at LIMIT ?""";
    private static final String ONE_ROW = "code = ? AND seat = ? AND endpoint = ?";
    private static final String HOLD = """
            UPDATE push_subscriptions SET held_until = ?
            WHERE notice_stamp = ? AND due_at <= ? AND held_until <= ? AND\s""" + ONE_ROW;
    private static final String FINISH = """
            UPDATE push_subscriptions SET held_until = 0, failures = 0,
                notice = CASE WHEN notice_stamp = ? THEN NULL ELSE notice END,
                due_at = CASE WHEN notice_stamp = ? THEN NULL ELSE due_at END
            WHERE\s""" + ONE_ROW;
    private static final String RETRY =
            "UPDATE push_subscriptions SET held_until = ?, failures = failures + 1 WHERE " + ONE_ROW;

    /** The VAPID key pair, in base64url. */
    public record SigningKey(String publicKey, String privateKey) {}

    /**
     * A notice that waits to be sent to one browser.
     *
     * @param stamp tells it from a newer one
     * @param failures how often in a row the subscription's service has failed
     */
    public record Pending(
            Code code,
            Mark seat,
            PushSubscription subscription,
            Notice.Kind kind,
            long stamp,
            long dueAt,
            int failures) {}

    private final Database database;
    private final DatabaseHealth health;

    PushStore(Database database, DatabaseHealth health) {
        this.database = database;
        this.health = health;
    }

    /** Stores a new key if there is none. Nodes that start together all get the one that was stored first. */
    public SigningKey signingKey(Supplier<SigningKey> generator) throws StoreException {
        Sql.RowReader<SigningKey> reader = row -> new SigningKey(row.getString(1), row.getString(2));
        try {
            if (database.query(KEY, reader).isEmpty()) {
                SigningKey key = generator.get();
                database.update(
                        "INSERT INTO push_key VALUES (1, ?, ?) ON CONFLICT DO NOTHING",
                        key.publicKey(),
                        key.privateKey());
            }
            return database.query(KEY, reader).get(0);
        } catch (SQLException e) {
            throw new StoreException("can't store the key for pushes", e);
        }
    }

    /** Adds or renews a subscription. A seat that has too many loses the one that was renewed longest ago. */
    public void subscribe(Code code, Mark seat, PushSubscription wanted, long now) throws Refusal {
        int stored = update(
                SUBSCRIBE.formatted(database.blockDeletion()),
                seat.name(),
                wanted.endpoint(),
                wanted.origin(),
                wanted.p256dh(),
                wanted.auth(),
                wanted.language().code(),
                wanted.contact(),
                now,
                code.value());
        if (stored == 0) {
            throw Refusal.lobbyNotFound();
        }
        List<String> others = health.read(() -> database.query(
                OTHERS_NEWEST_FIRST, row -> row.getString(1), code.value(), seat.name(), wanted.endpoint()));
        for (String endpoint : others.stream().skip(MOST_FOR_A_SEAT - 1).toList()) {
            unsubscribe(code, seat, endpoint);
        }
    }

    public void unsubscribe(Code code, Mark seat, String endpoint) throws Refusal {
        update("DELETE FROM push_subscriptions WHERE " + ONE_ROW, code.value(), seat.name(), endpoint);
    }

    /** The notices that may be sent now, oldest first. */
    public List<Pending> due(long now, Collection<String> exceptOrigins, int most) throws Refusal {
        String sql = DUE.formatted(
                exceptOrigins.isEmpty() ? "" : "AND origin NOT IN (" + Sql.placeholders(exceptOrigins) + ")");
        Object[] arguments = Stream.of(List.of(now, now), exceptOrigins, List.of(most))
                .flatMap(Collection::stream)
                .toArray();
        return health.read(() -> database.query(sql, PushStore::pending, arguments));
    }

    /** Keeps other nodes from sending a notice for a while. Returns false if one has taken it, or it has been replaced. */
    public boolean hold(Pending notice, long now, long until) throws Refusal {
        return updateRowOf(notice, HOLD, until, notice.stamp(), now, now) == 1;
    }

    /** Takes a notice out of the outbox, unless a newer one has replaced it. */
    public void finish(Pending notice) throws Refusal {
        updateRowOf(notice, FINISH, notice.stamp(), notice.stamp());
    }

    /** Counts a failure. A newer notice waits until then too. */
    public void retryAt(Pending notice, long time) throws Refusal {
        updateRowOf(notice, RETRY, time);
    }

    /** Runs a statement that ends in {@link #ONE_ROW}, given the arguments that come before that. */
    private int updateRowOf(Pending notice, String sql, Object... arguments) throws Refusal {
        Stream<String> row = Stream.of(
                notice.code().value(),
                notice.seat().name(),
                notice.subscription().endpoint());
        return update(sql, Stream.concat(Stream.of(arguments), row).toArray());
    }

    private int update(String sql, Object... arguments) throws Refusal {
        return health.write(() -> database.update(sql, arguments));
    }

    private static Pending pending(ResultSet row) throws SQLException {
        var subscription = new PushSubscription(
                row.getString("endpoint"),
                row.getString("origin"),
                row.getString("p256dh"),
                row.getString("auth"),
                Language.of(row.getString("language")),
                row.getString("contact"));
        return new Pending(
                new Code(row.getString("code")),
                Mark.valueOf(row.getString("seat")),
                subscription,
                Notice.Kind.valueOf(row.getString("notice")),
                row.getLong("notice_stamp"),
                row.getLong("due_at"),
                row.getInt("failures"));
    }
}
