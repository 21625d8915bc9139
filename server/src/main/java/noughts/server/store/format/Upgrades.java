package noughts.server.store.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * Rewrites the JSON of earlier formats into today's, as a row is read. The row is stored anew with its next change.
 *
 * <ul>
 *   <li>Format 1 is a lobby with flat rules, and with its moves as a string of digits.
 *   <li>Format 2 nests the match's format in the rules, lists the moves, and calls the variant {@code game}.
 *   <li>Format 3 is a lobby of format 2, wrapped in its arrangement.
 *   <li>Format 4 is a room, with the match's format flat in its settings.
 *   <li>Format 5 has no pauses, reasons for losses or counts of tactics, and no time at which an event finished.
 *   <li>Format 6 has no slow games and no tally, so its tally starts with its latest match.
 * </ul>
 */
final class Upgrades {
    /** Up to format 4 every tiebreak had this length. A lobby keeps it, since its match may be part of the way through. */
    private static final int LOBBY_TIEBREAK_PAIRS = 3;

    /** A room's settings apply only to the tables that it has yet to make. */
    private static final int ROOM_TIEBREAK_PAIRS = 1;

    private Upgrades() {}

    static void lobby(int format, ObjectNode row) {
        if (format == 1) {
            nest(row.withObjectProperty("rules"), "format", "bestOf", "variant", "tiebreak");
            listMoves(row);
        }
        if (format == 3) {
            nest(row, "arrangement", "room", "come", "missing");
            row.setAll((ObjectNode) row.remove("lobby"));
        }
        if (format <= 3) {
            renameGames(row);
            countTiebreakPairs(row, LOBBY_TIEBREAK_PAIRS);
        }
    }

    static void scoresheet(int format, ObjectNode row) {
        if (format == 1) {
            listMoves(row);
        }
        if (format == 2) {
            renameGames(row);
        }
    }

    static void room(int format, ObjectNode row) {
        if (format == 4) {
            nest(row.withObjectProperty("settings"), "match", "bestOf", "game", "tiebreak");
            renameGames(row);
            countTiebreakPairs(row, ROOM_TIEBREAK_PAIRS);
            // Some stored leagues list the players who have fixtures, which is now worked out from the other fields.
            row.findParents("entered").forEach(league -> ((ObjectNode) league).remove("entered"));
        }
        ObjectNode event = row.withObjectProperty("event");
        if (format <= 5 && event.path("stage").asText().equals("FINISHED")) {
            // Players were last freed by the last result.
            event.put(
                    "finishedAt",
                    row.path("players")
                            .valueStream()
                            .mapToLong(player -> player.path("since").asLong())
                            .max()
                            .orElse(0));
        }
    }

    /** Moves those of the fields that are there into a new object with this name. */
    private static void nest(ObjectNode parent, String name, String... fields) {
        ObjectNode child = parent.putObject(name);
        for (String field : fields) {
            if (parent.has(field)) {
                child.set(field, parent.remove(field));
            }
        }
    }

    private static void listMoves(ObjectNode row) {
        for (JsonNode round : row.findParents("moves")) {
            String digits = round.required("moves").asText();
            ArrayNode moves = ((ObjectNode) round).putArray("moves");
            digits.chars().forEach(digit -> moves.add(digit - '0'));
        }
    }

    private static void renameGames(ObjectNode row) {
        for (JsonNode parent : row.findParents("game")) {
            var fields = (ObjectNode) parent;
            fields.set("variant", fields.remove("game"));
        }
    }

    private static void countTiebreakPairs(ObjectNode row, int pairs) {
        for (JsonNode parent : row.findParents("tiebreak")) {
            var fields = (ObjectNode) parent;
            fields.put("tiebreakPairs", fields.remove("tiebreak").asBoolean() ? pairs : 0);
        }
    }
}
