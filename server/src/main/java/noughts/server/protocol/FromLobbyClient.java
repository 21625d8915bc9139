package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noughts.engine.Format;
import noughts.engine.IllegalMoveException;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.LobbySetup;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.RuleChanges;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Turn.Offer;
import org.jspecify.annotations.Nullable;

/** Reads what clients send about lobbies. Without {@code typedText}, names count as blank and chat is reactions. */
public final class FromLobbyClient {
    private static final Set<Integer> MATCH_LENGTHS = Set.of(0, 1, 3, 5);
    private static final int LONGEST_REQUEST = 64;
    private static final Format DEFAULT_FORMAT = new Format(3, Variant.CLASSIC, false);

    private FromLobbyClient() {}

    public static FromClient.Message<Command> afterHello(String json, boolean hasKey, boolean typedText)
            throws Refusal {
        return FromClient.afterHello(json, (type, fields) -> command(type, fields, hasKey, typedText));
    }

    public static Command command(String type, Fields fields, boolean hasKey, boolean typedText) throws Refusal {
        return switch (type) {
            case "move" ->
                new Command.Move(
                        fields.count("turn"), fields.number("cell", cell -> cell >= 0, "a whole number, from 0"));
            case "ready" -> new Command.Ready(fields.count("turn"));
            case "resign" -> new Command.Resign(fields.count("turn"));
            case "claim" -> new Command.Claim(fields.count("turn"));
            case "leave" -> new Command.Leave(fields.count("turn"));
            case "changeRules" -> new Command.ChangeRules(fields.count("turn"), ruleChanges(fields.object("rules")));
            case "agreeRules" -> new Command.AgreeRules(fields.count("turn"));
            case "declineRules" -> new Command.DeclineRules(fields.count("turn"));
            case "offer" -> new Command.MakeOffer(fields.count("turn"), fields.word("what", Offer.What.class));
            case "answer" ->
                new Command.Answer(fields.count("turn"), fields.word("what", Offer.What.class), fields.flag("accept"));
            // Without a key the name isn't read, so that the missing key is the error that is reported.
            case "join" -> new Command.Join(hasKey ? optionalName(fields, typedText) : null);
            case "addBot" -> new Command.AddBot(fields.word("level", Level.class));
            case "chat" -> say(fields.parser().chat(fields.text("text")), fields);
            case "react" -> say(fields.word("id", ChatContent.Reaction.class), fields);
            case "rename" -> {
                Mark mark = fields.has("mark") ? fields.word("mark", Mark.class) : null;
                yield new Command.Rename(name(fields, typedText), mark);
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

    private static Command say(ChatContent content, Fields fields) throws Refusal {
        return new Command.Say(content, fields.has("after") ? fields.count("after") : null);
    }

    /** Reads the body of a request to create a lobby. */
    public static LobbySetup setup(String json, boolean typedText) throws Refusal {
        return setup(Fields.parse(json), typedText);
    }

    public static LobbySetup setup(Fields fields, boolean typedText) throws Refusal {
        Key key = fields.parser().key(fields);
        RuleChanges chosen = ruleChanges(fields);
        Rules asked = chosen.applyTo(new Rules(
                fields.wordOr("opponent", Rules.Opponent.FRIEND),
                DEFAULT_FORMAT,
                0,
                fields.wordOr("chat", Rules.Chat.ALL)));
        Rules rules = typedText ? asked : asked.withReactionsOnly();
        Mark mark = mark(fields);
        Level level = Objects.requireNonNullElse(chosen.level(), Level.MEDIUM);
        Round start = start(fields, rules);
        Language language = fields.language("lang");
        String guest = rules.opponent() == Rules.Opponent.LOCAL && fields.has("guestName")
                ? fields.typed("guestName", typedText)
                : "";
        // The names are read last, since bad_request takes priority over bad_name.
        return new LobbySetup(
                key,
                optionalName(fields, typedText),
                fields.parser().name(guest, "guestName"),
                mark,
                rules,
                level,
                start,
                language);
    }

    /** Reads the query parameters of an analysis. */
    public static Round position(@Nullable String variantName, @Nullable String opener, @Nullable String moves)
            throws Refusal {
        Variant variant = variantName == null ? Variant.CLASSIC : Spelling.read("variant", variantName, Variant.class);
        var cells = new ArrayList<Integer>();
        if (moves != null && !moves.isEmpty()) {
            for (String written : moves.split(",", -1)) {
                String cell = written.strip();
                BAD_REQUEST.unless(
                        cell.matches("0|[1-9][0-9]{0,5}") && Integer.parseInt(cell) < variant.cells(),
                        "moves: move " + (cells.size() + 1) + " must be a cell from 0 to " + (variant.cells() - 1));
                cells.add(Integer.valueOf(cell));
            }
        }
        return replay("moves", variant, opener == null ? Mark.X : Spelling.read("opener", opener, Mark.class), cells);
    }

    /** Reads a position from an object, which is how the browser's engine receives it. */
    public static Round position(Fields fields) throws Refusal {
        return replay(
                "moves",
                fields.word("variant", Variant.class),
                fields.word("opener", Mark.class),
                fields.numbers("moves"));
    }

    private static RuleChanges ruleChanges(Fields fields) throws Refusal {
        return new RuleChanges(
                fields.has("variant") ? fields.word("variant", Variant.class) : null,
                fields.has("bestOf")
                        ? fields.number("bestOf", MATCH_LENGTHS::contains, "1, 3, 5, or 0 for open-ended play")
                        : null,
                fields.has("tiebreak") ? fields.flag("tiebreak") : null,
                fields.has("turnSeconds")
                        ? fields.number(
                                "turnSeconds", n -> n == 0 || (n >= 5 && n <= 600), "5 to 600, or 0 for no clock")
                        : null,
                fields.has("pace") ? fields.word("pace", Rules.Pace.class) : null,
                fields.has("level") ? fields.word("level", Level.class) : null);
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
        Variant variant = rules.matchFormat().variant();
        if (!fields.has("start")) {
            return Round.start(variant, Mark.X);
        }
        Fields start = fields.object("start");
        BAD_REQUEST.unless(rules.opponent() != Rules.Opponent.FRIEND, "start can't be used with a friend");
        Round round = replay("start.moves", variant, start.word("opener", Mark.class), start.numbers("moves"));
        BAD_REQUEST.unless(!round.isOver(), "start.moves must leave the round unfinished");
        return round;
    }

    static Round replay(String field, Variant variant, Mark opener, List<Integer> moves) throws Refusal {
        try {
            return Round.of(variant, opener, moves);
        } catch (IllegalMoveException e) {
            throw BAD_REQUEST.because(field + ": " + e.getMessage());
        }
    }

    private static @Nullable Name optionalName(Fields fields, boolean typedText) throws Refusal {
        return fields.has("name") ? name(fields, typedText) : null;
    }

    private static @Nullable Name name(Fields fields, boolean typedText) throws Refusal {
        return fields.parser().name(fields.typed("name", typedText), "name");
    }
}
