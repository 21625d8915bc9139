package noughts.server.store.format;

import static noughts.server.store.format.RowJson.each;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Set;
import noughts.server.room.pairing.Arena;
import noughts.server.room.pairing.Knockout;
import noughts.server.room.pairing.Knockout.BracketTie;
import noughts.server.room.pairing.League;
import noughts.server.room.pairing.Schedule;
import noughts.server.room.pairing.WinnerStays;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.PlayerId;
import org.jspecify.annotations.Nullable;

/** What each of a room's formats remembers, as it is stored. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
@JsonSubTypes({
    @JsonSubTypes.Type(name = "arena", value = ScheduleRow.ArenaData.class),
    @JsonSubTypes.Type(name = "league", value = ScheduleRow.LeagueData.class),
    @JsonSubTypes.Type(name = "knockout", value = ScheduleRow.KnockoutData.class),
    @JsonSubTypes.Type(name = "winnerStays", value = ScheduleRow.WinnerStaysData.class)
})
sealed interface ScheduleRow {
    static ScheduleRow of(Schedule schedule) {
        if (schedule instanceof Arena arena) {
            return new ArenaData(arena.rematchAt());
        }
        if (schedule instanceof League league) {
            return new LeagueData(each(league.fixtures(), FixtureData::of), league.walkoversAt());
        }
        if (schedule instanceof Knockout knockout) {
            return new KnockoutData(
                    each(knockout.rounds(), round -> each(round, TieData::of)),
                    knockout.stillIn().stream().map(PlayerId::number).sorted().toList());
        }
        var stays = (WinnerStays) schedule;
        return new WinnerStaysData(
                each(stays.queue(), PlayerId::number), PlayerNumbers.of(stays.champion()), stays.streak());
    }

    Schedule schedule();

    record ArenaData(@Nullable Long rematchAt) implements ScheduleRow {
        @Override
        public Schedule schedule() {
            return new Arena(rematchAt);
        }
    }

    record LeagueData(List<FixtureData> fixtures, @Nullable Long walkoversAt) implements ScheduleRow {
        @Override
        public Schedule schedule() {
            return new League(each(fixtures, FixtureData::fixture), walkoversAt);
        }
    }

    record KnockoutData(List<List<TieData>> rounds, List<Integer> stillIn) implements ScheduleRow {
        @Override
        public Schedule schedule() {
            return new Knockout(
                    each(rounds, round -> each(round, TieData::tie)), Set.copyOf(each(stillIn, PlayerId::new)));
        }
    }

    record WinnerStaysData(List<Integer> line, @Nullable Integer champion, int streak) implements ScheduleRow {
        @Override
        public Schedule schedule() {
            return new WinnerStays(each(line, PlayerId::new), PlayerNumbers.player(champion), streak);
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
            MatchResult.@Nullable Reason reason,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean onTime) {
        static TieData of(BracketTie tie) {
            MatchResult verdict = tie.result();
            return new TieData(
                    PlayerNumbers.of(tie.first()),
                    PlayerNumbers.of(tie.second()),
                    verdict == null ? null : PlayerNumbers.of(verdict.winner()),
                    verdict == null ? null : verdict.reason(),
                    verdict != null && verdict.onTime());
        }

        BracketTie tie() {
            return new BracketTie(
                    PlayerNumbers.player(first),
                    PlayerNumbers.player(second),
                    reason == null ? null : new MatchResult(PlayerNumbers.player(winner), reason, onTime));
        }
    }
}
