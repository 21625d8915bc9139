package noughts.server.store.database;

import java.sql.SQLException;
import java.util.Objects;

/** Why a database can't be used, in one line that holds no password. */
public final class StoreException extends Exception {
    public StoreException(String message) {
        super(message);
    }

    public StoreException(String doing, Exception cause) {
        super(doing + ": " + firstLine(cause), cause);
    }

    /** Drivers add lines of detail that can quote a row. */
    public static String firstLine(Throwable problem) {
        Throwable mostSpecific = problem;
        for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException) {
                mostSpecific = cause;
            }
        }
        String message = Objects.requireNonNullElse(mostSpecific.getMessage(), mostSpecific.toString());
        return message.strip().lines().findFirst().orElse("");
    }
}
