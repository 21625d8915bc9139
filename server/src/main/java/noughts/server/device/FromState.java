package noughts.server.device;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Match;
import noughts.engine.Result;
import noughts.engine.Round;
import noughts.engine.Score;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.Clock;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Series;
import noughts.server.lobby.state.Tally;
import noughts.server.lobby.state.Turn;
import noughts.server.lobby.state.Turn.Offer;
import noughts.server.protocol.Fields;
import noughts.server.protocol.FromLobbyClient;

/**
 * Rebuilds a solo or one-device lobby from its {@code state} message, whether a server sent that or this engine. Such a
 * lobby settles readiness, offers and proposals at once, so it never has one open.
 */
final class FromState {
    private FromState() {}

    static Lobby lobby(Fields state, long seed) throws Refusal {
        Rules rules = rules(state.object("rules"));
        Fields seats = state.object("seats");
        return new Lobby(
                new Code(state.text("code")),
                seed,
                state.number("version"),
                state.word("host", Mark.class),
                rules,
                new Seats(seat(seats.object("X")), seat(seats.object("O")), List.of()),
                series(rules.matchFormat(), state),
                new Turn(state.number("turn"), Set.of(), null, declined(state), null, null),
                clock(rules, state.object("round")),
                0,
                null,
                Language.EN);
    }

    private static Seat seat(Fields seat) throws Refusal {
        var name = new Name(seat.text("name"));
        return seat.has("bot")
                ? new Seat(name, seat.word("bot", Level.class), List.of())
                : new Seat(name, null, List.of(DeviceLobby.KEY));
    }

    private static Series series(Format format, Fields state) throws Refusal {
        Fields match = state.object("match");
        Fields round = state.object("round");
        Fields points = match.object("score");
        var score = new Score(points.number("X"), points.number("O"), points.number("draws"));
        boolean wasLeft =
                match.has("result") && match.object("result").text("reason").equals("abandoned");
        Mark leaver =
                wasLeft ? match.object("result").word("winner", Mark.class).other() : null;
        var latest = new Match(format, score, round(round), leaver);
        // The count of all rounds can be anything here, since only a server's history uses it.
        return new Series(
                latest,
                match.number("number"),
                1,
                round.number("given"),
                round.number("takeBacks"),
                // A copy that an earlier release stored has no tally.
                state.has("tally") ? tally(state.object("tally")) : Tally.ZERO.plus(latest));
    }

    private static Tally tally(Fields tally) throws Refusal {
        return new Tally(tally.number("X"), tally.number("O"), tally.number("level"));
    }

    private static Round round(Fields round) throws Refusal {
        Round played = FromLobbyClient.position(round);
        if (played.isOver() || !round.has("result")) {
            return played;
        }
        Fields result = round.object("result");
        return result.has("winner")
                ? played.forfeit(result.word("winner", Mark.class).other(), result.word("reason", Result.Reason.class))
                : played.agreeDraw();
    }

    private static Rules rules(Fields rules) throws Refusal {
        return new Rules(
                rules.word("opponent", Rules.Opponent.class),
                new Format(rules.number("bestOf"), rules.word("variant", Variant.class), rules.flag("tiebreak")),
                rules.number("turnSeconds"),
                rules.word("chat", Rules.Chat.class));
    }

    private static List<Offer> declined(Fields state) throws Refusal {
        var declined = new ArrayList<Offer>();
        for (Fields offer : state.objects("declined")) {
            declined.add(new Offer(offer.word("by", Mark.class), offer.word("what", Offer.What.class)));
        }
        return declined;
    }

    private static Clock clock(Rules rules, Fields round) throws Refusal {
        return new Clock(
                rules.turnSeconds() > 0, round.has("msLeft") ? DeviceLobby.NOW + round.number("msLeft") : null);
    }
}
