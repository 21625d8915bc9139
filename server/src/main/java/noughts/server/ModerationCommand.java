package noughts.server;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noughts.server.common.Code;
import noughts.server.live.async.SystemTime;
import noughts.server.moderation.Moderator;
import noughts.server.store.Store;
import noughts.server.store.database.StoreException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The {@code show} and {@code delete} commands, which work whether or not a server is running. */
abstract sealed class ModerationCommand extends DatabaseCommand {
    private static final Pattern LINK = Pattern.compile("/[lr]/([^/?#]+)");

    @Command(name = "show", description = "Print a lobby or room with all that people typed in it.")
    static final class Show extends ModerationCommand {
        @Override
        List<String> moderate(Moderator moderator, Code code) throws StoreException {
            return moderator.show(code);
        }
    }

    @Command(name = "delete", description = "Delete a lobby or room with its history, and tell its open pages.")
    static final class Delete extends ModerationCommand {
        @Override
        List<String> moderate(Moderator moderator, Code code) throws StoreException {
            return List.of(moderator.delete(code));
        }
    }

    /** A code typed with a space in the middle arrives as two arguments. */
    @Parameters(arity = "1..2", paramLabel = "CODE", hideParamSyntax = true, description = "Its code, or its link.")
    List<String> typed = new ArrayList<>();

    abstract List<String> moderate(Moderator moderator, Code code) throws StoreException;

    @Override
    List<String> run(StoreLocation location) throws StoreException {
        Code code = code();
        try (var time = new SystemTime();
                Store store = location.openExisting(time)) {
            return moderate(new Moderator(store), code);
        }
    }

    private Code code() {
        String text = String.join(" ", typed);
        Matcher link = LINK.matcher(text);
        return Code.parse(link.find() ? link.group(1) : text)
                .orElseThrow(() -> new IllegalArgumentException("CODE must be 8 letters and digits, or a link"));
    }
}
