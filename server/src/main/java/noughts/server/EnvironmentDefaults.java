package noughts.server;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Supplies options' default values from environment variables. */
record EnvironmentDefaults(Map<String, String> variables) implements IDefaultValueProvider {
    /** What Kubernetes puts in NOUGHTS_PORT when a Service is named noughts. */
    private static final Pattern SERVICE_ADDRESS = Pattern.compile("(tcp|udp|sctp)://.*");

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        if (!(argument instanceof OptionSpec option)) {
            return null;
        }
        return variableFor(option)
                .map(this::value)
                .map(value -> option.typeInfo().isBoolean() ? asBoolean(value) : value)
                .orElse(null);
    }

    /** Adds to an error message the variable that set each option which it names, unless the option was typed. */
    String addVariables(String complaint, CommandSpec command, List<String> arguments) {
        var explained = new StringBuilder(complaint);
        for (OptionSpec option : command.options()) {
            String name = option.longestName();
            boolean typed = arguments.stream().anyMatch(each -> each.equals(name) || each.startsWith(name + "="));
            if (!typed && complaint.contains(name)) {
                variableFor(option)
                        .ifPresent(variable -> explained.append(" (" + name + " is set by " + variable + ")"));
            }
        }
        return explained.toString();
    }

    private Optional<String> variableFor(OptionSpec option) {
        if (option.usageHelp() || option.versionHelp()) {
            return Optional.empty();
        }
        String own =
                "NOUGHTS_" + option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
        if (!option.longestName().equals("--port")) {
            return Optional.of(own).filter(this::isSet);
        }
        // Hosting platforms say in PORT where they will send requests.
        return Stream.of(own, "PORT")
                .filter(name ->
                        isSet(name) && !SERVICE_ADDRESS.matcher(value(name)).matches())
                .findFirst();
    }

    /** An empty variable counts as unset, since that is how Compose passes on one that is. */
    private boolean isSet(String name) {
        return !value(name).isEmpty();
    }

    private String value(String name) {
        return variables.getOrDefault(name, "").strip();
    }

    private static String asBoolean(String value) {
        return value.replaceFirst("(?i)^(1|yes|on)$", "true").replaceFirst("(?i)^(0|no|off)$", "false");
    }
}
