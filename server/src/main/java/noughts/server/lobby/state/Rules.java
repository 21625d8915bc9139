package noughts.server.lobby.state;

import noughts.engine.Format;

/**
 * What a lobby's players have agreed on.
 *
 * @param turnSeconds the time for each move, or 0 for no clock
 */
public record Rules(Opponent opponent, Format matchFormat, int turnSeconds, Chat chat, Pace pace) {
    public enum Opponent {
        FRIEND,
        BOT,
        LOCAL
    }

    public enum Chat {
        ALL,
        REACTIONS
    }

    public enum Pace {
        LIVE,
        /** Two friends take turns over days, and needn't be there together. */
        SLOW
    }

    public Rules(Opponent opponent, Format matchFormat, int turnSeconds, Chat chat) {
        this(opponent, matchFormat, turnSeconds, chat, Pace.LIVE);
    }

    public boolean isSlow() {
        return pace == Pace.SLOW;
    }

    public Rules withReactionsOnly() {
        return with(Chat.REACTIONS);
    }

    public Rules with(Chat changed) {
        return new Rules(opponent, matchFormat, turnSeconds, changed, pace);
    }

    public Rules againstBot() {
        return new Rules(Opponent.BOT, matchFormat, turnSeconds, chat, Pace.LIVE);
    }
}
