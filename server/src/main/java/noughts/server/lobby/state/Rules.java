package noughts.server.lobby.state;

import noughts.engine.Format;

/**
 * What a lobby's players have agreed on.
 *
 * @param turnSeconds the time for each move, or 0 for no clock
 */
public record Rules(Opponent opponent, Format matchFormat, int turnSeconds, Chat chat) {
    public enum Opponent {
        FRIEND,
        BOT,
        LOCAL
    }

    public enum Chat {
        ALL,
        REACTIONS
    }

    public Rules withReactionsOnly() {
        return with(Chat.REACTIONS);
    }

    public Rules with(Chat changed) {
        return new Rules(opponent, matchFormat, turnSeconds, changed);
    }

    public Rules againstBot() {
        return new Rules(Opponent.BOT, matchFormat, turnSeconds, chat);
    }
}
