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
import noughts.server.store.Encoded;
import noughts.server.store.format.ScheduleRowsV4.ScheduleData;
import org.jspecify.annotations.Nullable;

/** Stored format 4: a room's event, its tables and their results. The names are as fixed as in {@link RoomRowsV4}. */
final class EventRowsV4 {
    private EventRowsV4() {}

    static Encoded write(Results results) {
        return RoomRowsV4.JSON.encode(new ResultsData(each(results.matches(), PlayedData::of)));
    }

    static Results results(long seq, Encoded content) {
        return new Results(
                seq, each(RoomRowsV4.JSON.decode(content, ResultsData.class).matches(), PlayedData::played));
    }

    static @Nullable Integer number(@Nullable PlayerId player) {
        return player == null ? null : player.number();
    }

    static @Nullable PlayerId player(@Nullable Integer number) {
        return number == null ? null : new PlayerId(number);
    }

    record EventData(
            int number,
            Event.Stage stage,
            @Nullable ScheduleData schedule,
            @Nullable ClockData clock,
            List<TableData> tables,
            int lastTable,
            long entriesBefore,
            long entries) {
        static EventData of(Event event) {
            Schedule schedule = event.schedule();
            ArenaClock clock = event.clock();
            return new EventData(
                    event.number(),
                    event.stage(),
                    schedule == null ? null : ScheduleData.of(schedule),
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
            return new PlayedData(TableData.of(match.pairing()), number(verdict.winner()), verdict.reason());
        }

        Played played() {
            return new Played(table.pairing(), new Verdict(player(winner), reason));
        }
    }

    record ResultsData(List<PlayedData> matches) {}
}
