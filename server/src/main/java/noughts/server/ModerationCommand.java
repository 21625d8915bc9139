package noughts.server;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noughts.server.common.Code;
import noughts.server.live.async.SystemTime;
import noughts.server.moderation.Moderator;
import noughts.server.store.Store;
import noughts.server.store.database.StoreException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code show} and {@code delete} commands, which work whether or not a server is running. */
abstract sealed class ModerationCommand implements Callable<Integer> {
    private static final Pattern LINK = Pattern.compile("/[lr]/([^/?#]+)");

    @Command(name = "show", description = "Print a lobby or room with all that people typed in it.")
    static final class Show extends ModerationCommand {
        @Override
        List<String> run(Moderator moderator, Code code) throws StoreException {
            return moderator.show(code);
        }
    }

    @Command(name = "delete", description = "Delete a lobby or room with its history, and tell its open pages.")
    static final class Delete extends ModerationCommand {
        @Override
        List<String> run(Moderator moderator, Code code) throws StoreException {
            return List.of(moderator.delete(code));
        }
    }

    /** A code typed with a space in the middle arrives as two arguments. */
    @Parameters(arity = "1..2", paramLabel = "CODE", hideParamSyntax = true, description = "Its code, or its link.")
    List<String> typed = new ArrayList<>();

    @Option(
            names = "--database",
            paramLabel = "<file or URL>",
            description = "The server's SQLite file or postgres:// URL. Default: data/noughts.db.")
    @Nullable
    String database;

    @Spec
    @Nullable
    CommandSpec spec;

    abstract List<String> run(Moderator moderator, Code code) throws StoreException;

    @Override
    public Integer call() throws StoreException {
        CommandLine line = requireNonNull(spec).commandLine();
        Code code = code();
        try (var time = new SystemTime();
                Store store = new StoreLocation(database(line), null).visit(time)) {
            PrintWriter out = line.getOut();
            run(new Moderator(store), code).forEach(out::println);
            out.flush();
        }
        return CommandLine.ExitCode.OK;
    }

    private Code code() {
        String text = String.join(" ", typed);
        Matcher link = LINK.matcher(text);
        return Code.parse(link.find() ? link.group(1) : text)
                .orElseThrow(() -> new IllegalArgumentException("CODE must be 8 letters and digits, or a link"));
    }

    /** The option may come before or after the command's name. In both places it overrides its variable. */
    private String database(CommandLine line) {
        CommandLine source = line.getParseResult().hasMatchedOption("--database") ? line : line.getParent();
        return source.getCommandSpec().findOption("--database").getValue();
    }
}
