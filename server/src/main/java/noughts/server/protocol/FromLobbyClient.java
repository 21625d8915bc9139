package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import noughts.engine.Format;
import noughts.engine.IllegalMoveException;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.Command;
import noughts.server.lobby.Offer;
import noughts.server.lobby.Remark;
import noughts.server.lobby.Rules;
import noughts.server.lobby.Setup;
import org.jspecify.annotations.Nullable;

/** Reads what clients send about lobbies. */
public final class FromLobbyClient {
    private static final Set<Integer> MATCH_LENGTHS = Set.of(0, 1, 3, 5);
    private static final int LONGEST_REQUEST = 64;
    private static final Pattern CELL = Pattern.compile("[0-8]");

    private FromLobbyClient() {}

    public static FromClient.Message<Command> afterHello(String json, boolean hasKey) throws Refusal {
        return FromClient.afterHello(json, (type, fields) -> command(type, fields, hasKey));
    }

    private static Command command(String type, Fields fields, boolean hasKey) throws Refusal {
        return switch (type) {
            case "move" ->
                new Command.Move(
                        fields.count("turn"),
                        fields.number("cell", cell -> cell >= 0 && cell <= 8, "a whole number from 0 to 8"));
            case "ready" -> new Command.Ready(fields.count("turn"));
            case "resign" -> new Command.Resign(fields.count("turn"));
            case "claim" -> new Command.Claim(fields.count("turn"));
            case "offer" -> new Command.Propose(fields.count("turn"), fields.word("what", Offer.What.class));
            case "answer" ->
                new Command.Answer(fields.count("turn"), fields.word("what", Offer.What.class), fields.flag("accept"));
            // A missing key is refused ahead of a bad name.
            case "join" -> new Command.Join(hasKey ? optionalName(fields) : null);
            case "addBot" -> new Command.AddBot(fields.word("level", Level.class));
            case "chat" -> new Command.Say(Remark.Words.parse(fields.text("text")));
            case "react" -> new Command.Say(fields.word("id", Remark.Reaction.class));
            case "rename" -> {
                Mark mark = fields.has("mark") ? fields.word("mark", Mark.class) : null;
                yield new Command.Rename(name(fields), mark);
            }
            case "askSeat" -> new Command.AskSeat(fields.word("mark", Mark.class));
            case "grantSeat" -> {
                String request = fields.text("request");
                BAD_REQUEST.unless(request.length() <= LONGEST_REQUEST, "request must be the one from a seatRequest");
                yield new Command.GrantSeat(request, fields.flag("accept"));
            }
            default -> throw BAD_REQUEST.because("type is not a message that this server knows");
        };
    }

    /** The body that creates a lobby. */
    public static Setup setup(String json) throws Refusal {
        Fields fields = Fields.parse(json);
        Key key = Key.of(fields.text("key"));
        int turnSeconds = fields.has("turnSeconds")
                ? fields.number("turnSeconds", n -> n == 0 || (n >= 5 && n <= 600), "5 to 600, or 0 for no clock")
                : 0;
        var rules = new Rules(
                fields.wordOr("opponent", Rules.Opponent.FRIEND),
                format(fields),
                turnSeconds,
                fields.wordOr("chat", Rules.Chat.ALL));
        Mark mark = mark(fields);
        Level level = fields.wordOr("level", Level.MEDIUM);
        Round start = start(fields, rules);
        String guest =
                rules.opponent() == Rules.Opponent.LOCAL && fields.has("guestName") ? fields.text("guestName") : "";
        // The names come last, since bad_request goes before bad_name.
        return new Setup(
                key, optionalName(fields), Name.parse(guest, "guestName").orElse(null), mark, rules, level, start);
    }

    /** The query of an analysis. */
    public static Round position(@Nullable String variant, @Nullable String opener, @Nullable String moves)
            throws Refusal {
        var cells = new ArrayList<Integer>();
        if (moves != null && !moves.isEmpty()) {
            for (String cell : moves.split(",", -1)) {
                BAD_REQUEST.unless(
                        CELL.matcher(cell.strip()).matches(),
                        "moves: move " + (cells.size() + 1) + " must be a cell from 0 to 8");
                cells.add(Integer.valueOf(cell.strip()));
            }
        }
        return replay(
                "moves",
                variant == null ? Variant.CLASSIC : Spelling.read("variant", variant, Variant.class),
                opener == null ? Mark.X : Spelling.read("opener", opener, Mark.class),
                cells);
    }

    private static Format format(Fields fields) throws Refusal {
        int bestOf = fields.has("bestOf")
                ? fields.number("bestOf", MATCH_LENGTHS::contains, "1, 3, 5, or 0 for open-ended play")
                : 3;
        try {
            return new Format(
                    bestOf,
                    fields.wordOr("variant", Variant.CLASSIC),
                    fields.has("tiebreak") && fields.flag("tiebreak"));
        } catch (IllegalArgumentException e) {
            throw BAD_REQUEST.because("tiebreak can't go with bestOf 0 or the vanishing variant");
        }
    }

    private static @Nullable Mark mark(Fields fields) throws Refusal {
        return switch (fields.has("mark") ? fields.text("mark") : "X") {
            case "X" -> Mark.X;
            case "O" -> Mark.O;
            case "random" -> null;
            default -> throw BAD_REQUEST.because("mark must be one of X, O, random");
        };
    }

    private static Round start(Fields fields, Rules rules) throws Refusal {
        Variant variant = rules.format().variant();
        if (!fields.has("start")) {
            return Round.start(variant, Mark.X);
        }
        Fields start = fields.object("start");
        BAD_REQUEST.unless(rules.opponent() != Rules.Opponent.FRIEND, "start can't be used with a friend");
        Round round = replay("start.moves", variant, start.word("opener", Mark.class), start.numbers("moves"));
        BAD_REQUEST.unless(!round.isOver(), "start.moves must leave the round unfinished");
        return round;
    }

    private static Round replay(String field, Variant variant, Mark opener, List<Integer> moves) throws Refusal {
        try {
            return Round.of(variant, opener, moves);
        } catch (IllegalMoveException e) {
            throw BAD_REQUEST.because(field + ": " + e.getMessage());
        }
    }

    private static @Nullable Name optionalName(Fields fields) throws Refusal {
        return fields.has("name") ? name(fields) : null;
    }

    private static @Nullable Name name(Fields fields) throws Refusal {
        return Name.parse(fields.text("name")).orElse(null);
    }
}
