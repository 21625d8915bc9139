package noughts.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import noughts.server.live.async.SystemTime;
import noughts.server.live.async.WorkerPools;
import noughts.server.store.database.StoreException;
import noughts.server.store.postgres.Transfer;
import noughts.server.web.WebServer;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line: it serves, unless it is given one of the commands for a database. */
@CommandLine.Command(
        name = "noughts",
        description = "A real-time Tic-Tac-Toe lobby server.",
        footer = "%nEach option is also an environment variable: --bot-delay-ms is NOUGHTS_BOT_DELAY_MS.",
        subcommands = {
            StatusCommand.class,
            BackupCommand.Backup.class,
            BackupCommand.Restore.class,
            ModerationCommand.Show.class,
            ModerationCommand.Delete.class
        },
        abbreviateSynopsis = true,
        sortOptions = false,
        usageHelpWidth = 100)
public final class Main implements Callable<Integer> {
    private static final Pattern MAY_HOLD_PASSWORD = Pattern.compile("(?i)@|:/|password");

    @Mixin
    final Options options = new Options();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version and commit.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        // Names can be in any alphabet, so print UTF-8 whatever the locale is.
        int status = commandLine(System.getenv())
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .execute(arguments);
        if (status != 0) {
            System.exit(status);
        }
    }

    public static CommandLine commandLine(Map<String, String> variables) {
        var environment = new EnvironmentDefaults(variables);
        var line = new CommandLine(new Main());
        line.getCommandSpec().version("Noughts " + Version.CURRENT);
        return line.setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setOverwrittenOptionsAllowed(true)
                .setDefaultValueProvider(environment)
                .setParameterExceptionHandler((e, arguments) -> {
                    complain(line, e, environment, List.of(arguments));
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((e, failed, parsed) -> {
                    boolean badOption = e instanceof IllegalArgumentException;
                    if (!badOption && !(e instanceof StoreException) && !(e instanceof IOException)) {
                        throw e;
                    }
                    complain(line, e, environment, parsed.originalArgs());
                    return badOption ? CommandLine.ExitCode.USAGE : CommandLine.ExitCode.SOFTWARE;
                });
    }

    @Override
    public Integer call() throws StoreException, IOException {
        var time = new SystemTime();
        Server server = Server.start(options, time, new SecureRandom(), WorkerPools.onBoundedPools());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.close();
            time.close();
        }));
        WebServer web = server.web();
        System.out.println("Noughts is ready.");
        System.out.println("  Version: " + Version.CURRENT);
        System.out.println("  Local:   " + web.localUrl());
        System.out.println("  Network: " + web.lanUrl().orElse("none, so only this machine can reach it directly"));
        if (options.publicUrl != null) {
            System.out.println("  Public:  " + options.publicUrl);
        }
        return CommandLine.ExitCode.OK;
    }

    @CommandLine.Command(name = "copy", description = "Copy a stopped server's SQLite file into PostgreSQL.")
    void copy(
            @Option(names = "--from", required = true, paramLabel = "<file>", description = "The SQLite file.")
                    Path from,
            @Option(names = "--to", required = true, paramLabel = "<URL>", description = "A postgres:// URL.")
                    String to)
            throws StoreException {
        Transfer.Counts counts = Transfer.copy(from, to);
        System.out.println(
                "Lobbies copied: " + counts.copied() + ". Already there, and left alone: " + counts.skipped() + ".");
    }

    private static void complain(
            CommandLine line, Exception problem, EnvironmentDefaults environment, List<String> arguments) {
        String message = String.valueOf(problem.getMessage());
        if (problem instanceof CommandLine.ParameterException) {
            message = masked(masked(message, arguments), environment.variables().values());
        }
        line.getErr().println("noughts: " + environment.addVariables(message, line.getCommandSpec(), arguments));
        line.getErr().flush();
    }

    /** A mistyped value is quoted back, and may hold a database's password. */
    private static String masked(String message, Collection<String> given) {
        String masked = message;
        for (String each : given) {
            String value = each.replaceFirst("^--[\\w-]+=", "");
            if (MAY_HOLD_PASSWORD.matcher(value).find()) {
                masked = masked.replace(value, "***");
            }
        }
        return masked;
    }
}
