package noughts.server.store.sqlite;

import java.nio.file.Path;
import noughts.server.store.database.StoreException;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native library, which the driver must unpack into a folder where it may write and run programs. */
final class SqliteLibrary {
    private static final String FOLDER_SETTING = "org.sqlite.tmpdir";

    private SqliteLibrary() {}

    /** The temporary folder may be read-only or {@code noexec}, so the database's folder is tried next. */
    static synchronized void load(Path databaseFolder) throws StoreException {
        if (loads()) {
            return;
        }
        String usual = System.getProperty(FOLDER_SETTING, System.getProperty("java.io.tmpdir"));
        System.setProperty(FOLDER_SETTING, databaseFolder.toString());
        if (!loads()) {
            throw new StoreException("can't load SQLite's native library from the temporary folder " + usual
                    + " or from " + databaseFolder + ": name a writable folder that isn't noexec with java -D"
                    + FOLDER_SETTING + "=FOLDER");
        }
    }

    private static boolean loads() {
        try {
            return SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            // It says only that no library was found, and not why.
            return false;
        }
    }
}
