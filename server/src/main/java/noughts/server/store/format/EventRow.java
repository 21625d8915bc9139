package noughts.server.store.format;

import static noughts.server.store.format.RowJson.each;

import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.room.ArenaClock;
import noughts.server.room.Event;
import noughts.server.room.Ledger;
import noughts.server.room.Pairing;
import noughts.server.room.Played;
import noughts.server.room.PlayerId;
import noughts.server.room.Results;
import noughts.server.room.Schedule;
import noughts.server.room.Verdict;
import org.jspecify.annotations.Nullable;

/** A room's event as it is stored, with its tables and their results. */
record EventRow(
        int number,
        Event.Stage stage,
        @Nullable ScheduleRow schedule,
        @Nullable ClockData clock,
        List<TableData> tables,
        int lastTable,
        long entriesBefore,
        long entries) {
    static EventRow of(Event event) {
        Schedule schedule = event.schedule();
        ArenaClock clock = event.clock();
        return new EventRow(
                event.number(),
                event.stage(),
                schedule == null ? null : ScheduleRow.of(schedule),
                clock == null ? null : new ClockData(clock.deadline(), clock.seenAt()),
                each(event.tables(), TableData::of),
                event.ledger().tables(),
                event.ledger().entriesBefore(),
                event.ledger().entries());
    }

    Event event() {
        return new Event(
                number,
                stage,
                schedule == null ? null : schedule.schedule(),
                clock == null ? null : new ArenaClock(clock.deadline(), clock.seenAt()),
                each(tables, TableData::pairing),
                new Ledger(lastTable, entriesBefore, entries));
    }

    record ClockData(long deadline, long seenAt) {}

    record TableData(
            int number, String code, int x, int o, @Nullable List<Mark> absent) {
        static TableData of(Pairing table) {
            List<Mark> absent =
                    table.isWalkover() ? table.absent().stream().sorted().toList() : null;
            return new TableData(
                    table.number(),
                    table.table().value(),
                    table.x().number(),
                    table.o().number(),
                    absent);
        }

        Pairing pairing() {
            return new Pairing(
                    number,
                    new Code(code),
                    new PlayerId(x),
                    new PlayerId(o),
                    absent == null ? Set.of() : Set.copyOf(absent));
        }
    }

    record PlayedData(TableData table, @Nullable Integer winner, Verdict.Reason reason) {
        static PlayedData of(Played match) {
            Verdict verdict = match.verdict();
            return new PlayedData(TableData.of(match.pairing()), PlayerNumbers.of(verdict.winner()), verdict.reason());
        }

        Played played() {
            return new Played(table.pairing(), new Verdict(PlayerNumbers.player(winner), reason));
        }
    }

    /** An entry of the room's history. */
    record ResultsData(List<PlayedData> matches) {
        static ResultsData of(Results results) {
            return new ResultsData(each(results.matches(), PlayedData::of));
        }

        Results results(long seq) {
            return new Results(seq, each(matches, PlayedData::played));
        }
    }
}
