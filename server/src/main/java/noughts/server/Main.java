package noughts.server;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import noughts.server.live.SystemTime;
import noughts.server.store.StoreException;
import noughts.server.store.Transfer;
import noughts.server.web.WebServer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The command line: serve, or copy a database. */
@CommandLine.Command(
        name = "noughts",
        description = "A real-time Tic-Tac-Toe lobby server.",
        footer = "%nEach option is also an environment variable: --bot-delay-ms is NOUGHTS_BOT_DELAY_MS.",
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
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        int status = commandLine(System.getenv()).execute(arguments);
        if (status != 0) {
            System.exit(status);
        }
    }

    static CommandLine commandLine(Map<String, String> environment) {
        var line = new CommandLine(new Main());
        line.getCommandSpec()
                .version("Noughts "
                        + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged"));
        return line.setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setOverwrittenOptionsAllowed(true)
                .setDefaultValueProvider(option -> fromEnvironment(option, environment))
                .setParameterExceptionHandler(
                        (e, arguments) -> fail(line, masked(e.getMessage(), arguments), CommandLine.ExitCode.USAGE))
                .setExecutionExceptionHandler((e, failed, parsed) -> {
                    if (e instanceof StoreException || e instanceof IOException) {
                        return fail(line, e.getMessage(), CommandLine.ExitCode.SOFTWARE);
                    }
                    if (e instanceof IllegalArgumentException) {
                        return fail(line, e.getMessage(), CommandLine.ExitCode.USAGE);
                    }
                    throw e;
                });
    }

    @Override
    public Integer call() throws StoreException, IOException {
        var time = new SystemTime();
        Server server = Server.start(options, time, new SecureRandom());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.close();
            time.close();
        }));
        WebServer web = server.web();
        System.out.println("Noughts is ready.");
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
        Transfer.Tally tally = Transfer.copy(from, to);
        System.out.println(
                "Lobbies copied: " + tally.copied() + ". Already there, and left alone: " + tally.skipped() + ".");
    }

    /** An empty variable counts as unset, since that is how Compose passes on one that is. */
    private static @Nullable String fromEnvironment(ArgSpec argument, Map<String, String> environment) {
        if (!(argument instanceof OptionSpec option) || option.usageHelp() || option.versionHelp()) {
            return null;
        }
        String name = "NOUGHTS_" + option.longestName().substring(2).replace('-', '_');
        String value =
                environment.getOrDefault(name.toUpperCase(Locale.ROOT), "").strip();
        if (option.typeInfo().isBoolean()) {
            value = value.replaceFirst("(?i)^(1|yes|on)$", "true").replaceFirst("(?i)^(0|no|off)$", "false");
        }
        return value.isEmpty() ? null : value;
    }

    /** A mistyped command line is quoted back, and may hold a database's password. */
    private static String masked(@Nullable String message, String[] arguments) {
        String masked = String.valueOf(message);
        for (String argument : arguments) {
            String value = argument.replaceFirst("^--[\\w-]+=", "");
            if (MAY_HOLD_PASSWORD.matcher(value).find()) {
                masked = masked.replace(value, "***");
            }
        }
        return masked;
    }

    private static int fail(CommandLine line, @Nullable String message, int status) {
        line.getErr().println("noughts: " + message);
        line.getErr().flush();
        return status;
    }
}
