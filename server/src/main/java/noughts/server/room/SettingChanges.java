package noughts.server.room;

import static java.util.Objects.requireNonNullElse;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import noughts.engine.Format;
import noughts.engine.Variant;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.room.state.RoomFormat;
import noughts.server.room.state.Settings;
import noughts.server.room.state.TableRules;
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

    /** Whether it asks for nothing but the two settings that can change at any time. */
    boolean isOnlyAboutTypedText() {
        return equals(new SettingChanges(null, null, null, names, null, null, null, null, chat));
    }

    public Settings applyTo(Settings old) throws Refusal {
        RoomFormat newFormat = requireNonNullElse(format, old.format());
        Settings.Names newNames = requireNonNullElse(names, old.names());
        var rules = new TableRules(
                match(old, newFormat),
                requireNonNullElse(turnSeconds, old.rules().turnSeconds()),
                newNames == Settings.Names.GENERATED
                        ? TableRules.Chat.REACTIONS
                        : requireNonNullElse(chat, old.rules().chat()));
        // The title comes last, since bad_request goes before bad_name.
        String newTitle = title == null
                ? old.title()
                : Name.tidy(title, "title", LONGEST_TITLE).orElse(null);
        return new Settings(newFormat, newTitle, requireNonNullElse(minutes, old.minutes()), newNames, rules);
    }

    /** A tiebreak that isn't named follows a new format or game: only a classic knockout has one. */
    private Format match(Settings old, RoomFormat newFormat) throws Refusal {
        Format match = old.rules().format();
        Variant played = requireNonNullElse(variant, match.variant());
        boolean sameKind = newFormat == old.format() && played == match.variant();
        boolean usual = sameKind ? match.tiebreak() : newFormat == RoomFormat.KNOCKOUT && Format.allowsTiebreak(played);
        boolean breaksTies = requireNonNullElse(tiebreak, usual);
        BAD_REQUEST.unless(!breaksTies || Format.allowsTiebreak(played), "rules.tiebreak needs the classic variant");
        return new Format(
                requireNonNullElse(bestOf, match.bestOf()), played, breaksTies ? TableRules.TIEBREAK_PAIRS : 0);
    }
}
