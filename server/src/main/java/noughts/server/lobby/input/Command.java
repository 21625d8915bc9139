package noughts.server.lobby.input;

import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.server.common.Name;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.Turn.Offer;
import org.jspecify.annotations.Nullable;

/** What a player can ask of a lobby. */
public sealed interface Command {
    /** A command that carries the number of the turn that it was meant for, which makes it safe to send twice. */
    sealed interface InTurn extends Command {
        long turn();
    }

    record Join(@Nullable Name name) implements Command {}

    record AddBot(Level level) implements Command {}

    record Rename(@Nullable Name name, @Nullable Mark mark) implements Command {}

    record AskSeat(Mark mark) implements Command {}

    record GrantSeat(String request, boolean accept) implements Command {}

    /**
     * A typed chat message or a reaction.
     *
     * @param after the number of the last message that the sender had seen when it first sent this one, which makes it
     *     safe to send twice
     */
    record Say(ChatContent content, @Nullable Long after) implements Command {
        public Say(ChatContent content) {
            this(content, null);
        }
    }

    record Move(long turn, int cell) implements InTurn {}

    record Ready(long turn) implements InTurn {}

    record Resign(long turn) implements InTurn {}

    record Claim(long turn) implements InTurn {}

    record Leave(long turn) implements InTurn {}

    record MakeOffer(long turn, Offer.What what) implements InTurn {}

    record Answer(long turn, Offer.What what, boolean accept) implements InTurn {}

    /** A command that proposes, accepts or declines new rules. */
    sealed interface AboutRules extends InTurn {}

    record ChangeRules(long turn, RuleChanges changes) implements AboutRules {}

    record AgreeRules(long turn) implements AboutRules {}

    record DeclineRules(long turn) implements AboutRules {}
}
