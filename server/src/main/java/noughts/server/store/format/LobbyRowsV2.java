package noughts.server.store.format;

import static noughts.server.store.format.RowJson.each;

import java.util.List;
import noughts.engine.Game;
import noughts.engine.GameFormat;
import noughts.engine.GameMatch;
import noughts.engine.GameRound;
import noughts.engine.Mark;
import noughts.engine.Result;
import noughts.engine.Score;
import noughts.server.common.Code;
import noughts.server.lobby.Arrangement;
import noughts.server.lobby.Clock;
import noughts.server.lobby.Entry.Scoresheet;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Proposal;
import noughts.server.lobby.Rules;
import noughts.server.lobby.Seats;
import noughts.server.lobby.Series;
import noughts.server.store.Encoded;
import noughts.server.store.format.LobbyRowsV1.RequestData;
import noughts.server.store.format.LobbyRowsV1.SeatData;
import noughts.server.store.format.LobbyRowsV1.TurnData;
import org.jspecify.annotations.Nullable;

/**
 * Stored format 2, which adds Ultimate, a proposal, and a match's own rules. What hasn't changed is as in format 1, and
 * its names are just as fixed.
 */
final class LobbyRowsV2 {
    private static final RowJson JSON = new RowJson(2);

    private LobbyRowsV2() {}

    static Encoded write(Lobby lobby) {
        return JSON.encode(LobbyData.of(lobby));
    }

    static Encoded write(Scoresheet sheet) {
        return JSON.encode(SheetData.of(sheet));
    }

    static Lobby lobby(Code code, Encoded content) {
        return JSON.decode(content, LobbyData.class).lobby(code, null);
    }

    static Scoresheet scoresheet(long seq, Encoded content) {
        return JSON.decode(content, SheetData.class).scoresheet(seq);
    }

    record LobbyData(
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
            long chatLines) {
        static LobbyData of(Lobby lobby) {
            Seats seats = lobby.seats();
            Series series = lobby.series();
            Proposal proposal = lobby.turn().proposal();
            return new LobbyData(
                    lobby.seed(),
                    lobby.version(),
                    lobby.host(),
                    RulesData.of(lobby.rules()),
                    SeatData.of(seats.x()),
                    SeatData.of(seats.o()),
                    each(seats.requests(), RequestData::of),
                    series == null ? null : SeriesData.of(series),
                    TurnData.of(lobby.turn()),
                    proposal == null ? null : ProposalData.of(proposal),
                    lobby.clock().started(),
                    lobby.clock().deadline(),
                    lobby.chatLines());
        }

        Lobby lobby(Code code, @Nullable Arrangement arrangement) {
            return new Lobby(
                    code,
                    seed,
                    version,
                    host,
                    rules.rules(),
                    new Seats(
                            x == null ? null : x.seat(),
                            o == null ? null : o.seat(),
                            each(requests, RequestData::request)),
                    series == null ? null : series.series(),
                    turn.turn().proposing(proposal == null ? null : proposal.proposal()),
                    new Clock(clockStarted, deadline),
                    chatLines,
                    arrangement);
        }
    }

    record FormatData(int bestOf, Game game, boolean tiebreak) {
        static FormatData of(GameFormat format) {
            return new FormatData(format.bestOf(), format.game(), format.tiebreak());
        }

        GameFormat format() {
            return new GameFormat(bestOf, game, tiebreak);
        }
    }

    record RulesData(Rules.Opponent opponent, FormatData format, int turnSeconds, Rules.Chat chat) {
        static RulesData of(Rules rules) {
            return new RulesData(rules.opponent(), FormatData.of(rules.format()), rules.turnSeconds(), rules.chat());
        }

        Rules rules() {
            return new Rules(opponent, format.format(), turnSeconds, chat);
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

    record SeriesData(
            int match,
            FormatData format,
            long rounds,
            int xWins,
            int oWins,
            int draws,
            @Nullable Mark abandonedBy,
            RoundData round,
            int given,
            int takeBacks) {
        static SeriesData of(Series series) {
            Score score = series.match().score();
            return new SeriesData(
                    series.number(),
                    FormatData.of(series.match().format()),
                    series.rounds(),
                    score.x(),
                    score.o(),
                    score.draws(),
                    series.match().abandonedBy(),
                    RoundData.of(series.round()),
                    series.given(),
                    series.takeBacks());
        }

        Series series() {
            var latest = new GameMatch(format.format(), new Score(xWins, oWins, draws), round.round(), abandonedBy);
            return new Series(latest, match, rounds, given, takeBacks);
        }
    }

    record RoundData(
            Game game,
            Mark opener,
            List<Integer> moves,
            Result.@Nullable Reason end,
            @Nullable Mark winner) {
        static RoundData of(GameRound round) {
            return new RoundData(
                    round.game(),
                    round.opener(),
                    round.moves(),
                    round.result().map(Result::reason).orElse(null),
                    round.result().map(Result::winner).orElse(null));
        }

        GameRound round() {
            return LobbyRowsV1.RoundData.ended(game.replay(opener, moves), end, winner);
        }
    }

    record SheetData(int match, int number, RoundData round, int given, int takeBacks) {
        static SheetData of(Scoresheet sheet) {
            return new SheetData(
                    sheet.match(), sheet.number(), RoundData.of(sheet.round()), sheet.given(), sheet.takeBacks());
        }

        Scoresheet scoresheet(long seq) {
            return new Scoresheet(seq, match, number, round.round(), given, takeBacks);
        }
    }
}
