package noughts.server.device;

import noughts.server.common.Name;
import noughts.server.lobby.input.NameComparison;
import org.teavm.jso.JSBody;

/** Compares and numbers names with the browser's Unicode tables, which keeps Java's out of the compiled engine. */
final class BrowserNames implements NameComparison {
    @Override
    public String comparisonKey(Name name) {
        return fold(name.value());
    }

    @Override
    public Name numbered(Name name, int number) {
        String suffix = " " + number;
        return new Name(truncate(name.value(), Name.MOST_CHARACTERS - suffix.length()) + suffix);
    }

    @JSBody(params = "text", script = """
            var invisible = new RegExp('\\\\p{Default_Ignorable_Code_Point}', 'gu');
            var seen = text.normalize('NFKC').replace(invisible, '').replace(/\\s+/g, ' ').trim();
            return seen.toUpperCase().toLowerCase();""")
    private static native String fold(String text);

    /** The oldest browsers can't count characters as a person does, so here one is a code point with its accents. */
    @JSBody(
            params = {"text", "characters"},
            script = """
            return text.match(new RegExp('.\\\\p{M}*', 'gu')).slice(0, characters).join('').trim();""")
    private static native String truncate(String text, int characters);
}
