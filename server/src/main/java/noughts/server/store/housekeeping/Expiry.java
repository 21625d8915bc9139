package noughts.server.store.housekeeping;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.OptionalLong;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Database;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides which rows are too old. After a leap in the date it can't know whether the clock is wrong, was wrong, or the
 * server was just off for long, so every row gets its full retention again. For one thread at a time.
 */
final class Expiry {
    private static final Logger LOG = LoggerFactory.getLogger(Expiry.class);

    private static final String REMEMBER = """
            INSERT INTO sweeps VALUES (1, ?, ?)
            ON CONFLICT (id) DO UPDATE SET swept_at = excluded.swept_at, paused_until = excluded.paused_until""";

    /** However briefly lobbies are kept, a night or a holiday with the server off must count as time that has passed. */
    private static final long ORDINARY_STOP_MS = Duration.ofDays(15).toMillis();

    private record LastSweep(long at, long pausedUntil) {}

    private final Database database;
    private final Clocks local;
    private long lookedAt;

    Expiry(Database database, Clocks local) {
        this.database = database;
        this.local = local;
        lookedAt = local.now();
    }

    /** The date before which a lobby has expired, or none while today's date is in doubt. */
    OptionalLong cutoff(long today, long retentionMs) throws SQLException {
        List<LastSweep> stored = database.slowQuery(
                "SELECT swept_at, paused_until FROM sweeps", row -> new LastSweep(row.getLong(1), row.getLong(2)));
        LastSweep last = stored.isEmpty() ? new LastSweep(today, 0) : stored.get(0);
        long now = local.now();
        long leapMs = leapMs(retentionMs);
        boolean leapt =
                today - last.at() > (now - lookedAt) + Math.max(leapMs, ORDINARY_STOP_MS) || last.at() - today > leapMs;
        // A pause may have begun while lobbies were kept for longer.
        long pausedUntil = leapt ? today + retentionMs : Math.min(last.pausedUntil(), today + retentionMs);
        database.update(REMEMBER, today, pausedUntil);
        lookedAt = now;
        if (leapt) {
            LOG.warn(
                    "The date has leapt from {} to {}. In case a clock is or was wrong, no lobby expires before {}",
                    day(last.at()),
                    day(today),
                    day(pausedUntil));
        }
        return today < pausedUntil ? OptionalLong.empty() : OptionalLong.of(today - retentionMs);
    }

    /** How far ahead of today a stored date must be to show that some clock was wrong. */
    static long leapMs(long retentionMs) {
        return retentionMs / 2;
    }

    private static LocalDate day(long millis) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
    }
}
