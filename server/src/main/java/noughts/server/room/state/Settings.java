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
}
