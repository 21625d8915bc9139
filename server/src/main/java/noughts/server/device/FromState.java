package noughts.server.device;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noughts.engine.GameFormat;
import noughts.engine.GameMatch;
import noughts.engine.GameRound;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Result;
import noughts.engine.Score;
import noughts.server.common.Code;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.Clock;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Offer;
import noughts.server.lobby.Rules;
import noughts.server.lobby.Seat;
import noughts.server.lobby.Seats;
import noughts.server.lobby.Series;
import noughts.server.lobby.Turn;

/**
 * Rebuilds a solo or one-device lobby from its {@code state} message, whether a server sent that or this engine. Such a
 * lobby settles readiness, offers and proposals at once, so it never has one open.
 */
final class FromState {
    private FromState() {}

    static Lobby lobby(Values state, long seed) throws Refusal {
        Rules rules = FromPage.rules(state.object("rules"));
        Values seats = state.object("seats");
        return new Lobby(
                new Code(state.text("code")),
                seed,
                state.number("version"),
                state.word("host", Mark.class),
                rules,
                new Seats(seat(seats.object("X")), seat(seats.object("O")), List.of()),
                series(rules.format(), state.object("match"), state.object("round")),
                new Turn(state.number("turn"), Set.of(), null, declined(state), null),
                clock(rules, state.object("round")),
                0,
                null,
                Language.EN);
    }

    private static Seat seat(Values seat) throws Refusal {
        var name = new Name(seat.text("name"));
        return seat.has("bot")
                ? new Seat(name, seat.word("bot", Level.class), List.of())
                : new Seat(name, null, List.of(Table.KEY));
    }

    private static Series series(GameFormat format, Values match, Values round) throws Refusal {
        Values points = match.object("score");
        var score = new Score(points.number("X"), points.number("O"), points.number("draws"));
        Values outcome = match.object("result");
        boolean wasLeft = match.has("result") && outcome.text("reason").equals("abandoned");
        Mark leaver = wasLeft ? outcome.word("winner", Mark.class).other() : null;
        // The count of all rounds only numbers a server's history.
        return new Series(
                new GameMatch(format, score, round(round), leaver),
                match.number("number"),
                1,
                round.number("given"),
                round.number("takeBacks"));
    }

    private static GameRound round(Values round) throws Refusal {
        GameRound played = FromPage.line(round);
        if (played.isOver() || !round.has("result")) {
            return played;
        }
        Values result = round.object("result");
        return result.has("winner")
                ? played.forfeit(result.word("winner", Mark.class).other(), result.word("reason", Result.Reason.class))
                : played.agreeDraw();
    }

    private static List<Offer> declined(Values state) throws Refusal {
        var declined = new ArrayList<Offer>();
        for (Values offer : state.objects("declined")) {
            declined.add(new Offer(offer.word("by", Mark.class), offer.word("what", Offer.What.class)));
        }
        return declined;
    }

    private static Clock clock(Rules rules, Values round) {
        return new Clock(rules.turnSeconds() > 0, round.has("msLeft") ? Table.NOW + round.number("msLeft") : null);
    }
}
