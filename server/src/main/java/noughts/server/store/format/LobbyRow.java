package noughts.server.store.format;

import static java.util.Objects.requireNonNullElse;
import static noughts.server.store.format.RowJson.each;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Set;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Match;
import noughts.engine.Score;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.PauseCount;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.Arrangement;
import noughts.server.lobby.state.Clock;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Seats.SeatRequest;
import noughts.server.lobby.state.Series;
import noughts.server.lobby.state.Tally;
import noughts.server.lobby.state.Turn;
import noughts.server.lobby.state.Turn.Offer;
import noughts.server.lobby.state.Turn.Proposal;
import org.jspecify.annotations.Nullable;

/** A lobby as it is stored. {@link RowJson} says how its fields may change. */
record LobbyRow(
        long seed,
        long version,
        Mark host,
        RulesData rules,
        @Nullable SeatData x,
        @Nullable SeatData o,
        List<RequestData> requests,
        @Nullable SeriesData series,
        TurnData turn,
        @Nullable ProposalData proposal,
        boolean clockStarted,
        @Nullable Long deadline,
        long chatLines,
        @Nullable ArrangementData arrangement,
        @Nullable Language language) {
    static LobbyRow of(Lobby lobby) {
        Seats seats = lobby.seats();
        Series series = lobby.series();
        Proposal proposal = lobby.turn().proposal();
        Arrangement arrangement = lobby.arrangement();
        return new LobbyRow(
                lobby.seed(),
                lobby.version(),
                lobby.creator(),
                RulesData.of(lobby.rules()),
                SeatData.of(seats.x()),
                SeatData.of(seats.o()),
                each(seats.requests(), RequestData::of),
                series == null ? null : SeriesData.of(series, lobby.rules().matchFormat()),
                TurnData.of(lobby.turn()),
                proposal == null ? null : ProposalData.of(proposal),
                lobby.clock().started(),
                lobby.clock().deadline(),
                lobby.chatCount(),
                arrangement == null ? null : ArrangementData.of(arrangement),
                lobby.language() == Language.EN ? null : lobby.language());
    }

    Lobby lobby(Code code) {
        Rules agreed = rules.rules();
        return new Lobby(
                code,
                seed,
                version,
                host,
                agreed,
                new Seats(
                        x == null ? null : x.seat(), o == null ? null : o.seat(), each(requests, RequestData::request)),
                series == null ? null : series.series(agreed.matchFormat()),
                turn.turn().withProposal(proposal == null ? null : proposal.proposal()),
                new Clock(clockStarted, deadline),
                chatLines,
                arrangement == null ? null : arrangement.arrangement(),
                requireNonNullElse(language, Language.EN));
    }

    record RulesData(
            Rules.Opponent opponent,
            MatchFormatRow format,
            int turnSeconds,
            Rules.Chat chat,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean slow) {
        static RulesData of(Rules rules) {
            return new RulesData(
                    rules.opponent(),
                    MatchFormatRow.of(rules.matchFormat()),
                    rules.turnSeconds(),
                    rules.chat(),
                    rules.isSlow());
        }

        Rules rules() {
            return new Rules(opponent, format.format(), turnSeconds, chat, slow ? Rules.Pace.SLOW : Rules.Pace.LIVE);
        }
    }

    record SeatData(
            String name,
            @Nullable Level bot,
            List<String> keys,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean left) {
        static @Nullable SeatData of(@Nullable Seat seat) {
            return seat == null
                    ? null
                    : new SeatData(seat.name().value(), seat.bot(), each(seat.keys(), Key::hash), seat.left());
        }

        Seat seat() {
            return new Seat(new Name(name), bot, each(keys, Key::new), left);
        }
    }

    record RequestData(String id, Mark mark, String key) {
        static RequestData of(SeatRequest request) {
            return new RequestData(request.id(), request.mark(), request.key().hash());
        }

        SeatRequest request() {
            return new SeatRequest(id, mark, new Key(key));
        }
    }

    record TurnData(
            long number,
            Set<Mark> ready,
            @Nullable OfferData offer,
            List<OfferData> declined,
            @Nullable Long claimableAt) {
        static TurnData of(Turn turn) {
            Offer open = turn.offer();
            return new TurnData(
                    turn.number(),
                    turn.ready(),
                    open == null ? null : OfferData.of(open),
                    each(turn.declined(), OfferData::of),
                    turn.claimableAt());
        }

        Turn turn() {
            return new Turn(
                    number,
                    Set.copyOf(ready),
                    offer == null ? null : offer.offer(),
                    each(declined, OfferData::offer),
                    null,
                    claimableAt);
        }
    }

    record OfferData(Mark by, Offer.What what) {
        static OfferData of(Offer offer) {
            return new OfferData(offer.by(), offer.what());
        }

        Offer offer() {
            return new Offer(by, what);
        }
    }

    record ProposalData(Mark by, RulesData rules) {
        static ProposalData of(Proposal proposal) {
            return new ProposalData(proposal.by(), RulesData.of(proposal.rules()));
        }

        Proposal proposal() {
            return new Proposal(by, rules.rules());
        }
    }

    /** Its format is left out when it is that of the lobby's rules, and its tally when that counts no other match. */
    record SeriesData(
            int match,
            @Nullable MatchFormatRow format,
            long rounds,
            int xWins,
            int oWins,
            int draws,
            @Nullable Mark abandonedBy,
            RoundRow round,
            int given,
            int takeBacks,
            @Nullable TallyData tally) {
        static SeriesData of(Series series, Format agreed) {
            Format format = series.match().format();
            Score score = series.match().score();
            return new SeriesData(
                    series.number(),
                    format.equals(agreed) ? null : MatchFormatRow.of(format),
                    series.rounds(),
                    score.x(),
                    score.o(),
                    score.draws(),
                    series.match().abandonedBy(),
                    RoundRow.of(series.round()),
                    series.given(),
                    series.takeBacks(),
                    series.tally().equals(Tally.ZERO.plus(series.match())) ? null : TallyData.of(series.tally()));
        }

        Series series(Format agreed) {
            Format played = format == null ? agreed : format.format();
            var latest = new Match(played, new Score(xWins, oWins, draws), round.round(), abandonedBy);
            return new Series(
                    latest, match, rounds, given, takeBacks, tally == null ? Tally.ZERO.plus(latest) : tally.tally());
        }
    }

    record TallyData(int x, int o, int level) {
        static TallyData of(Tally tally) {
            return new TallyData(tally.x(), tally.o(), tally.level());
        }

        Tally tally() {
            return new Tally(x, o, level);
        }
    }

    record ArrangementData(
            @Nullable String room,
            Set<Mark> come,
            Set<Mark> missing,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int pauses,
            @Nullable Long pausedMsLeft,
            @Nullable TacticsRow x,
            @Nullable TacticsRow o) {
        static ArrangementData of(Arrangement arrangement) {
            Code room = arrangement.room();
            return new ArrangementData(
                    room == null ? null : room.value(),
                    arrangement.arrived(),
                    arrangement.missing(),
                    arrangement.pause().count().changes(),
                    arrangement.pause().msLeft(),
                    TacticsRow.of(arrangement.x()),
                    TacticsRow.of(arrangement.o()));
        }

        Arrangement arrangement() {
            return new Arrangement(
                    room == null ? null : new Code(room),
                    come,
                    missing,
                    new Arrangement.Pause(new PauseCount(pauses), pausedMsLeft),
                    TacticsRow.counts(x),
                    TacticsRow.counts(o));
        }
    }
}
