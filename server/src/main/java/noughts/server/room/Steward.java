package noughts.server.room;
import noughts.engine.Mark;

import java.util.ArrayList;
import java.util.List;
import noughts.server.common.Change;

/** Moves a running event on by one step: results first, then new tables, then the end if it has come. */
record Steward(Room room, RoomMoment moment) {
    Change<Room> advance(List<TableOutcome> outcomes) {
        Event event = room.event();
        Schedule schedule = event.schedule();
        if (schedule == null || event.phase() != RoomPhase.RUNNING) {
            return Change.to(room);
        }
        var hall = new Hall(room.roster(), event.tables(), event.ledger(), room::tableCode, moment);
        var recorded = new ArrayList<Played>();
        for (TableOutcome outcome : outcomes) {
            hall.close(outcome, table -> resultOf(table, outcome)).ifPresent(recorded::add);
        }
        for (Played match : recorded) {
            schedule = schedule.after(match);
        }
        schedule = schedule.updated(hall);

        ArenaClock clock = event.clock() == null ? null : event.clock().at(moment.now());
        boolean over = schedule.isOver() || (clock != null && clock.msLeft() == 0);
        if (event.stage() == Event.Stage.PAIRING && !over) {
            schedule = schedule.pair(hall);
        } else {
            schedule.giveLeaversWalkovers(hall);
        }

        Ledger ledger = recorded.isEmpty() ? hall.ledger() : hall.ledger().plusEntry();
        Event next = event.with(schedule).withClock(clock).withTables(hall.tables(), ledger);
        return new Change<>(
                room.with(room.roster().withPlayers(hall.players())).with(wrapUp(next, over || ledger.isFull())),
                recorded.isEmpty() ? null : new Results(ledger.entries(), List.copyOf(recorded)));
    }

    private static Event wrapUp(Event event, boolean over) {
        if (!over && !event.isEnding()) {
            return event;
        }
        if (event.tables().isEmpty()) {
            return event.stopped(Event.Stage.FINISHED);
        }
        return event.isEnding() ? event : event.stopped(Event.Stage.ENDING);
    }

    private Verdict resultOf(Pairing table, TableOutcome outcome) {
        Mark winner = outcome.winner();
        var verdict = new Verdict(winner == null ? null : table.player(winner), outcome.reason());
        // A knockout that goes on needs a winner even from a table that the host has deleted.
        boolean deleted = !verdict.counts() && room.event().stage() != Event.Stage.CANCELLING;
        if ((verdict.isDraw() || deleted) && room.settings().format() == RoomFormat.KNOCKOUT) {
            boolean heads = Lots.LEVEL_MATCH.draw(room.seed(), table.number()).nextBoolean();
            return new Verdict(heads ? table.x() : table.o(), Verdict.Reason.LOT);
        }
        return verdict;
    }

}
