package noughts.server.live.seek;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.seek.MatchedLobbies.Phase;
import noughts.server.live.seek.MatchedLobbies.Status;
import noughts.server.store.Tickets;
import noughts.server.store.Tickets.Ticket;

/** Updates the stored tickets to match this node's seekers, and then pairs them. It is safe to repeat. */
final class PairingRun {
    private final SeekQueue seekQueue;
    private final Tickets tickets;
    private final List<Seeker> seekers;
    /** The connected seekers, by key. A key on several sockets has one ticket. */
    private final Map<Key, List<Seeker>> here = new LinkedHashMap<>();

    private boolean changed;

    PairingRun(SeekQueue seekQueue, List<Seeker> seekers) {
        this.seekQueue = seekQueue;
        this.seekers = seekers;
        tickets = seekQueue.tickets();
        seekers.stream()
                .filter(Seeker::isConnected)
                .forEach(seeker -> here.computeIfAbsent(seeker.key(), key -> new ArrayList<>())
                        .add(seeker));
    }

    void run() throws Refusal {
        for (Seeker seeker : seekers) {
            register(seeker);
        }
        if (!here.isEmpty()) {
            reconcileTickets();
            pairOff();
        }
        if (changed) {
            tickets.notifyPeers();
        }
    }

    private void register(Seeker seeker) throws Refusal {
        if (!here.getOrDefault(seeker.key(), List.of()).contains(seeker)) {
            if (seeker.mayHaveTicket() && !here.containsKey(seeker.key())) {
                tickets.withdraw(seeker.key());
                changed = true;
            }
            seeker.setMayHaveTicket(false);
            return;
        }
        seeker.setMayHaveTicket(true);
        if (!seeker.isIssued()) {
            tickets.issue(seeker.key(), seeker.variant().name(), seeker.place(), seekQueue.holdFromNow());
            changed = true;
            seeker.markIssued();
        }
    }

    private void reconcileTickets() throws Refusal {
        var own = new HashMap<Key, Ticket>();
        tickets.of(List.copyOf(here.keySet())).forEach(ticket -> own.put(ticket.key(), ticket));
        var runningOut = new ArrayList<Key>();
        long now = seekQueue.cluster().now();
        for (Key key : here.keySet()) {
            Ticket ticket = own.get(key);
            if (ticket == null) {
                queueAgain(key, socketsOf(key).get(0).place());
            } else if (ticket.lobby() != null) {
                reconcileLobby(ticket, ticket.lobby());
            } else {
                socketsOf(key).forEach(seeker -> seeker.markWaiting(ticket.place(), ticket.stoodUp() != null));
                changed |= ticket.heldUntil() <= now;
                if (ticket.heldUntil() - now <= SeekQueue.HOLD_MS / 2) {
                    runningOut.add(key);
                }
            }
        }
        tickets.hold(runningOut, seekQueue.holdFromNow());
    }

    private void reconcileLobby(Ticket ticket, Code lobby) throws Refusal {
        List<Seeker> sockets = socketsOf(ticket.key());
        Status status;
        try {
            status = seekQueue.find(lobby);
        } catch (Refusal refusal) {
            // A lobby that can't be read must not stop the queue.
            sockets.forEach(seeker -> seeker.dismiss(refusal));
            return;
        }
        switch (status.keys().contains(ticket.key()) ? status.phase() : Phase.MISSING) {
            case AWAITED -> sockets.forEach(seeker -> seeker.markMatched(lobby));
            case UNDER_WAY -> {
                sockets.forEach(seeker -> seeker.markMatched(lobby));
                sockets.forEach(Seeker::finish);
            }
            case CALLED_OFF -> seekQueue.callOff(lobby, status);
            case OVER -> {
                sockets.stream().filter(seeker -> seeker.isMatchedTo(lobby)).forEach(Seeker::finish);
                if (isConnected(ticket.key())) {
                    tickets.discard(ticket);
                    queueAgain(ticket.key(), sockets.get(sockets.size() - 1).place());
                }
            }
            case MISSING -> {
                boolean beingMade = ticket.heldUntil() > seekQueue.cluster().now();
                if (!beingMade) {
                    tickets.discard(ticket);
                    queueAgain(ticket.key(), sockets.get(0).place());
                }
            }
        }
    }

    private void queueAgain(Key key, long place) throws Refusal {
        List<Seeker> sockets = socketsOf(key);
        tickets.restore(key, sockets.get(sockets.size() - 1).variant().name(), place, seekQueue.holdFromNow());
        changed = true;
        sockets.stream().filter(Seeker::isConnected).forEach(seeker -> seeker.markWaiting(place, false));
    }

    /**
     * A pair is made by the node of whoever has waited longer, since only that node knows that they are still
     * connected. The other's ticket is usually only a moment old.
     */
    private void pairOff() throws Refusal {
        List<Ticket> queue = tickets.waiting(seekQueue.cluster().now()).stream()
                .filter(this::mayBeConnected)
                .toList();
        for (SeekerPair pair : SeekerPair.allOf(queue)) {
            if (isConnected(pair.first().key()) && mayBeConnected(pair.second())) {
                createLobby(pair);
            }
        }
    }

    private void createLobby(SeekerPair pair) throws Refusal {
        try {
            seekQueue
                    .createLobby(pair, socketsOf(pair.first().key()).get(0).allowance())
                    .ifPresent(lobby -> {
                        changed = true;
                        socketsOf(pair).forEach(seeker -> seeker.markMatched(lobby));
                    });
        } catch (Refusal refusal) {
            if (refusal.isOutage()) {
                throw refusal;
            }
            socketsOf(pair).forEach(seeker -> seeker.dismiss(refusal));
        }
    }

    private boolean mayBeConnected(Ticket ticket) {
        return here.containsKey(ticket.key())
                ? isConnected(ticket.key())
                : seekQueue.cluster().hasPeers();
    }

    private boolean isConnected(Key key) {
        return here.getOrDefault(key, List.of()).stream().anyMatch(Seeker::isConnected);
    }

    private List<Seeker> socketsOf(Key key) {
        return requireNonNull(here.get(key));
    }

    private List<Seeker> socketsOf(SeekerPair pair) {
        var both = new ArrayList<>(socketsOf(pair.first().key()));
        both.addAll(here.getOrDefault(pair.second().key(), List.of()));
        return both;
    }
}
