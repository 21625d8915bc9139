package noughts.server;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;
import noughts.server.common.Refusal;
import noughts.server.common.Site;
import noughts.server.common.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that the public can see: who runs the site, what it keeps and what it allows. */
final class SiteOptions {
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_LINK = 2000;
    private static final int MOST_DAYS = 36_500;
    /** Allows no user name or password, since the link is public. */
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^/?#@:][^/?#@]*([/?#].*)?");

    @Option(names = "--site-name", paramLabel = "<name>", description = "What the page is called. Default: Noughts.")
    String name = "Noughts";

    @Option(names = "--imprint-url", paramLabel = "<URL>", description = "A page that says who runs this site.")
    @Nullable
    String imprintUrl;

    @Option(names = "--privacy-url", paramLabel = "<URL>", description = "This site's own privacy notice.")
    @Nullable
    String privacyUrl;

    @Option(
            names = "--retention-days",
            paramLabel = "<n>",
            description = "How long an untouched lobby or room is kept. Default: 30.")
    int retentionDays = 30;

    @Option(names = "--no-typed-text", description = "Allow only generated names and preset reactions.")
    boolean noTypedText;

    @Option(names = "--no-strangers", description = "Don't pair people who have no link in common.")
    boolean noStrangers;

    @Option(names = "--no-service-worker", description = "Don't let browsers keep the page for use offline.")
    boolean noServiceWorker;

    Site site() {
        OptionChecks.within("--retention-days", retentionDays, 1, MOST_DAYS);
        return new Site(
                checkedName(),
                Version.CURRENT.number(),
                link("--imprint-url", imprintUrl),
                link("--privacy-url", privacyUrl),
                retentionDays,
                !noTypedText,
                !noStrangers,
                !noServiceWorker,
                null);
    }

    private String checkedName() {
        String trimmed = Text.trim(name);
        try {
            Text.check(trimmed, "--site-name", LONGEST_NAME, Refusal.Reason.BAD_NAME);
        } catch (Refusal refusal) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
        // Outside a UTF-8 locale Java puts this in place of every letter that isn't ASCII.
        if (trimmed.contains("\uFFFD")) {
            throw new IllegalArgumentException(
                    "--site-name has letters that need a UTF-8 locale, such as LANG=C.UTF-8");
        }
        return trimmed;
    }

    private static @Nullable String link(String option, @Nullable String given) {
        if (given == null) {
            return null;
        }
        String complaint =
                option + " must look like https://example.org/page, in at most " + LONGEST_LINK + " characters";
        try {
            String link = new URI(given.strip()).toASCIIString();
            if (link.length() > LONGEST_LINK || !WEB_ADDRESS.matcher(link).matches()) {
                throw new IllegalArgumentException(complaint);
            }
            return link;
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(complaint, e);
        }
    }
}
