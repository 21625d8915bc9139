package noughts.server.room.state;

import noughts.engine.Format;
import noughts.engine.Variant;
import org.jspecify.annotations.Nullable;

/**
 * What the organiser has chosen.
 *
 * @param minutes how long an arena lasts
 */
public record Settings(RoomFormat format, @Nullable String title, int minutes, Names names, TableRules rules) {
    public static final Settings DEFAULT = new Settings(
            RoomFormat.ARENA,
            null,
            10,
            Names.TYPED,
            new TableRules(new Format(1, Variant.CLASSIC, false), 30, TableRules.Chat.REACTIONS));

    public enum Names {
        TYPED,
        GENERATED
    }

    /** How an event pairs its players, and when it ends. */
    public enum RoomFormat {
        ARENA,
        LEAGUE,
        KNOCKOUT,
        WINNER_STAYS;

        /** The most players who haven't left. */
        public int mostPlayers() {
            return this == LEAGUE ? 32 : 200;
        }
    }

    /** The rules of every table in a room. */
    public record TableRules(Format matchFormat, int turnSeconds, Chat chat) {
        /** A tiebreak is only one pair of rounds, since everyone else may be waiting for that table. */
        public static final int TIEBREAK_PAIRS = 1;

        public enum Chat {
            ALL,
            REACTIONS
        }
    }
}
