package noughts.server.web.http;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.StringUtil;

/** A file of the page, with placeholders in double braces. */
record Template(String text) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    /** For placeholders in elements and quoted attributes. */
    String asHtml(Map<String, String> values) {
        return fill(values, StringUtil::sanitizeXmlString);
    }

    /** For placeholders within strings. */
    String asJson(Map<String, String> values) {
        return fill(values, value -> new String(JsonStringEncoder.getInstance().quoteAsString(value)));
    }

    /** One pass, so that a name which looks like a placeholder stays a name. */
    private String fill(Map<String, String> values, UnaryOperator<String> escape) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        escape.apply(requireNonNull(values.get(found.group(1)), found.group()))));
    }
}
