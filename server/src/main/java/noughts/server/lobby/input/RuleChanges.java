package noughts.server.lobby.input;

import static java.util.Objects.requireNonNullElse;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Variant;
import noughts.server.common.Refusal;
import noughts.server.lobby.state.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a player asks for. Each one that is null stays as it is.
 *
 * @param level the bot's level, if the lobby has a bot
 */
public record RuleChanges(
        @Nullable Variant variant,
        @Nullable Integer bestOf,
        @Nullable Boolean tiebreak,
        @Nullable Integer turnSeconds,
        Rules.@Nullable Pace pace,
        @Nullable Level level) {

    /** A tiebreak that the new match can't have is dropped, unless it was asked for. */
    public Rules applyTo(Rules rules) throws Refusal {
        Format old = rules.matchFormat();
        int newBestOf = requireNonNullElse(bestOf, old.bestOf());
        Variant newVariant = requireNonNullElse(variant, old.variant());
        Format format;
        try {
            format = new Format(newBestOf, newVariant, requireNonNullElse(tiebreak, old.tiebreak()));
        } catch (IllegalArgumentException noTiebreak) {
            BAD_REQUEST.unless(tiebreak == null, "tiebreak needs the classic variant, and can't go with bestOf 0");
            format = new Format(newBestOf, newVariant, false);
        }
        var changed = new Rules(
                rules.opponent(),
                format,
                requireNonNullElse(turnSeconds, rules.turnSeconds()),
                rules.chat(),
                requireNonNullElse(pace, rules.pace()));
        BAD_REQUEST.unless(
                !changed.isSlow() || (changed.opponent() == Rules.Opponent.FRIEND && changed.turnSeconds() == 0),
                "pace can be slow only with a friend, and with turnSeconds 0");
        return changed;
    }
}
