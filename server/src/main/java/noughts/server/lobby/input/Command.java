package noughts.server.lobby.input;

import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.server.common.Name;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.Offer;
import org.jspecify.annotations.Nullable;

/** What a player can ask of a lobby. */
public sealed interface Command {
    /** A command that quotes the turn it was meant for, which makes it safe to send twice. */
    sealed interface InTurn extends Command {
        long turn();
    }

    record Join(@Nullable Name name) implements Command {}

    record AddBot(Level level) implements Command {}

    record Rename(@Nullable Name name, @Nullable Mark mark) implements Command {}

    record AskSeat(Mark mark) implements Command {}

    record GrantSeat(String request, boolean accept) implements Command {}

    /**
     * A chat line or a reaction.
     *
     * @param after the last line that the sender had seen when it first sent this one, which makes it safe to send twice
     */
    record Say(ChatContent remark, @Nullable Long after) implements Command {
        public Say(ChatContent remark) {
            this(remark, null);
        }
    }

    record Move(long turn, int cell) implements InTurn {}

    record Ready(long turn) implements InTurn {}

    record Resign(long turn) implements InTurn {}

    record Claim(long turn) implements InTurn {}

    record Leave(long turn) implements InTurn {}

    record MakeOffer(long turn, Offer.What what) implements InTurn {}

    record Answer(long turn, Offer.What what, boolean accept) implements InTurn {}

    /** A step in changing the game. */
    sealed interface AboutRules extends InTurn {}

    record ChangeRules(long turn, RuleChanges changes) implements AboutRules {}

    record AgreeRules(long turn) implements AboutRules {}

    record DeclineRules(long turn) implements AboutRules {}
}
