package noughts.server.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Notice;
import noughts.server.lobby.input.DueAction;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;

/** Decides what a change in a lobby pushes to a player who doesn't have it open. */
public final class Notices {
    /** A phone that has lost its signal counts as online for up to half of this. */
    private static final long RECHECK_MS = 60_000;

    private static final long AFTER_BREAK_MS = DueAction.NextRound.AFTER_MS + 1000;

    private Notices() {}

    /** A notice for a player who is online is delayed, and is sent only if they have gone by then without acting. */
    public static List<Notice> between(Lobby before, Lobby after, Set<Mark> online) {
        var notices = new ArrayList<Notice>(0);
        if (after.rules().opponent() == Rules.Opponent.FRIEND) {
            for (Mark seat : Mark.values()) {
                noticeFor(seat, before, after, online.contains(seat)).ifPresent(notices::add);
            }
        }
        return notices;
    }

    /** Whether a stored notice is still worth sending. */
    public static boolean stillHolds(Notice.Kind kind, Mark seat, Lobby lobby) {
        if (lobby.phase() == Phase.WAITING || lobby.seats().taken(seat).left()) {
            return false;
        }
        return switch (kind) {
            case JOINED -> lobby.isUnplayed();
            case TURN -> lobby.owesMove(seat);
            case OVER -> lobby.phase() == Phase.MATCH_OVER;
        };
    }

    private static Optional<Notice> noticeFor(Mark seat, Lobby before, Lobby after, boolean isOnline) {
        if (before.phase() == Phase.WAITING) {
            return after.phase() != Phase.WAITING && seat == after.creator()
                    ? Optional.of(new Notice(seat, Notice.Kind.JOINED, isOnline ? RECHECK_MS : 0))
                    : Optional.empty();
        }
        // A notice for an online player would cost a live game a write for every move.
        // And whoever sees a match end needs no reminder.
        if (isOnline && (!after.rules().isSlow() || after.phase() == Phase.MATCH_OVER)) {
            return Optional.empty();
        }
        if (after.phase() == Phase.MATCH_OVER && before.phase() != Phase.MATCH_OVER) {
            return Optional.of(new Notice(seat, Notice.Kind.OVER, 0));
        }
        boolean roundEnded = before.phase() == Phase.PLAYING && after.phase() == Phase.ROUND_OVER;
        if (after.owesMove(seat) && (roundEnded || !before.owesMove(seat))) {
            long delayMs = roundEnded ? AFTER_BREAK_MS : RECHECK_MS;
            return Optional.of(new Notice(seat, Notice.Kind.TURN, isOnline ? delayMs : 0));
        }
        return Optional.empty();
    }
}
