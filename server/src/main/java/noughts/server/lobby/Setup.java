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
 * @param language that of its link's preview
 */
public record Setup(
        Key key,
        @Nullable Name name,
        @Nullable Name guestName,
        @Nullable Mark mark,
        Rules rules,
        Level level,
        Round start,
        Language language) {
    /** For a lobby whose link is in English, or that has no link. */
    public Setup(
            Key key,
            @Nullable Name name,
            @Nullable Name guestName,
            @Nullable Mark mark,
            Rules rules,
            Level level,
            Round start) {
        this(key, name, guestName, mark, rules, level, start, Language.EN);
    }

    public Lobby open(Code code, long seed, long now, NameComparison comparison) {
        Mark host = host(seed);
        Seats seats = Seats.EMPTY.with(host, Seat.human(Name.orFriendly(name, seed, host), key));
        var waiting = new Lobby(
                code, seed, 1, host, rules, seats, null, Turn.BEFORE_PLAY, Clock.NOT_STARTED, 0, null, language);
        var names = new SeatNames(waiting, comparison);
        return switch (rules.opponent()) {
            case FRIEND -> waiting;
            case BOT -> waiting.begin(Seat.bot(names.choose(host.other(), Name.COMPUTER), level), start, now);
            case LOCAL -> waiting.begin(Seat.human(names.choose(host.other(), guestName), key), start, now);
        };
    }

    private Mark host(long seed) {
        if (rules.opponent() == Rules.Opponent.LOCAL) {
            return Mark.X;
        }
        return mark != null ? mark : (seed & 1) == 0 ? Mark.X : Mark.O;
    }
}
