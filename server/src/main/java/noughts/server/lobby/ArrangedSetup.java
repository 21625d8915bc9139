package noughts.server.lobby;

import java.util.List;
import java.util.Set;
import noughts.engine.Format;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.lobby.state.Arrangement;
import noughts.server.lobby.state.Clock;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Series;
import noughts.server.lobby.state.Turn;
import org.jspecify.annotations.Nullable;

/**
 * A request for an arranged lobby, which is one whose two players were chosen beforehand.
 *
 * @param room the room that it is for, or null between strangers
 */
public record ArrangedSetup(@Nullable Code room, Seat x, Seat o, Format format, int turnSeconds, Rules.Chat chat) {
    private static final int STRANGERS_BEST_OF = 3;
    private static final int STRANGERS_SECONDS = 20;

    /**
     * Strangers get generated names, only reactions for chat, and a clock. The seed decides the names and who opens.
     */
    public static ArrangedSetup betweenStrangers(Variant variant, Key one, Key other, long seed) {
        boolean oneOpens = (seed & 1) == 0;
        return new ArrangedSetup(
                null,
                Seat.human(Name.orGenerated(null, seed, Mark.X), oneOpens ? one : other),
                Seat.human(Name.orGenerated(null, seed, Mark.O), oneOpens ? other : one),
                new Format(STRANGERS_BEST_OF, variant, Format.allowsTiebreak(variant)),
                STRANGERS_SECONDS,
                Rules.Chat.REACTIONS);
    }

    /** Creates the lobby at the start of round 1. The clock doesn't start until both players have arrived. */
    public Lobby open(Code code, long seed) {
        var seats = new Seats(x, o, List.of());
        Set<Mark> bots = seats.bots();
        return new Lobby(
                code,
                seed,
                1,
                Mark.X,
                new Rules(bots.isEmpty() ? Rules.Opponent.FRIEND : Rules.Opponent.BOT, format, turnSeconds, chat),
                seats,
                Series.from(format, Round.start(format.variant(), Mark.X)),
                Turn.BEFORE_PLAY.next(),
                Clock.NOT_STARTED,
                0,
                Arrangement.of(room, bots),
                Language.EN);
    }
}
