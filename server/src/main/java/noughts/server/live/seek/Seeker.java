package noughts.server.live.seek;

import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.Client;
import noughts.server.live.Client.FrameListener;
import noughts.server.live.allowance.Allowance;
import noughts.server.protocol.FromSeeker;
import noughts.server.protocol.FromSeeker.Seek;
import noughts.server.protocol.ToClient;
import noughts.server.protocol.ToSeeker;
import org.jspecify.annotations.Nullable;

/**
 * A socket that seeks an opponent, and what it has been sent. Only the {@link FrameListener} methods are called outside
 * the matchmaker's thread.
 */
final class Seeker implements FrameListener {
    /** A socket that stays open and never comes would otherwise waste one newcomer's time after another. */
    private static final int MOST_NO_SHOWS = 3;

    private final Seek seek;
    private final Client client;
    private final Runnable onChange;
    private volatile boolean done;
    private boolean pongsAllowed;
    private int pendingPongs;

    private long place;
    private boolean issued;
    private boolean mayHaveTicket;
    private volatile @Nullable Code lobby;
    private int noShows;

    Seeker(Seek seek, long place, Client client, Runnable onChange) {
        this.seek = seek;
        this.place = place;
        this.client = client;
        this.onChange = onChange;
    }

    @Override
    public synchronized void receive(String frame) throws Refusal {
        FromSeeker.requirePing(frame);
        pendingPongs++;
        sendPendingPongs();
    }

    @Override
    public boolean isPingedOften() {
        return !done;
    }

    @Override
    public void silenceChanged() {
        onChange.run();
    }

    @Override
    public void leave() {
        done = true;
        onChange.run();
    }

    Key key() {
        return seek.key();
    }

    Allowance allowance() {
        return client.allowance();
    }

    Variant variant() {
        return seek.variant();
    }

    /** Its place when its ticket was last seen, which it gets back after a silence. */
    long place() {
        return place;
    }

    boolean isConnected() {
        return !done && !client.isSilent();
    }

    boolean isWaiting() {
        return isConnected() && lobby == null;
    }

    /** Whether it has closed, been refused or begun its match. */
    boolean isDone() {
        return done;
    }

    /** Whether its {@code seek} has been stored. */
    boolean isIssued() {
        return issued;
    }

    boolean mayHaveTicket() {
        return mayHaveTicket;
    }

    void setMayHaveTicket(boolean mayHaveTicket) {
        this.mayHaveTicket = mayHaveTicket;
    }

    boolean isMatchedTo(Code code) {
        return code.equals(lobby);
    }

    void markIssued() {
        issued = true;
        client.send(ToSeeker.seeking());
    }

    /** Records its place. If it had a lobby, it is also told that it is seeking again. */
    void markWaiting(long at, boolean neverCame) {
        place = at;
        if (lobby == null) {
            return;
        }
        lobby = null;
        if (neverCame && ++noShows == MOST_NO_SHOWS) {
            dismiss(Refusal.Reason.NOT_ALLOWED.because("this key was matched " + noShows + " times and never came"));
        } else {
            client.send(ToSeeker.seeking());
        }
    }

    void markMatched(Code code) {
        if (lobby != null && !isMatchedTo(code)) {
            // Another node has put this key back in the queue and matched it again.
            client.send(ToSeeker.seeking());
        }
        if (!isMatchedTo(code)) {
            lobby = code;
            client.send(ToSeeker.matched(code));
        }
    }

    /** Its match has begun. The socket may stay open, but the matchmaker drops it. */
    void finish() {
        done = true;
    }

    void dismiss(Refusal refusal) {
        done = true;
        client.dismiss(refusal);
    }

    /** Pongs are held back until now, so that they come after every answer to the {@code seek}. */
    synchronized void allowPongs() {
        pongsAllowed = true;
        sendPendingPongs();
    }

    private void sendPendingPongs() {
        for (; pongsAllowed && pendingPongs > 0; pendingPongs--) {
            client.send(ToClient.pong());
        }
    }
}
