package noughts.server.lobby;

import static noughts.server.common.Refusal.Reason.CELL_TAKEN;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.NOT_YOUR_TURN;
import static noughts.server.common.Refusal.Reason.TOO_EARLY;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;

import java.util.Set;
import noughts.engine.Coach;
import noughts.engine.IllegalMoveException;
import noughts.engine.Mark;
import noughts.engine.Result;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Series;
import noughts.server.lobby.state.Turn.Offer;

/**
 * Decides what a seated player does in the current turn: moves, offers, being ready, resigning, claiming and leaving.
 */
record TurnDecider(Lobby lobby, CommandContext context, Mark actor, Set<Mark> held) {
    Lobby decide(Command.InTurn command) throws Refusal {
        WRONG_PHASE.unless(lobby.phase() != Phase.WAITING, "the second seat is still free");
        if (command instanceof Command.Ready) {
            return ready();
        }
        if (command instanceof Command.Claim) {
            return claim();
        }
        if (command instanceof Command.Leave) {
            return leave();
        }
        WRONG_PHASE.unless(lobby.phase() == Phase.PLAYING, "the round is over");
        if (command instanceof Command.Move move) {
            return move(move.cell());
        }
        if (command instanceof Command.MakeOffer make) {
            return makeOffer(make.what());
        }
        if (command instanceof Command.Answer answer) {
            return answer(answer.what(), answer.accept());
        }
        if (command instanceof Command.Resign) {
            return advance(series().with(series().round().forfeit(actor, Result.Reason.RESIGN)));
        }
        throw new IllegalArgumentException("no rule covers " + command);
    }

    private Lobby move(int cell) throws Refusal {
        NOT_YOUR_TURN.unless(actor == lobby.mover(), "it is the other player's turn");
        try {
            return advance(series().with(series().match().play(cell)));
        } catch (IllegalMoveException e) {
            throw e.reason() == IllegalMoveException.Reason.CELL_TAKEN
                    ? CELL_TAKEN.because("that cell is taken")
                    : NOT_ALLOWED.because(String.valueOf(e.getMessage()));
        }
    }

    private Lobby ready() throws Refusal {
        WRONG_PHASE.unless(lobby.phase() != Phase.PLAYING, "the round is still being played");
        Mark other = actor.other();
        Lobby readied = lobby.with(lobby.turn().withReady(held)).withLeft(actor, false);
        if (!readied.isReady(other)) {
            return readied;
        }
        if (lobby.hasMatchAtStake()) {
            return advance(series().next());
        }
        return lobby.isAbsentStranger(other, context)
                ? readied.with(readied.turn().withoutReady(other))
                : readied.playAgain(series().next(), context);
    }

    private Lobby claim() throws Refusal {
        WRONG_PHASE.unless(series().match().canBeAbandoned(), "there is nothing to claim");
        if (lobby.rules().isSlow()) {
            Long from = lobby.turn().claimableAt();
            TOO_EARLY.unless(
                    from != null && context.now() >= from && lobby.mover() != actor,
                    "the other player hasn't owed a move for three days");
        } else {
            TOO_EARLY.unless(context.claimable() == actor.other(), "the other player is online or only just gone");
        }
        return advance(series().with(series().match().abandon(actor.other()))).withMissingIfOver(Set.of(actor.other()));
    }

    private Lobby leave() throws Refusal {
        boolean tellsTheOther = lobby.rules().opponent() == Rules.Opponent.FRIEND && lobby.room() == null;
        WRONG_PHASE.unless(lobby.hasMatchAtStake() || tellsTheOther, "there is nothing to give up");
        // Either way the leaver is not ready and no proposal is open, so the other can't start anything alone.
        Lobby after = lobby.hasMatchAtStake()
                ? advance(series().with(series().match().abandon(actor)))
                : lobby.with(lobby.turn().withoutReady(actor).withProposal(null));
        return after.withLeft(actor, tellsTheOther);
    }

    private Lobby makeOffer(Offer.What what) throws Refusal {
        Rules.Opponent opponent = lobby.rules().opponent();
        // On one device a take-back is for whoever moved last.
        var offer = new Offer(opponent == Rules.Opponent.LOCAL ? actor.other() : actor, what);
        NOT_ALLOWED.unless(lobby.turn().offer() == null, "an offer is already open");
        NOT_ALLOWED.unless(!lobby.turn().declined().contains(offer), "this offer was declined in this turn");
        Lobby accepted = accept(offer);
        return switch (opponent) {
            case FRIEND -> lobby.with(lobby.turn().withOffer(offer));
            case LOCAL -> accepted;
            case BOT -> what == Offer.What.UNDO || Coach.isProvenDraw(series().round()) ? accepted : decline(offer);
        };
    }

    private Lobby answer(Offer.What what, boolean accept) throws Refusal {
        var offer = new Offer(actor.other(), what);
        NOT_ALLOWED.unless(offer.equals(lobby.turn().offer()), "the other player has no such offer open");
        return accept ? accept(offer) : decline(offer);
    }

    private Lobby accept(Offer offer) throws Refusal {
        return advance(
                switch (offer.what()) {
                    case DRAW -> series().with(series().round().agreeDraw());
                    case UNDO ->
                        series().takeBack(offer.by())
                                .orElseThrow(() -> NOT_ALLOWED.because("there is no move to take back"));
                });
    }

    private Lobby decline(Offer offer) {
        return lobby.with(lobby.turn().withDeclined(offer));
    }

    private Lobby advance(Series next) {
        return lobby.nextTurn(next, context.now());
    }

    private Series series() {
        return lobby.startedSeries();
    }
}
