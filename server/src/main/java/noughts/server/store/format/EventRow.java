package noughts.server.store.format;

import static noughts.server.store.format.RowJson.each;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.PauseCount;
import noughts.server.room.Event;
import noughts.server.room.pairing.Schedule;
import noughts.server.room.state.ArenaClock;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.FinishedMatch.ResultsEntry;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Moment;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomCounters;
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
        long entries,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int pauses,
        @Nullable MomentData moment,
        @Nullable Long finishedAt) {
    static EventRow of(Event event) {
        Moment moment = event.moment();
        Schedule schedule = event.schedule();
        ArenaClock clock = event.clock();
        return new EventRow(
                event.number(),
                event.stage(),
                schedule == null ? null : ScheduleRow.of(schedule),
                clock == null ? null : new ClockData(clock.deadline(), clock.lastHeartbeat()),
                each(event.tables(), TableData::of),
                event.counters().tables(),
                event.counters().entriesBefore(),
                event.counters().entries(),
                event.pauses().changes(),
                moment == null ? null : new MomentData(RoundRow.of(moment.round()), moment.revealed()),
                event.finishedAt());
    }

    Event event() {
        return new Event(
                number,
                stage,
                schedule == null ? null : schedule.schedule(),
                clock == null ? null : new ArenaClock(clock.deadline(), clock.seenAt()),
                each(tables, TableData::pairing),
                new RoomCounters(lastTable, entriesBefore, entries),
                new PauseCount(pauses),
                moment == null ? null : new Moment(moment.round().round(), moment.revealed()),
                finishedAt);
    }

    record MomentData(RoundRow round, boolean revealed) {}

    record ClockData(long deadline, long seenAt) {}

    record TableData(
            int number, String code, int x, int o, @Nullable List<Mark> absent) {
        static TableData of(Pairing pairing) {
            List<Mark> absent =
                    pairing.isWalkover() ? pairing.absent().stream().sorted().toList() : null;
            return new TableData(
                    pairing.number(),
                    pairing.code().value(),
                    pairing.x().number(),
                    pairing.o().number(),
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

    record PlayedData(
            TableData table,
            @Nullable Integer winner,
            MatchResult.Reason reason,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean onTime) {
        static PlayedData of(FinishedMatch match) {
            MatchResult verdict = match.result();
            return new PlayedData(
                    TableData.of(match.pairing()),
                    PlayerNumbers.of(verdict.winner()),
                    verdict.reason(),
                    verdict.onTime());
        }

        FinishedMatch finishedMatch() {
            return new FinishedMatch(table.pairing(), new MatchResult(PlayerNumbers.player(winner), reason, onTime));
        }
    }

    /** An entry of the room's history. */
    record ResultsData(List<PlayedData> matches) {
        static ResultsData of(ResultsEntry results) {
            return new ResultsData(each(results.matches(), PlayedData::of));
        }

        ResultsEntry results(long seq) {
            return new ResultsEntry(seq, each(matches, PlayedData::finishedMatch));
        }
    }
}
