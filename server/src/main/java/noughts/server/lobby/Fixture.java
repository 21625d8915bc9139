package noughts.server.lobby;

import java.util.List;
import java.util.Set;
import noughts.engine.GameFormat;
import noughts.engine.Mark;
import noughts.server.common.Code;
import org.jspecify.annotations.Nullable;

/**
 * A match between two players who were chosen beforehand.
 *
 * @param room the room that it is for, if any
 */
public record Fixture(@Nullable Code room, Seat x, Seat o, GameFormat format, int turnSeconds, Rules.Chat chat) {
    /** Its lobby, at the start of round 1. The clock waits until both have come. */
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
                Series.from(format, format.game().start(Mark.X)),
                Turn.BEFORE_PLAY.next(),
                Clock.NOT_STARTED,
                0,
                new Arrangement(room, bots, Set.of()));
    }
}
