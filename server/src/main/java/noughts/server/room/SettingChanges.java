package noughts.server.room;

import static java.util.Objects.requireNonNullElse;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import noughts.engine.Format;
import noughts.engine.Variant;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;
import org.jspecify.annotations.Nullable;

/**
 * The settings that an organiser asks for. Each one that is null stays as it is.
 *
 * @param title as typed; a blank one is none
 */
public record SettingChanges(
        @Nullable RoomFormat format,
        @Nullable String title,
        @Nullable Integer minutes,
        Settings.@Nullable Names names,
        @Nullable Variant variant,
        @Nullable Integer bestOf,
        @Nullable Boolean tiebreak,
        @Nullable Integer turnSeconds,
        TableRules.@Nullable Chat chat) {
    private static final int LONGEST_TITLE = 60;

    /** Whether it changes only the names and chat settings, which are the two that can change after the start. */
    boolean isOnlyAboutTypedText() {
        return equals(new SettingChanges(null, null, null, names, null, null, null, null, chat));
    }

    public Settings applyTo(Settings old) throws Refusal {
        RoomFormat newFormat = requireNonNullElse(format, old.format());
        Settings.Names newNames = requireNonNullElse(names, old.names());
        var rules = new TableRules(
                matchFormat(old, newFormat),
                requireNonNullElse(turnSeconds, old.rules().turnSeconds()),
                newNames == Settings.Names.GENERATED
                        ? TableRules.Chat.REACTIONS
                        : requireNonNullElse(chat, old.rules().chat()));
        // The title is checked last, since bad_request takes priority over bad_name.
        String newTitle = title == null
                ? old.title()
                : Name.normalise(title, "title", LONGEST_TITLE).orElse(null);
        return new Settings(newFormat, newTitle, requireNonNullElse(minutes, old.minutes()), newNames, rules);
    }

    /**
     * If no tiebreak is asked for and the room's format or the variant changes, only a knockout gets one, where the
     * variant allows it.
     */
    private Format matchFormat(Settings old, RoomFormat newFormat) throws Refusal {
        Format oldMatch = old.rules().matchFormat();
        Variant newVariant = requireNonNullElse(variant, oldMatch.variant());
        boolean unchanged = newFormat == old.format() && newVariant == oldMatch.variant();
        boolean byDefault =
                unchanged ? oldMatch.tiebreak() : newFormat == RoomFormat.KNOCKOUT && Format.allowsTiebreak(newVariant);
        boolean breaksTies = requireNonNullElse(tiebreak, byDefault);
        BAD_REQUEST.unless(
                !breaksTies || Format.allowsTiebreak(newVariant), "rules.tiebreak needs the classic variant");
        return new Format(
                requireNonNullElse(bestOf, oldMatch.bestOf()), newVariant, breaksTies ? TableRules.TIEBREAK_PAIRS : 0);
    }
}
