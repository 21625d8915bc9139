package noughts.server.live;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import noughts.engine.Mark;
import noughts.server.lobby.Code;
import noughts.server.lobby.Entry;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Moment;
import noughts.server.lobby.Presence;
import noughts.server.lobby.Refusal;
import noughts.server.lobby.SeatRequest;
import noughts.server.lobby.Seats;
import noughts.server.protocol.ToClient;

/** The sockets that a lobby has on this node, and what they are told. Used only from that lobby's steps. */
final class Audience {
    private static final int MOST_WATCHERS = 1000;
    /** Telling a crowd of every arrival would cost the square of its size, so it hears of them in bunches. */
    private static final int CROWD = 16;

    private static final long CROWD_PAUSE_MS = 250;

    private final Code code;
    private final Node node;
    private final Alarm crowdAlarm;
    private final Attendance attendance;
    private final List<Visitor> visitors = new ArrayList<>(2);
    private Presence here = Presence.NOBODY;
    private Presence elsewhere = Presence.NOBODY;

    Audience(Code code, Node node, StepQueue steps) {
        this.code = code;
        this.node = node;
        crowdAlarm = new Alarm(node, steps);
        attendance = new Attendance(node.pace().claimAfterMs());
    }

    boolean isEmpty() {
        return visitors.isEmpty();
    }

    Set<Mark> online() {
        return attendance.presence().online();
    }

    Presence elsewhere() {
        return elsewhere;
    }

    /** Nobody could come back during an outage, so the wait before a claim starts again. */
    void forgiveAbsence() {
        attendance.forget();
    }

    Moment moment(List<Declined> declined) {
        return new Moment(node.now(), online(), attendance.longGone(node.time().now()), declined);
    }

    /** Why a visitor can't come in. A seat's key always can. */
    Optional<Refusal> bar(Visitor visitor, Lobby lobby, Presence others) {
        if (!lobby.seats().heldBy(visitor.key).isEmpty()) {
            return Optional.empty();
        }
        if (!visitor.client.mayLookUp()) {
            return Optional.of(Refusal.tooManyUnknownCodes());
        }
        return here.watchers() + others.watchers() < MOST_WATCHERS
                ? Optional.empty()
                : Optional.of(Refusal.Reason.FULL.because("this lobby has " + MOST_WATCHERS + " watchers already"));
    }

    void greet(Visitor visitor, Lobby lobby, List<ChatLine> chat) {
        visitor.admitted = true;
        visitor.marks = lobby.seats().heldBy(visitor.key);
        visitors.add(visitor);
        visitor.client.send(ToClient.you(visitor.marks, node.build()));
        sendState(visitor, lobby);
        recount();
        if (!tellPresence(lobby)) {
            visitor.client.send(attendance.message(node.time().now()));
        }
        chat.forEach(line -> visitor.client.send(ToClient.chat(line)));
        lobby.seats().requests().forEach(request -> ask(visitor, request));
    }

    void remove(Visitor visitor, Lobby lobby) {
        visitor.admitted = false;
        visitors.remove(visitor);
        recount(lobby);
    }

    /** Counts who is here, and tells everyone if that has changed. */
    void recount(Lobby lobby) {
        recount();
        tellPresence(lobby);
    }

    /** Ends every socket in this way. */
    void clear(Consumer<Client> close) {
        for (Visitor visitor : visitors) {
            visitor.admitted = false;
            close.accept(visitor.client);
        }
        visitors.clear();
        recount();
    }

    void tell(Lobby before, Lobby after, List<Entry> entries) {
        boolean seatsChanged = !before.seats().equals(after.seats());
        if (seatsChanged) {
            reseat(after.seats());
        }
        if (after.version() != before.version()) {
            broadcast(state(after));
        }
        for (Entry entry : entries) {
            if (entry instanceof ChatLine line) {
                broadcast(ToClient.chat(line));
            }
        }
        if (seatsChanged) {
            tellRequests(before.seats(), after.seats(), entries);
        }
        tellPresence(after);
    }

    /** Takes in what a load found, and settles the commands whose outcome was unknown. */
    void catchUp(Lobby before, Lobby after, List<Entry> entries, Presence others) {
        elsewhere = others;
        tell(before, after, entries);
        for (Visitor visitor : visitors) {
            if (visitor.awaitsState && after.version() == before.version()) {
                sendState(visitor, after);
            }
            visitor.awaitsState = false;
        }
    }

    void sendState(Visitor visitor, Lobby lobby) {
        visitor.client.send(state(lobby));
    }

    private byte[] state(Lobby lobby) {
        return ToClient.state(lobby, lobby.clock().msLeft(node.now()));
    }

    private void reseat(Seats seats) {
        for (Visitor visitor : visitors) {
            Set<Mark> marks = seats.heldBy(visitor.key);
            if (!marks.equals(visitor.marks)) {
                visitor.marks = marks;
                visitor.client.send(ToClient.you(marks, node.build()));
            }
        }
        recount();
    }

    private void tellRequests(Seats before, Seats after, List<Entry> entries) {
        for (SeatRequest request : before.requests()) {
            if (!after.requests().contains(request)) {
                boolean accepted = after.heldBy(request.key()).contains(request.mark());
                boolean declined = entries.stream()
                        .anyMatch(entry ->
                                entry instanceof Declined each && each.key().equals(request.key()));
                byte[] answer = ToClient.seatAnswer(request, accepted, !accepted && !declined);
                visitors.stream()
                        .filter(visitor -> request.key().equals(visitor.key) || canGrant(visitor, request))
                        .forEach(visitor -> visitor.client.send(answer));
            }
        }
        for (SeatRequest request : after.requests()) {
            if (!before.requests().contains(request)) {
                visitors.forEach(visitor -> ask(visitor, request));
            }
        }
    }

    private static void ask(Visitor visitor, SeatRequest request) {
        if (canGrant(visitor, request)) {
            visitor.client.send(ToClient.seatRequest(request));
        }
    }

    private static boolean canGrant(Visitor visitor, SeatRequest request) {
        return visitor.marks.contains(request.mark().other());
    }

    private void recount() {
        var online = EnumSet.noneOf(Mark.class);
        int watchers = 0;
        for (Visitor visitor : visitors) {
            if (!visitor.client.isSilent()) {
                online.addAll(visitor.marks);
            }
            watchers += visitor.marks.isEmpty() ? 1 : 0;
        }
        var counted = new Presence(online, watchers);
        if (!counted.equals(here)) {
            here = counted;
            node.cluster().announce(code, here);
        }
        if (visitors.isEmpty()) {
            crowdAlarm.clear();
        }
    }

    /** Returns whether everyone was told just now. */
    private boolean tellPresence(Lobby lobby) {
        Presence before = attendance.presence();
        Attendance.Claim claimBefore = attendance.claim();
        attendance.update(lobby, here.plus(elsewhere), node.time().now());
        boolean playersChanged = !before.online().equals(online()) || !Objects.equals(claimBefore, attendance.claim());
        if (!playersChanged && before.watchers() == attendance.presence().watchers()) {
            return false;
        }
        if (playersChanged || visitors.size() <= CROWD) {
            broadcastPresence();
            return true;
        }
        crowdAlarm.set(this, CROWD_PAUSE_MS, () -> {
            broadcastPresence();
            return StepQueue.DONE;
        });
        return false;
    }

    private void broadcastPresence() {
        crowdAlarm.clear();
        broadcast(attendance.message(node.time().now()));
    }

    private void broadcast(byte[] message) {
        for (Visitor visitor : visitors) {
            visitor.client.send(message);
        }
    }
}
