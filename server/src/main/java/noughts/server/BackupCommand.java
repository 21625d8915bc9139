package noughts.server;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import noughts.server.store.database.StoreException;
import noughts.server.store.sqlite.Backups;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The {@code backup} and {@code restore} commands, which are for SQLite. */
abstract sealed class BackupCommand extends DatabaseCommand {
    @Command(name = "backup", description = "Write a checked copy of the SQLite database, even while the server runs.")
    static final class Backup extends BackupCommand {
        @Override
        List<String> run(StoreLocation location) throws StoreException {
            Path live = location.requireSqlite("back PostgreSQL up with pg_dump --format=custom --file=FILE URL");
            long rows = Backups.backUp(live, file());
            return List.of("Backed up " + live + " to " + file() + ". Lobbies, tables and rooms: " + rows + ".");
        }
    }

    @Command(name = "restore", description = "Replace a stopped server's SQLite database with a backup.")
    static final class Restore extends BackupCommand {
        @Override
        List<String> run(StoreLocation location) throws StoreException {
            Path live = location.requireSqlite(
                    "restore PostgreSQL with pg_restore --dbname=URL FILE, into an empty database");
            Backups.Restored restored = Backups.restore(file(), live, Instant.now());
            var lines = new ArrayList<String>();
            lines.add("Restored " + live + " from " + file() + ". Lobbies, tables and rooms: " + restored.rows() + ".");
            if (restored.replaced() != null) {
                lines.add("The database that it replaced is kept as " + restored.replaced());
            }
            return lines;
        }
    }

    @Parameters(paramLabel = "FILE", description = "The backup.")
    @Nullable
    Path backup;

    Path file() {
        return requireNonNull(backup);
    }
}
