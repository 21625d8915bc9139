package noughts.server.live.seek;

import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.Client;
import noughts.server.live.FrameListener;
import noughts.server.live.allowance.Allowance;
import noughts.server.protocol.FromSeeker;
import noughts.server.protocol.FromSeeker.Seek;
import noughts.server.protocol.ToClient;
import noughts.server.protocol.ToSeeker;
import org.jspecify.annotations.Nullable;

/** A socket that seeks an opponent, and what it has been told. All but its conversation is for the matchmaker's thread. */
final class Seeker implements FrameListener {
    /** A socket that stays open and never comes would otherwise waste one newcomer's time after another. */
    private static final int MOST_NO_SHOWS = 3;

    private final Seek seek;
    private final Client client;
    private final Runnable onChange;
    private volatile boolean done;
    private boolean welcomed;
    private int pongsOwed;

    private long place;
    private boolean issued;
    private boolean listed;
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
        pongsOwed++;
        payPongs();
    }

    @Override
    public boolean isWatchedClosely() {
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

    boolean isThere() {
        return !done && !client.isSilent();
    }

    boolean isWaiting() {
        return isThere() && lobby == null;
    }

    /** Whether it has closed, or has nothing more to hear. */
    boolean isDone() {
        return done;
    }

    /** Whether its {@code seek} has been stored. */
    boolean isIssued() {
        return issued;
    }

    /** Whether the queue may have a ticket for it. */
    boolean isListed() {
        return listed;
    }

    void listed(boolean mayHaveTicket) {
        listed = mayHaveTicket;
    }

    boolean knows(Code code) {
        return code.equals(lobby);
    }

    void tellIssued() {
        issued = true;
        client.send(ToSeeker.seeking());
    }

    /** Says nothing unless it had been given a lobby. */
    void tellWaiting(long at, boolean neverCame) {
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

    void tellMatched(Code code) {
        if (lobby != null && !knows(code)) {
            // Another node has taken this key through the queue since.
            client.send(ToSeeker.seeking());
        }
        if (!knows(code)) {
            lobby = code;
            client.send(ToSeeker.matched(code));
        }
    }

    /** Its match has begun. The socket may stay open, and is no longer looked after. */
    void finish() {
        done = true;
    }

    void dismiss(Refusal refusal) {
        done = true;
        client.dismiss(refusal);
    }

    /** A pong follows all that the {@code seek} before it led to. */
    synchronized void welcome() {
        welcomed = true;
        payPongs();
    }

    private void payPongs() {
        for (; welcomed && pongsOwed > 0; pongsOwed--) {
            client.send(ToClient.pong());
        }
    }
}
