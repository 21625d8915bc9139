package noughts.server.device;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;

import noughts.engine.Game;
import noughts.engine.GameFormat;
import noughts.engine.GameRound;
import noughts.engine.IllegalMoveException;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.Command;
import noughts.server.lobby.Offer;
import noughts.server.lobby.RuleChanges;
import noughts.server.lobby.Rules;
import noughts.server.lobby.Setup;
import org.jspecify.annotations.Nullable;

/** Reads what the page asks for. It fills in every default itself, and has checked the names. */
final class FromPage {
    private FromPage() {}

    static Setup setup(Values body) throws Refusal {
        Rules rules = rules(body);
        Game game = rules.format().game();
        return new Setup(
                Table.KEY,
                name(body, "name"),
                name(body, "guestName"),
                body.text("mark").equals("random") ? null : body.word("mark", Mark.class),
                rules,
                body.word("level", Level.class),
                body.has("start") ? replay(game, body.object("start")) : game.start(Mark.X));
    }

    static Rules rules(Values rules) throws Refusal {
        return new Rules(
                rules.word("opponent", Rules.Opponent.class),
                new GameFormat(rules.number("bestOf"), rules.word("variant", Game.class), rules.flag("tiebreak")),
                rules.number("turnSeconds"),
                rules.word("chat", Rules.Chat.class));
    }

    static Command command(Values message) throws Refusal {
        return switch (message.text("type")) {
            case "move" -> new Command.Move(message.number("turn"), message.number("cell"));
            case "ready" -> new Command.Ready(message.number("turn"));
            case "resign" -> new Command.Resign(message.number("turn"));
            case "leave" -> new Command.Leave(message.number("turn"));
            case "offer" -> new Command.MakeOffer(message.number("turn"), message.word("what", Offer.What.class));
            case "changeRules" -> new Command.ChangeRules(message.number("turn"), changes(message.object("rules")));
            case "rename" -> new Command.Rename(name(message, "name"), message.word("mark", Mark.class));
            default -> throw NOT_ALLOWED.because("this message needs a server");
        };
    }

    static GameRound line(Values line) throws Refusal {
        return replay(line.word("variant", Game.class), line);
    }

    private static GameRound replay(Game game, Values line) throws Refusal {
        try {
            return game.replay(line.word("opener", Mark.class), line.cells("moves"));
        } catch (IllegalMoveException e) {
            throw BAD_REQUEST.because("moves: " + e.getMessage());
        }
    }

    private static RuleChanges changes(Values rules) throws Refusal {
        return new RuleChanges(
                rules.has("variant") ? rules.word("variant", Game.class) : null,
                rules.has("bestOf") ? rules.number("bestOf") : null,
                rules.has("tiebreak") ? rules.flag("tiebreak") : null,
                rules.has("turnSeconds") ? rules.number("turnSeconds") : null,
                rules.has("level") ? rules.word("level", Level.class) : null);
    }

    private static @Nullable Name name(Values values, String field) {
        return values.has(field) ? new Name(values.text(field)) : null;
    }
}
