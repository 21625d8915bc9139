package noughts.server.room;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.Mark;
import noughts.server.common.Change;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.pairing.Schedule;
import noughts.server.room.pairing.TableAllocator;
import noughts.server.room.state.ArenaClock;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.FinishedMatch.ResultsEntry;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.RandomDraws;
import noughts.server.room.state.RoomContext;
import noughts.server.room.state.RoomCounters;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.TableOutcome;

/** Advances a running event: it records results, then opens new tables, and then ends the event if it is over. */
record EventAdvancer(Room room, RoomContext context) {
    Change<Room> advance(List<TableOutcome> outcomes) {
        Event event = room.event();
        Schedule schedule = event.schedule();
        if (schedule == null || event.phase() != RoomPhase.RUNNING) {
            return Change.to(room);
        }
        var allocator = new TableAllocator(room.roster(), event.tables(), event.counters(), room::tableCode, context);
        var recorded = new ArrayList<FinishedMatch>();
        for (TableOutcome outcome : outcomes) {
            allocator.close(outcome, pairing -> resultOf(pairing, outcome)).ifPresent(recorded::add);
        }
        for (FinishedMatch match : recorded) {
            schedule = schedule.withResult(match);
        }
        schedule = schedule.withCurrentPlayers(allocator);

        ArenaClock clock = event.clock() == null || event.isPaused()
                ? event.clock()
                : event.clock().at(context.now());
        boolean over = schedule.isOver() || (clock != null && clock.msLeft() == 0);
        if (event.stage() != Event.Stage.PAIRING || over) {
            schedule.giveLeaversWalkovers(allocator);
        } else if (!event.isPaused()) {
            schedule = schedule.pair(allocator);
        }

        RoomCounters counters =
                recorded.isEmpty() ? allocator.counters() : allocator.counters().plusEntry();
        Event next = event.with(schedule).withClock(clock).withTables(allocator.tables(), counters);
        return new Change<>(
                room.with(room.roster().withPlayers(allocator.players()))
                        .with(endIfOver(next, over || counters.isFull())),
                recorded.isEmpty() ? null : new ResultsEntry(counters.entries(), List.copyOf(recorded)));
    }

    private Event endIfOver(Event event, boolean over) {
        if (!over && !event.isEnding()) {
            return event;
        }
        if (event.tables().isEmpty()) {
            return event.finished(context.now());
        }
        return event.isEnding() ? event : event.stopped(Event.Stage.ENDING);
    }

    private MatchResult resultOf(Pairing pairing, TableOutcome outcome) {
        Mark winner = outcome.winner();
        var result =
                new MatchResult(winner == null ? null : pairing.player(winner), outcome.reason(), outcome.onTime());
        // A knockout needs a winner even from a table that a moderator has deleted, unless the event is being
        // cancelled.
        boolean deleted = !result.counts() && room.event().stage() != Event.Stage.CANCELLING;
        if ((result.isDraw() || deleted) && room.settings().format() == RoomFormat.KNOCKOUT) {
            boolean xWins = RandomDraws.TIED_MATCH_WINNER
                    .draw(room.seed(), pairing.number())
                    .nextBoolean();
            return new MatchResult(xWins ? pairing.x() : pairing.o(), MatchResult.Reason.LOT);
        }
        return result;
    }
}
