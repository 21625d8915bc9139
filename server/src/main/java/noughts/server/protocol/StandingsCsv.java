package noughts.server.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import noughts.server.room.Room;
import noughts.server.room.results.EventSummary;
import noughts.server.room.state.Performance;

/** A room's standings for a spreadsheet. */
public final class StandingsCsv {
    /** Without it, Excel reads the file in the system's own code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /**
     * Finds a sign that would start a formula, full-width ones included. It also looks after each semicolon, where
     * spreadsheets in some regions start a new cell.
     */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\p{IsWhite_Space}\\p{Cf}\"]*+[-=+@－＝＋＠])");

    private StandingsCsv() {}

    /** It holds no typed text, so it is safe in a header and on any disk. */
    public static String fileName(Room room, EventSummary event) {
        return "standings-" + room.code() + "-" + event.number() + ".csv";
    }

    public static byte[] of(Room room, EventSummary event) {
        var text = new StringWriter().append(BYTE_ORDER_MARK);
        try (CsvWriter csv =
                CsvWriter.builder().lineDelimiter(LineDelimiter.CRLF).build(text)) {
            csv.writeRecord("rank", "name", "points", "won", "drawn", "lost", "status");
            for (EventSummary.Place row : event.places()) {
                Performance performance = row.performance();
                csv.writeRecord(
                        Integer.toString(row.rank()),
                        asText(room.nameOf(row.player()).value()),
                        Integer.toString(performance.points()),
                        Integer.toString(performance.won()),
                        Integer.toString(performance.drawn()),
                        Integer.toString(performance.lost()),
                        Spelling.of(row.status()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    private static String asText(String name) {
        return FORMULA.matcher(name).replaceAll("$1'");
    }
}
