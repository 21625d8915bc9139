package noughts.server;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import noughts.server.live.async.SystemTime;
import noughts.server.store.Store;
import noughts.server.store.Usage;
import noughts.server.store.database.StoreException;
import picocli.CommandLine.Command;

/** The {@code status} command, which works whether or not a server is running. */
@Command(name = "status", description = "Print how large the database is, and how much it is being used.")
final class StatusCommand extends DatabaseCommand {
    @Override
    List<String> run(StoreLocation location) throws StoreException {
        try (var time = new SystemTime();
                Store store = location.openExisting(time)) {
            return describe(store.usage(time.wallClock()), time.wallClock());
        }
    }

    private static List<String> describe(Usage usage, long now) {
        var lines = new ArrayList<String>();
        lines.add("Noughts " + Version.CURRENT);
        lines.add(String.format(Locale.ROOT, "Database size: %.1f MB", usage.bytes() / 1e6));
        lines.add("Last change: " + (usage.lastChange() == 0 ? "none" : timeAndAge(usage.lastChange(), now)));
        lines.add(counts("Lobbies", usage.lobbies()));
        lines.add(counts("Rooms", usage.rooms()));
        lines.add(counts("Tables in rooms", usage.tables()));
        lines.add("Push subscriptions: " + usage.subscriptions());
        return lines;
    }

    private static String counts(String what, Usage.Counts counts) {
        return what + ": " + counts.stored() + " (changed in the last hour: " + counts.hour() + ", day: " + counts.day()
                + ", week: " + counts.week() + ")";
    }

    private static String timeAndAge(long time, long now) {
        Duration age = Duration.ofMillis(Math.max(0, now - time));
        String ago = age.toDays() > 1
                ? age.toDays() + " days"
                : age.toHours() > 1 ? age.toHours() + " hours" : age.toMinutes() + " min";
        return Instant.ofEpochMilli(time).truncatedTo(ChronoUnit.SECONDS) + ", " + ago + " ago";
    }
}
