package noughts.server.store.sqlite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EraserTest {
    private static final Pattern TEXT = Pattern.compile("<row (\\d+)>");

    /** Rows that grow and shrink make SQLite move them between pages, which leaves copies that secure_delete misses. */
    @Test
    void noCopyOfADeletedRowIsLeftAndEveryOtherRowIsWhole(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("noughts.db");
        var random = new SplittableRandom(1);
        var kept = new HashMap<Integer, String>();
        try (Sqlite database = Sqlite.open(file)) {
            database.update("PRAGMA synchronous = OFF");
            for (int step = 1; step <= 30_000; step++) {
                int row = random.nextInt(step / 4 + 1);
                if (random.nextInt(3) == 0) {
                    kept.remove(row);
                    database.update("DELETE FROM lobbies WHERE code = ?", "C" + row);
                } else {
                    kept.put(row, ("<row " + row + ">").repeat(random.nextInt(1, 70)));
                    database.update("""
                            INSERT INTO lobbies (code, stamp, touched_at, sweep_from, format, data) VALUES (?, 1, 1, 1, 1, ?)
                            ON CONFLICT DO UPDATE SET data = excluded.data""", "C" + row, kept.get(row));
                }
                if (step % 10_000 == 0) {
                    database.eraseDeleted();
                    assertThat(rowsMentionedIn(file)).isEqualTo(kept.keySet());
                }
            }
            assertThat(Path.of(file + "-wal")).isEmptyFile();
            assertThat(database.query("PRAGMA integrity_check", row -> row.getString(1)))
                    .containsExactly("ok");
            assertThat(database.query("SELECT data FROM lobbies", row -> row.getString(1)).stream()
                            .sorted()
                            .toList())
                    .isEqualTo(kept.values().stream().sorted().toList());
        }
    }

    private static Set<Integer> rowsMentionedIn(Path file) throws IOException {
        return TEXT.matcher(Files.readString(file, ISO_8859_1))
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .collect(Collectors.toSet());
    }
}
