package noughts.server.live;

import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.engine.Mark;
import noughts.server.lobby.Command;
import noughts.server.lobby.Key;
import noughts.server.lobby.Refusal;
import noughts.server.protocol.ToClient;
import org.jspecify.annotations.Nullable;

/** A socket that has said hello to a lobby. Its messages are answered in order. */
public final class Visitor {
    /** More than a rate-limited socket can send in one burst. */
    private static final int MOST_WAITING = 256;

    private static final byte[] PONG = ToClient.pong();

    final Client client;
    final @Nullable Key key;

    // These belong to the lobby's steps.
    Set<Mark> marks = Set.of();
    boolean admitted;
    /** It was told {@code unavailable}, and only a state can tell it what became of its command. */
    boolean awaitsState;

    private final LiveLobby lobby;
    private final AtomicInteger waiting = new AtomicInteger();
    private volatile boolean left;

    Visitor(LiveLobby lobby, Client client, @Nullable Key key) {
        this.lobby = lobby;
        this.client = client;
        this.key = key;
    }

    public boolean hasKey() {
        return key != null;
    }

    public void send(Command command) {
        queue(() -> lobby.act(this, command));
    }

    public void ping() {
        queue(() -> {
            client.send(PONG);
            return StepQueue.DONE;
        });
    }

    /** To be called once, when the socket has closed. */
    public void leave() {
        left = true;
        lobby.leave(this);
    }

    /** Whether it closed before its turn to be greeted, with nothing to say. */
    boolean cameAndWent() {
        return left && waiting.get() == 0;
    }

    private void queue(StepQueue.Step step) {
        if (waiting.incrementAndGet() > MOST_WAITING || lobby.isSwamped()) {
            waiting.decrementAndGet();
            client.refuse(Refusal.Reason.UNAVAILABLE.because("too many messages are waiting; try again shortly"));
            return;
        }
        lobby.add(() -> {
            waiting.decrementAndGet();
            return admitted ? step.start() : StepQueue.DONE;
        });
    }
}
