package noughts.server;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import noughts.server.store.database.StoreException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that works on a server's database, and prints what it found or did. */
abstract sealed class DatabaseCommand implements Callable<Integer>
        permits BackupCommand, ModerationCommand, StatusCommand {
    @Option(
            names = "--database",
            paramLabel = "<file or URL>",
            description = "The server's SQLite file or postgres:// URL. Default: data/noughts.db.")
    @Nullable
    String database;

    @Spec
    @Nullable
    CommandSpec spec;

    /** Gives the lines to print. */
    abstract List<String> run(StoreLocation location) throws StoreException;

    @Override
    public Integer call() throws StoreException {
        CommandLine line = requireNonNull(spec).commandLine();
        PrintWriter out = line.getOut();
        run(new StoreLocation(database(line), null)).forEach(out::println);
        out.flush();
        return CommandLine.ExitCode.OK;
    }

    /** The option may come before or after the command's name. In both places it overrides its variable. */
    private static String database(CommandLine line) {
        CommandLine source = line.getParseResult().hasMatchedOption("--database") ? line : line.getParent();
        return source.getCommandSpec().findOption("--database").getValue();
    }
}
