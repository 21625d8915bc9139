package noughts.server.live.lobby;

import java.util.List;
import noughts.server.live.ClientSession;
import noughts.server.live.Participants;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.LobbyEntry.Declined;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Seats.SeatRequest;
import noughts.server.protocol.ToLobbyClient;
import noughts.server.protocol.ToLobbyClient.RequestEnd;

/** Sends each of a lobby's sessions the seats that it holds, and the seat requests that concern it. */
record SeatNotices(Participants<Lobby> participants, String build) {
    void sendMarks(ClientSession session, Lobby lobby) {
        session.client().send(ToLobbyClient.you(lobby.seats().heldBy(session.key()), build));
    }

    void sendOpenRequests(ClientSession session, Lobby lobby) {
        lobby.seats().requests().forEach(request -> sendRequest(session, request, lobby.seats()));
    }

    void sendChangedMarks(StateUpdate<Lobby> update) {
        Seats before = update.before().seats();
        Seats after = update.after().seats();
        if (before.equals(after)) {
            return;
        }
        for (ClientSession session : participants.sessions()) {
            if (!before.heldBy(session.key()).equals(after.heldBy(session.key()))) {
                sendMarks(session, update.after());
            }
        }
    }

    void sendChangedRequests(StateUpdate<Lobby> update) {
        List<SeatRequest> before = update.before().seats().requests();
        Seats seats = update.after().seats();
        for (SeatRequest request : before) {
            if (!seats.requests().contains(request)) {
                byte[] answer = ToLobbyClient.seatAnswer(request, endOf(request, update));
                participants.sessions().stream()
                        .filter(session -> request.key().equals(session.key()) || canGrant(session, request, seats))
                        .forEach(session -> session.client().send(answer));
            }
        }
        for (SeatRequest request : seats.requests()) {
            if (!before.contains(request)) {
                participants.sessions().forEach(session -> sendRequest(session, request, seats));
            }
        }
    }

    private static RequestEnd endOf(SeatRequest request, StateUpdate<Lobby> update) {
        if (update.after().seats().heldBy(request.key()).contains(request.mark())) {
            return RequestEnd.GRANTED;
        }
        boolean declined = update.entries().stream()
                .anyMatch(entry -> entry instanceof Declined each && each.key().equals(request.key()));
        return declined ? RequestEnd.DECLINED : RequestEnd.LAPSED;
    }

    private static void sendRequest(ClientSession session, SeatRequest request, Seats seats) {
        if (canGrant(session, request, seats)) {
            session.client().send(ToLobbyClient.seatRequest(request));
        }
    }

    private static boolean canGrant(ClientSession session, SeatRequest request, Seats seats) {
        return seats.heldBy(session.key()).contains(request.mark().other());
    }
}
