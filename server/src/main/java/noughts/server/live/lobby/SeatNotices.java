package noughts.server.live.lobby;

import java.util.List;
import noughts.server.live.Audience;
import noughts.server.live.Update;
import noughts.server.live.Visitor;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.SeatRequest;
import noughts.server.lobby.Seats;
import noughts.server.protocol.ToLobbyClient;
import noughts.server.protocol.ToLobbyClient.RequestEnd;

/** Tells each of a lobby's visitors which seats it holds, and of the seat requests that concern it. */
record SeatNotices(Audience<Lobby> audience, String build) {
    void tellMarks(Visitor visitor, Lobby lobby) {
        visitor.client().send(ToLobbyClient.you(lobby.seats().heldBy(visitor.key()), build));
    }

    void tellOpenRequests(Visitor visitor, Lobby lobby) {
        lobby.seats().requests().forEach(request -> ask(visitor, request, lobby.seats()));
    }

    void tellChangedMarks(Update<Lobby> update) {
        Seats before = update.before().seats();
        Seats after = update.after().seats();
        if (before.equals(after)) {
            return;
        }
        for (Visitor visitor : audience.visitors()) {
            if (!before.heldBy(visitor.key()).equals(after.heldBy(visitor.key()))) {
                tellMarks(visitor, update.after());
            }
        }
    }

    void tellChangedRequests(Update<Lobby> update) {
        List<SeatRequest> before = update.before().seats().requests();
        Seats seats = update.after().seats();
        for (SeatRequest request : before) {
            if (!seats.requests().contains(request)) {
                byte[] answer = ToLobbyClient.seatAnswer(request, endOf(request, update));
                audience.visitors().stream()
                        .filter(visitor -> request.key().equals(visitor.key()) || canGrant(visitor, request, seats))
                        .forEach(visitor -> visitor.client().send(answer));
            }
        }
        for (SeatRequest request : seats.requests()) {
            if (!before.contains(request)) {
                audience.visitors().forEach(visitor -> ask(visitor, request, seats));
            }
        }
    }

    private static RequestEnd endOf(SeatRequest request, Update<Lobby> update) {
        if (update.after().seats().heldBy(request.key()).contains(request.mark())) {
            return RequestEnd.GRANTED;
        }
        boolean declined = update.entries().stream()
                .anyMatch(entry -> entry instanceof Declined each && each.key().equals(request.key()));
        return declined ? RequestEnd.DECLINED : RequestEnd.LAPSED;
    }

    private static void ask(Visitor visitor, SeatRequest request, Seats seats) {
        if (canGrant(visitor, request, seats)) {
            visitor.client().send(ToLobbyClient.seatRequest(request));
        }
    }

    private static boolean canGrant(Visitor visitor, SeatRequest request, Seats seats) {
        return seats.heldBy(visitor.key()).contains(request.mark().other());
    }
}
