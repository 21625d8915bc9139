package noughts.server.store.format;

import static noughts.server.store.format.EventRowsV4.number;
import static noughts.server.store.format.EventRowsV4.player;
import static noughts.server.store.format.RowJson.each;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Set;
import noughts.server.room.Arena;
import noughts.server.room.Knockout;
import noughts.server.room.League;
import noughts.server.room.PlayerId;
import noughts.server.room.Schedule;
import noughts.server.room.Tie;
import noughts.server.room.Verdict;
import noughts.server.room.WinnerStays;
import org.jspecify.annotations.Nullable;

/** Stored format 4: what each of a room's formats remembers. The names are as fixed as in {@link RoomRowsV4}. */
final class ScheduleRowsV4 {
    private ScheduleRowsV4() {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    @JsonSubTypes({
        @JsonSubTypes.Type(name = "arena", value = ArenaData.class),
        @JsonSubTypes.Type(name = "league", value = LeagueData.class),
        @JsonSubTypes.Type(name = "knockout", value = KnockoutData.class),
        @JsonSubTypes.Type(name = "winnerStays", value = WinnerStaysData.class)
    })
    sealed interface ScheduleData {
        static ScheduleData of(Schedule schedule) {
            if (schedule instanceof Arena arena) {
                return new ArenaData(arena.rematchAt());
            }
            if (schedule instanceof League league) {
                return new LeagueData(each(league.fixtures(), FixtureData::of), league.walkoversAt());
            }
            if (schedule instanceof Knockout knockout) {
                return new KnockoutData(
                        each(knockout.rounds(), round -> each(round, TieData::of)),
                        knockout.stillIn().stream()
                                .map(PlayerId::number)
                                .sorted()
                                .toList());
            }
            var stays = (WinnerStays) schedule;
            return new WinnerStaysData(each(stays.line(), PlayerId::number), number(stays.champion()), stays.streak());
        }

        Schedule schedule();
    }

    record ArenaData(@Nullable Long rematchAt) implements ScheduleData {
        @Override
        public Schedule schedule() {
            return new Arena(rematchAt);
        }
    }

    /** Older rows also say who has been given fixtures, which follows from the rest. */
    @JsonIgnoreProperties("entered")
    record LeagueData(List<FixtureData> fixtures, @Nullable Long walkoversAt) implements ScheduleData {
        @Override
        public Schedule schedule() {
            return new League(each(fixtures, FixtureData::fixture), walkoversAt);
        }
    }

    record KnockoutData(List<List<TieData>> rounds, List<Integer> stillIn) implements ScheduleData {
        @Override
        public Schedule schedule() {
            return new Knockout(
                    each(rounds, round -> each(round, TieData::tie)), Set.copyOf(each(stillIn, PlayerId::new)));
        }
    }

    record WinnerStaysData(List<Integer> line, @Nullable Integer champion, int streak) implements ScheduleData {
        @Override
        public Schedule schedule() {
            return new WinnerStays(each(line, PlayerId::new), player(champion), streak);
        }
    }

    record FixtureData(int x, int o) {
        static FixtureData of(League.Fixture fixture) {
            return new FixtureData(fixture.x().number(), fixture.o().number());
        }

        League.Fixture fixture() {
            return new League.Fixture(new PlayerId(x), new PlayerId(o));
        }
    }

    record TieData(
            @Nullable Integer first,
            @Nullable Integer second,
            @Nullable Integer winner,
            Verdict.@Nullable Reason reason) {
        static TieData of(Tie tie) {
            Verdict verdict = tie.verdict();
            return new TieData(
                    number(tie.first()),
                    number(tie.second()),
                    verdict == null ? null : number(verdict.winner()),
                    verdict == null ? null : verdict.reason());
        }

        Tie tie() {
            return new Tie(player(first), player(second), reason == null ? null : new Verdict(player(winner), reason));
        }
    }
}
