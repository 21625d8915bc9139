package noughts.server.web.socket;

import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.Client;
import noughts.server.live.Client.FrameListener;
import noughts.server.live.LiveEntities;
import noughts.server.live.seek.Matchmaker;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.FromSeeker;
import noughts.server.web.limits.Limits;
import org.jspecify.annotations.Nullable;

/** What a socket's URL connects it to. */
sealed interface SocketTarget {
    /** Joins the target after a valid first message. A refusal here closes the socket. */
    interface Arrival {
        FrameListener enter(Client client, Limits.AddressLimits addressLimits) throws Refusal;
    }

    /** Reads a socket's first message. After a refusal here the client may try again. */
    Arrival read(String frame) throws Refusal;

    /**
     * A lobby or a room.
     *
     * @param code null if the URL has no well-formed code
     */
    record LobbyOrRoom(
            LiveEntities<?, ?> entities, @Nullable Code code) implements SocketTarget {
        @Override
        public Arrival read(String frame) throws Refusal {
            Key key = FromClient.hello(frame);
            return (client, addressLimits) -> {
                if (code == null) {
                    throw Refusal.lobbyNotFound();
                }
                return entities.openSession(code, key, client);
            };
        }
    }

    /** The queue for a stranger. */
    record StrangerQueue(Matchmaker matchmaker) implements SocketTarget {
        @Override
        public Arrival read(String frame) throws Refusal {
            FromSeeker.Seek seek = FromSeeker.first(frame);
            return (client, addressLimits) -> {
                addressLimits.takeSeek();
                return matchmaker.arrive(seek, client);
            };
        }
    }
}
