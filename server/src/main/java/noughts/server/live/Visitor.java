package noughts.server.live;

import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.engine.Mark;
import noughts.server.lobby.Command;
import noughts.server.lobby.Key;
import noughts.server.lobby.Refusal;
import noughts.server.lobby.Remark;
import noughts.server.protocol.ToClient;
import org.jspecify.annotations.Nullable;

/** A socket that has said hello to a lobby. Its messages are answered in order. */
public final class Visitor {
    /** More than a rate-limited socket can send in one burst. */
    private static final int MOST_WAITING = 256;

    /** The page sends a ping after each command. */
    private static final int LITTLE_WAITING = 2;
    /** A waiting step without its text. */
    private static final int STEP_BYTES = 256;

    private static final byte[] PONG = ToClient.pong();

    final Client client;
    final @Nullable Key key;

    // Only the lobby's steps write these.
    volatile Set<Mark> marks = Set.of();
    boolean admitted;
    /** It was told {@code unavailable}, and only a state can tell it what became of its command. */
    boolean awaitsState;

    private final LiveLobby lobby;
    private final Backlog backlog;
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicBoolean stateIsComing = new AtomicBoolean();
    private volatile boolean left;

    Visitor(LiveLobby lobby, Backlog backlog, Client client, @Nullable Key key) {
        this.lobby = lobby;
        this.backlog = backlog;
        this.client = client;
        this.key = key;
    }

    public boolean hasKey() {
        return key != null;
    }

    /** Whether it holds a seat in a round that is being played. */
    public boolean isPlaying() {
        return lobby.isPlaying() && !marks.isEmpty();
    }

    public void send(Command command) {
        int textBytes = command instanceof Command.Say say && say.remark() instanceof Remark.Words words
                ? Character.BYTES * words.text().length()
                : 0;
        if (!queue(STEP_BYTES + textBytes, () -> lobby.act(this, command))) {
            followRefusalWithState();
        }
    }

    public void ping() {
        queue(STEP_BYTES, () -> {
            client.send(PONG);
            return StepQueue.DONE;
        });
    }

    /** To be called whenever {@link Client#isSilent} changes. */
    public void silenceChanged() {
        lobby.recount(this);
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

    static Refusal tooManyWaiting() {
        return Refusal.Reason.UNAVAILABLE.because("too many messages are waiting; try again shortly");
    }

    /** Adds a step or refuses it, and returns which. */
    private boolean queue(int bytes, StepQueue.Step step) {
        int ahead = waiting.getAndIncrement();
        if (ahead >= MOST_WAITING || lobby.isSwamped() || !backlog.take(bytes, ahead < LITTLE_WAITING)) {
            waiting.decrementAndGet();
            client.refuse(tooManyWaiting());
            return false;
        }
        lobby.add(() -> {
            waiting.decrementAndGet();
            backlog.giveBack(bytes);
            return admitted ? step.start() : StepQueue.DONE;
        });
        return true;
    }

    /** Clients wait for a state after {@code unavailable}. One answers all the refusals before it. */
    private void followRefusalWithState() {
        if (stateIsComing.compareAndSet(false, true)) {
            lobby.add(() -> {
                stateIsComing.set(false);
                lobby.settle(this);
                return StepQueue.DONE;
            });
        }
    }
}
