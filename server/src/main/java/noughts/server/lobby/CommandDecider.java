package noughts.server.lobby;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.NOT_SEATED;
import static noughts.server.common.Refusal.Reason.STALE_TURN;

import java.util.Objects;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Change;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.LobbyEntry;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seats.SeatRequest;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sender's seat, and passes the command to the decider for seats, turns or rule changes. It decides chat
 * itself.
 */
record CommandDecider(Lobby lobby, CommandContext context) {
    Change<Lobby> decide(@Nullable Key sender, Command command) throws Refusal {
        requireFitsTheGame(command);
        var seatDecider = new SeatDecider(lobby, context);
        if (command instanceof Command.Join join) {
            return lobby.changeTo(seatDecider.join(required(sender), join.name()));
        }
        if (command instanceof Command.AskSeat ask) {
            requireArrangementAllows(ask);
            return lobby.changeTo(seatDecider.ask(required(sender), ask.mark()));
        }

        Set<Mark> held = lobby.seats().heldBy(sender);
        NOT_SEATED.unless(!held.isEmpty(), "only a seated player can do this");
        Mark actor = actor(held);
        if (command instanceof Command.InTurn inTurn) {
            if (inTurn.turn() != lobby.turn().number()) {
                throw STALE_TURN.because("the lobby is at turn " + lobby.turn().number());
            }
            requireArrangementAllows(inTurn);
            return lobby.changeTo(
                    inTurn instanceof Command.AboutRules aboutRules
                            ? new RuleChangeDecider(lobby, context, actor).decide(aboutRules)
                            : new TurnDecider(lobby, context, actor, held).decide(inTurn));
        }
        if (command instanceof Command.AddBot add) {
            requireArrangementAllows(add);
            return lobby.changeTo(seatDecider.addBot(add.level()));
        }
        if (command instanceof Command.GrantSeat grant) {
            SeatRequest request = seatDecider.requestTo(actor, grant.request());
            return grant.accept() ? lobby.changeTo(seatDecider.grant(request)) : seatDecider.decline(request);
        }
        if (command instanceof Command.Rename rename) {
            requireArrangementAllows(rename);
            Mark mark = Objects.requireNonNullElse(rename.mark(), actor);
            NOT_ALLOWED.unless(held.contains(mark), "you can only rename your own seat");
            return lobby.changeTo(seatDecider.rename(mark, rename.name()));
        }
        if (command instanceof Command.Say say) {
            return say(actor, say.content());
        }
        throw new IllegalArgumentException("no rule covers " + command);
    }

    /** These bad requests can't be detected without the lobby. They are checked first, as all bad requests are. */
    private void requireFitsTheGame(Command command) throws Refusal {
        int cells = lobby.rules().matchFormat().game().cells();
        if (command instanceof Command.Move move && move.cell() >= cells) {
            throw BAD_REQUEST.because("cell must be a whole number from 0 to " + (cells - 1));
        }
        if (command instanceof Command.ChangeRules change) {
            change.changes().applyTo(lobby.rules());
        }
    }

    private void requireArrangementAllows(Command command) throws Refusal {
        if (lobby.arrangement() != null) {
            lobby.arrangementDecider().requireAllowed(command);
        }
    }

    private static Key required(@Nullable Key sender) throws Refusal {
        if (sender == null) {
            throw BAD_REQUEST.because("taking a seat needs a key in hello");
        }
        return sender;
    }

    /** On one device a key holds both seats, and acts for the side to move, or else for X. */
    private Mark actor(Set<Mark> held) {
        if (held.size() == 1) {
            return held.iterator().next();
        }
        return lobby.startedSeries().round().toMove().orElse(Mark.X);
    }

    private Change<Lobby> say(Mark sender, ChatContent content) throws Refusal {
        NOT_ALLOWED.unless(!lobby.isRemoved(sender), "the organiser has removed this player");
        NOT_ALLOWED.unless(
                content instanceof ChatContent.Reaction || lobby.rules().chat() == Rules.Chat.ALL,
                "this lobby allows only the preset reactions");
        long seq = lobby.chatCount() + 1;
        return new Change<>(lobby.withChatCount(seq), new LobbyEntry.ChatMessage(seq, sender, content));
    }
}
