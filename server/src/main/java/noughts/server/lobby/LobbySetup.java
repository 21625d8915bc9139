package noughts.server.lobby;

import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.state.Clock;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Turn;
import org.jspecify.annotations.Nullable;

/**
 * A request for a new lobby.
 *
 * @param guestName names the second seat on one device
 * @param mark the creator's seat, or null for either
 * @param start how round 1 begins, which is an empty board with X to move unless a position was asked for
 * @param language the language of its link's preview
 */
public record LobbySetup(
        Key key,
        @Nullable Name name,
        @Nullable Name guestName,
        @Nullable Mark mark,
        Rules rules,
        Level level,
        Round start,
        Language language) {
    public Lobby open(Code code, long seed, long now, NameComparison comparison) {
        Mark creator = creator(seed);
        Seats seats = Seats.EMPTY.with(creator, Seat.human(Name.orGenerated(name, seed, creator), key));
        var waiting = new Lobby(
                code, seed, 1, creator, rules, seats, null, Turn.BEFORE_PLAY, Clock.NOT_STARTED, 0, null, language);
        var names = new SeatNames(waiting, comparison);
        return switch (rules.opponent()) {
            case FRIEND -> waiting;
            case BOT ->
                waiting.startFirstRound(Seat.bot(names.choose(creator.other(), Name.COMPUTER), level), start, now);
            case LOCAL ->
                waiting.startFirstRound(Seat.human(names.choose(creator.other(), guestName), key), start, now);
        };
    }

    private Mark creator(long seed) {
        if (rules.opponent() == Rules.Opponent.LOCAL) {
            return Mark.X;
        }
        return mark != null ? mark : (seed & 1) == 0 ? Mark.X : Mark.O;
    }
}
