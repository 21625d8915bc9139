package noughts.server.room;

import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import noughts.server.common.Code;
import noughts.server.common.PauseCount;
import noughts.server.room.pairing.Knockout;
import noughts.server.room.pairing.League;
import noughts.server.room.pairing.Schedule;
import noughts.server.room.state.ArenaClock;
import noughts.server.room.state.Moment;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomContext;
import noughts.server.room.state.RoomCounters;
import org.jspecify.annotations.Nullable;

/**
 * One competition in a room, from joining to the final standings. A room can hold several in turn.
 *
 * @param schedule null until it starts
 * @param clock null unless it is an arena that is still pairing
 * @param tables the open tables, which are those whose results aren't recorded yet, oldest first
 * @param moment what the organiser shows on the big screen, if anything
 * @param finishedAt null until it has finished
 */
public record Event(
        int number,
        Stage stage,
        @Nullable Schedule schedule,
        @Nullable ArenaClock clock,
        List<Pairing> tables,
        RoomCounters counters,
        PauseCount pauses,
        @Nullable Moment moment,
        @Nullable Long finishedAt) {
    static final Event FIRST = open(1, new RoomCounters(0, 0, 0));

    private static Event open(int number, RoomCounters counters) {
        return new Event(number, Stage.OPEN, null, null, List.of(), counters, PauseCount.NEVER, null, null);
    }

    /** How far the event has got. Clients see only the coarser {@link RoomPhase}. */
    public enum Stage {
        /** Players are joining, and the event has not started. */
        OPEN,
        /** The event is running, and free players are given new tables. */
        PAIRING,
        /** Nobody else is paired, and the open tables are played to the end. */
        ENDING,
        /** Nobody else is paired, and the open tables are cancelled. */
        CANCELLING,
        FINISHED
    }

    public RoomPhase phase() {
        return switch (stage) {
            case OPEN -> RoomPhase.OPEN;
            case PAIRING, ENDING, CANCELLING -> RoomPhase.RUNNING;
            case FINISHED -> RoomPhase.FINISHED;
        };
    }

    /** Whether it is running only until the open tables finish. */
    public boolean isEnding() {
        return stage == Stage.ENDING || stage == Stage.CANCELLING;
    }

    public boolean isPaused() {
        return pauses.isPaused();
    }

    /** Whether this table's result is still to be recorded. */
    public boolean hasOpenTable(Code table) {
        return tables.stream().anyMatch(pairing -> pairing.code().equals(table));
    }

    boolean isAtTable(PlayerId player) {
        return tables.stream().anyMatch(pairing -> pairing.hasPlayer(player));
    }

    /** Tests whether a player has had a match in this event, has one now or is in its bracket. */
    Predicate<Player> tookPart() {
        var involved = new HashSet<PlayerId>();
        tables.forEach(pairing -> involved.addAll(List.of(pairing.x(), pairing.o())));
        if (schedule instanceof Knockout knockout) {
            involved.addAll(knockout.roundsReached().keySet());
        }
        return player -> player.card().last() != null || involved.contains(player.id());
    }

    Event started(Schedule first, @Nullable ArenaClock time) {
        return new Event(number, Stage.PAIRING, first, time, tables, counters, pauses, null, null);
    }

    Event stopped(Stage how) {
        return new Event(number, how, schedule, null, tables, counters, pauses, moment, null);
    }

    Event finished(long now) {
        return new Event(number, Stage.FINISHED, schedule, null, tables, counters, pauses.with(false), moment, now);
    }

    Event next() {
        return open(number + 1, counters.forNextEvent());
    }

    Event paused(long now) {
        return withClock(clock == null ? null : clock.at(now)).with(pauses.with(true));
    }

    /** Goes on after a pause or an interruption. An arena loses no time, and a league's wait starts again. */
    Event resumed(RoomContext context) {
        Event resumed =
                withClock(clock == null ? null : clock.resumedAt(context.now())).with(pauses.with(false));
        return stage == Stage.PAIRING && schedule instanceof League league
                ? resumed.with(league.resumed(context))
                : resumed;
    }

    private Event with(PauseCount changed) {
        return new Event(number, stage, schedule, clock, tables, counters, changed, moment, finishedAt);
    }

    Event with(Schedule changed) {
        return new Event(number, stage, changed, clock, tables, counters, pauses, moment, finishedAt);
    }

    Event withMoment(@Nullable Moment changed) {
        return new Event(number, stage, schedule, clock, tables, counters, pauses, changed, finishedAt);
    }

    Event withClock(@Nullable ArenaClock changed) {
        return new Event(number, stage, schedule, changed, tables, counters, pauses, moment, finishedAt);
    }

    Event withTables(List<Pairing> open, RoomCounters used) {
        return new Event(number, stage, schedule, clock, open, used, pauses, moment, finishedAt);
    }

    public enum RoomPhase {
        OPEN,
        RUNNING,
        FINISHED
    }
}
