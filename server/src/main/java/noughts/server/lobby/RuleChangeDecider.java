package noughts.server.lobby;

import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;

import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.input.RuleChanges;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Turn.Proposal;
import org.jspecify.annotations.Nullable;

/**
 * Decides the commands that change a lobby's {@link Rules}. New rules always start a new match, so they never change
 * during one.
 */
record RuleChangeDecider(Lobby lobby, CommandContext context, Mark actor) {
    Lobby decide(Command.AboutRules command) throws Refusal {
        if (command instanceof Command.ChangeRules change) {
            return change(change.changes());
        }
        if (command instanceof Command.AgreeRules) {
            return agree();
        }
        if (command instanceof Command.DeclineRules) {
            return lobby.with(lobby.turn().withProposal(null));
        }
        throw new IllegalArgumentException("no rule covers " + command);
    }

    private Lobby change(RuleChanges changes) throws Refusal {
        Rules wanted = changes.applyTo(lobby.rules());
        if (lobby.phase() == Phase.WAITING) {
            return lobby.with(wanted);
        }
        requireNothingAtStake();
        if (wanted.opponent() == Rules.Opponent.FRIEND) {
            // A proposal starts a new turn, so that a late agreement to an earlier proposal is refused as stale.
            return lobby.with(lobby.turn().next().withProposal(new Proposal(actor, wanted)))
                    .withLeft(actor, false);
        }
        return startMatch(wanted, seatsWith(changes.level()));
    }

    private Lobby agree() throws Refusal {
        WRONG_PHASE.unless(lobby.phase() != Phase.WAITING, "the second seat is still free");
        requireNothingAtStake();
        Proposal proposal = lobby.turn().proposal();
        if (proposal == null || proposal.by() == actor) {
            throw NOT_ALLOWED.because("the other player has no proposal open");
        }
        if (lobby.isAbsentStranger(proposal.by(), context)) {
            return lobby.with(lobby.turn().withProposal(null)).withLeft(actor, false);
        }
        return startMatch(proposal.rules(), lobby.seats());
    }

    private void requireNothingAtStake() throws Refusal {
        WRONG_PHASE.unless(
                lobby.startedSeries().match().canChangeFormat(),
                "the game can change only after a match, or between open-ended rounds");
    }

    private Seats seatsWith(@Nullable Level level) {
        Mark guest = lobby.creator().other();
        return level != null && lobby.seats().isBot(guest)
                ? lobby.seats().with(guest, Seat.bot(lobby.seats().taken(guest).name(), level))
                : lobby.seats();
    }

    private Lobby startMatch(Rules rules, Seats seats) {
        return lobby.with(rules)
                .with(seats)
                .withLeft(actor, false)
                .playAgain(lobby.startedSeries().nextMatch(rules.matchFormat()), context);
    }
}
