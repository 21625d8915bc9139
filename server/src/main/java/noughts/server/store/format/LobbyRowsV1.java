package noughts.server.store.format;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Match;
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
    private static final int NUMBER = 1;

    private static final ObjectMapper MAPPER =
            new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    private LobbyRowsV1() {}

    static Encoded write(Lobby lobby) {
        return encode(LobbyData.of(lobby));
    }

    static Encoded write(Scoresheet sheet) {
        return encode(SheetData.of(sheet));
    }

    static Encoded write(ChatLine line) {
        return encode(LineData.of(line));
    }

    static Encoded write(Declined declined) {
        return encode(DeclinedData.of(declined));
    }

    static Encoded write(ClockReading reading) {
        return encode(new ReadingData(reading.deadline(), reading.at()));
    }

    static Lobby lobby(Code code, Encoded content) {
        return decode(content, LobbyData.class).lobby(code);
    }

    static Scoresheet scoresheet(long seq, Encoded content) {
        return decode(content, SheetData.class).scoresheet(seq);
    }

    static ChatLine chatLine(long seq, Encoded content) {
        return decode(content, LineData.class).chatLine(seq);
    }

    static Declined declined(long seq, Encoded content) {
        return decode(content, DeclinedData.class).declined(seq);
    }

    static ClockReading clockReading(long seq, Encoded content) {
        ReadingData data = decode(content, ReadingData.class);
        return new ClockReading(seq, data.deadline(), data.at());
    }

    private static Encoded encode(Record data) {
        try {
            return new Encoded(NUMBER, MAPPER.writeValueAsString(data));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> T decode(Encoded content, Class<T> type) {
        if (content.format() != NUMBER) {
            throw new IllegalStateException(
                    "it is stored in format " + content.format() + ", which needs a newer Noughts");
        }
        try {
            return MAPPER.readValue(content.data(), type);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("its stored form is damaged", e);
        }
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
                    chatLines);
        }
    }

    record RulesData(
            Rules.Opponent opponent, int bestOf, Variant variant, boolean tiebreak, int turnSeconds, Rules.Chat chat) {
        static RulesData of(Rules rules) {
            Format format = rules.format();
            return new RulesData(
                    rules.opponent(),
                    format.bestOf(),
                    format.variant(),
                    format.tiebreak(),
                    rules.turnSeconds(),
                    rules.chat());
        }

        Rules rules() {
            return new Rules(opponent, new Format(bestOf, variant, tiebreak), turnSeconds, chat);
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
                    number, Set.copyOf(ready), offer == null ? null : offer.offer(), each(declined, OfferData::offer));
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

        Series series(Format format) {
            var latest = new Match(format, new Score(xWins, oWins, draws), round.round(), abandonedBy);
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
        static RoundData of(Round round) {
            var moves = new StringBuilder();
            round.moves().forEach(cell -> moves.append((char) ('0' + cell)));
            return new RoundData(
                    round.variant(),
                    round.opener(),
                    moves.toString(),
                    round.result().map(Result::reason).orElse(null),
                    round.result().map(Result::winner).orElse(null));
        }

        Round round() {
            Round played = Round.of(
                    variant,
                    opener,
                    moves.chars().mapToObj(digit -> digit - '0').toList());
            if (end == null || played.isOver()) {
                return played;
            }
            return winner == null ? played.agreeDraw() : played.forfeit(winner.other(), end);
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

    private static <A, B> List<B> each(List<A> items, Function<A, B> convert) {
        var converted = new ArrayList<B>(items.size());
        items.forEach(item -> converted.add(convert.apply(item)));
        return List.copyOf(converted);
    }
}
