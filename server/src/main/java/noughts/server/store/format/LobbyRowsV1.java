package noughts.server.store.format;

import static java.util.Objects.requireNonNull;
import static noughts.server.store.format.RowJson.each;

import java.util.List;
import java.util.Set;
import noughts.engine.Game;
import noughts.engine.GameFormat;
import noughts.engine.GameMatch;
import noughts.engine.GameRound;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Result;
import noughts.engine.Round;
import noughts.engine.Score;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.lobby.Clock;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Entry.ClockReading;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Entry.Scoresheet;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Offer;
import noughts.server.lobby.Remark;
import noughts.server.lobby.Rules;
import noughts.server.lobby.Seat;
import noughts.server.lobby.SeatRequest;
import noughts.server.lobby.Seats;
import noughts.server.lobby.Series;
import noughts.server.lobby.Turn;
import noughts.server.store.Encoded;
import org.jspecify.annotations.Nullable;

/**
 * Stored format 1. The names of these records' fields, and of the enum constants in them, are in people's databases:
 * changing one needs a new format, and this one must still be read.
 */
final class LobbyRowsV1 {
    static final int NUMBER = 1;

    private static final RowJson JSON = new RowJson(NUMBER);

    private LobbyRowsV1() {}

    /** It has no place for a proposal or for Ultimate, and it gives a match its lobby's rules. */
    static boolean holds(Lobby lobby) {
        GameFormat format = lobby.rules().format();
        Series series = lobby.series();
        return lobby.turn().proposal() == null
                && format.game().variant().isPresent()
                && (series == null || series.match().format().equals(format));
    }

    static boolean holds(Scoresheet sheet) {
        return sheet.round().game().variant().isPresent();
    }

    static Encoded write(Lobby lobby) {
        return JSON.encode(LobbyData.of(lobby));
    }

    static Encoded write(Scoresheet sheet) {
        return JSON.encode(SheetData.of(sheet));
    }

    static Encoded write(ChatLine line) {
        return JSON.encode(LineData.of(line));
    }

    static Encoded write(Declined declined) {
        return JSON.encode(DeclinedData.of(declined));
    }

    static Encoded write(ClockReading reading) {
        return JSON.encode(new ReadingData(reading.deadline(), reading.at()));
    }

    static Lobby lobby(Code code, Encoded content) {
        return JSON.decode(content, LobbyData.class).lobby(code);
    }

    static Scoresheet scoresheet(long seq, Encoded content) {
        return JSON.decode(content, SheetData.class).scoresheet(seq);
    }

    static ChatLine chatLine(long seq, Encoded content) {
        return JSON.decode(content, LineData.class).chatLine(seq);
    }

    static Declined declined(long seq, Encoded content) {
        return JSON.decode(content, DeclinedData.class).declined(seq);
    }

    static ClockReading clockReading(long seq, Encoded content) {
        ReadingData data = JSON.decode(content, ReadingData.class);
        return new ClockReading(seq, data.deadline(), data.at());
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
            boolean clockStarted,
            @Nullable Long deadline,
            long chatLines) {
        static LobbyData of(Lobby lobby) {
            Seats seats = lobby.seats();
            Series series = lobby.series();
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
                    lobby.clock().started(),
                    lobby.clock().deadline(),
                    lobby.chatLines());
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
                            x == null ? null : x.seat(),
                            o == null ? null : o.seat(),
                            each(requests, RequestData::request)),
                    series == null ? null : series.series(agreed.format()),
                    turn.turn(),
                    new Clock(clockStarted, deadline),
                    chatLines,
                    null);
        }
    }

    record RulesData(
            Rules.Opponent opponent, int bestOf, Variant variant, boolean tiebreak, int turnSeconds, Rules.Chat chat) {
        static RulesData of(Rules rules) {
            GameFormat format = rules.format();
            return new RulesData(
                    rules.opponent(),
                    format.bestOf(),
                    format.game().variant().orElseThrow(),
                    format.tiebreak(),
                    rules.turnSeconds(),
                    rules.chat());
        }

        Rules rules() {
            return new Rules(opponent, new GameFormat(bestOf, Game.of(variant), tiebreak), turnSeconds, chat);
        }
    }

    record SeatData(String name, @Nullable Level bot, List<String> keys) {
        static @Nullable SeatData of(@Nullable Seat seat) {
            return seat == null ? null : new SeatData(seat.name().value(), seat.bot(), each(seat.keys(), Key::hash));
        }

        Seat seat() {
            return new Seat(new Name(name), bot, each(keys, Key::new));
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

    record TurnData(long number, Set<Mark> ready, @Nullable OfferData offer, List<OfferData> declined) {
        static TurnData of(Turn turn) {
            Offer open = turn.offer();
            return new TurnData(
                    turn.number(),
                    turn.ready(),
                    open == null ? null : OfferData.of(open),
                    each(turn.declined(), OfferData::of));
        }

        Turn turn() {
            return new Turn(
                    number,
                    Set.copyOf(ready),
                    offer == null ? null : offer.offer(),
                    each(declined, OfferData::offer),
                    null);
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

    record SeriesData(
            int match,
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
                    series.rounds(),
                    score.x(),
                    score.o(),
                    score.draws(),
                    series.match().abandonedBy(),
                    RoundData.of(series.round()),
                    series.given(),
                    series.takeBacks());
        }

        Series series(GameFormat format) {
            var latest = new GameMatch(format, new Score(xWins, oWins, draws), round.round(), abandonedBy);
            return new Series(latest, match, rounds, given, takeBacks);
        }
    }

    /** The moves are a string of digits. The engine replays them, so a board or line is never stored. */
    record RoundData(
            Variant variant,
            Mark opener,
            String moves,
            Result.@Nullable Reason end,
            @Nullable Mark winner) {
        static RoundData of(GameRound round) {
            var moves = new StringBuilder();
            round.moves().forEach(cell -> moves.append((char) ('0' + cell)));
            return new RoundData(
                    round.game().variant().orElseThrow(),
                    round.opener(),
                    moves.toString(),
                    round.result().map(Result::reason).orElse(null),
                    round.result().map(Result::winner).orElse(null));
        }

        GameRound round() {
            Round played = Round.of(
                    variant,
                    opener,
                    moves.chars().mapToObj(digit -> digit - '0').toList());
            return ended(played, end, winner);
        }

        /** Adds the ending that the moves don't show, if there was one. */
        static GameRound ended(GameRound played, Result.@Nullable Reason end, @Nullable Mark winner) {
            if (end == null || played.isOver()) {
                return played;
            }
            if (winner != null) {
                return played.forfeit(winner.other(), end);
            }
            return end == Result.Reason.ABANDONED ? played.callOff() : played.agreeDraw();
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

    record LineData(Mark mark, @Nullable String text, Remark.@Nullable Reaction reaction) {
        static LineData of(ChatLine line) {
            return line.remark() instanceof Remark.Words words
                    ? new LineData(line.mark(), words.text(), null)
                    : new LineData(line.mark(), null, (Remark.Reaction) line.remark());
        }

        ChatLine chatLine(long seq) {
            return new ChatLine(seq, mark, text == null ? requireNonNull(reaction) : new Remark.Words(text));
        }
    }

    record DeclinedData(String key, long at) {
        static DeclinedData of(Declined declined) {
            return new DeclinedData(declined.key().hash(), declined.at());
        }

        Declined declined(long seq) {
            return new Declined(seq, new Key(key), at);
        }
    }

    record ReadingData(long deadline, long at) {}
}
