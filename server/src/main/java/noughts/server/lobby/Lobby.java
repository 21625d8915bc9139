package noughts.server.lobby;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import noughts.engine.Bot;
import noughts.engine.GameRound;
import noughts.engine.Mark;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Two seats and the matches played between them.
 *
 * @param seed where the lobby's random choices come from
 * @param version rises with every change but chat
 * @param series null while the second seat is free
 * @param chatLines how many lines have been said
 */
public record Lobby(
        Code code,
        long seed,
        long version,
        Mark host,
        Rules rules,
        Seats seats,
        @Nullable Series series,
        Turn turn,
        Clock clock,
        long chatLines) {

    /** Applies a player's command. One that changes nothing gives this very lobby. */
    public Change<Lobby> apply(@Nullable Key sender, Command command, Moment moment) throws Refusal {
        return new Referee(this, moment).decide(sender, command);
    }

    /**
     * What happens next if no player acts.
     *
     * @param gap what has interrupted the running clock, if anything has
     */
    public Optional<Due> due(Set<Mark> online, @Nullable Gap gap) {
        Optional<Due> lapse = lapseDue(online);
        if (lapse.isPresent()) {
            return lapse;
        }
        if (phase() != Phase.PLAYING) {
            return Optional.empty();
        }
        if (seats.isBot(mover())) {
            return Optional.of(new Due.BotToThink(turn.number(), started().round()));
        }
        return new Timing(this).due(online, gap);
    }

    /** What is due because the owners of these seats are here, if anybody has asked for one of them. */
    public Optional<Due> lapseDue(Set<Mark> back) {
        for (SeatRequest request : seats.requests()) {
            if (back.contains(request.mark())) {
                return Optional.of(new Due.LapseRequests(turn.number(), back));
            }
        }
        return Optional.empty();
    }

    /**
     * Finds the move of the bot whose turn it is. It can be slow, and always gives the same move for this turn and effort.
     *
     * @param effort the share of a search's budget to spend
     */
    public Due.BotMove think(double effort) {
        var bot = new Bot(requireNonNull(seats.taken(mover()).bot()), effort);
        GameRound round = started().round();
        return new Due.BotMove(turn.number(), round, bot.pick(round, new SplittableRandom(seed + turn.number())));
    }

    /** Does what was due, unless the lobby has moved on since. */
    public Change<Lobby> fire(Due due, long now) {
        return changeTo(due.turn() == turn.number() ? after(due, now) : this);
    }

    /** What the clock shows, if it runs. */
    public Entry.@Nullable ClockReading readClock(long now) {
        Long deadline = clock.deadline();
        return deadline == null ? null : new Entry.ClockReading(version, deadline, now);
    }

    private Lobby after(Due due, long now) {
        if (due instanceof Due.LapseRequests lapse) {
            return with(seats.withoutRequests(request -> lapse.back().contains(request.mark())));
        }
        Series current = started();
        if (due instanceof Due.BotMove move) {
            // A restored database can reach the same turn by other moves.
            return current.round().equals(move.position())
                    ? advance(current.with(current.match().play(move.cell())), now)
                    : this;
        }
        return new Timing(this).after(due, now);
    }

    public Phase phase() {
        if (series == null) {
            return Phase.WAITING;
        }
        return !series.round().isOver() ? Phase.PLAYING : series.match().isOver() ? Phase.MATCH_OVER : Phase.ROUND_OVER;
    }

    /** Whether nobody has made a move here yet. */
    public boolean isUnplayed() {
        return series == null
                || (series.rounds() == 1
                        && series.takeBacks() == 0
                        && series.round().moves().size() == series.given());
    }

    /** Bots never keep anyone waiting. */
    public boolean isReady(Mark mark) {
        return seats.isBot(mark) || turn.ready().contains(mark);
    }

    /** Whether a friend who left now would have something to lose. */
    public boolean canBeClaimed() {
        return rules.opponent() == Rules.Opponent.FRIEND
                && series != null
                && series.match().canBeAbandoned();
    }

    /** Whether commands could have led from the earlier lobby to this one. After a restore they could not. */
    public boolean follows(Lobby earlier) {
        if (chatLines < earlier.chatLines || version < earlier.version || turn.number() < earlier.turn.number()) {
            return false;
        }
        if (version == earlier.version) {
            return withChatLines(earlier.chatLines).equals(earlier);
        }
        return turn.number() > earlier.turn.number() || Objects.equals(series, earlier.series);
    }

    /** The change that leads from here to that lobby, with the next version and the scoresheet of a round that ends. */
    Change<Lobby> changeTo(Lobby after) {
        if (after.equals(this)) {
            return Change.to(this);
        }
        boolean roundEnded = phase() == Phase.PLAYING && after.phase() != Phase.PLAYING;
        return new Change<>(after.nextVersion(), roundEnded ? after.started().scoresheet() : null);
    }

    Series started() {
        return requireNonNull(series);
    }

    Mark mover() {
        return started().round().toMove().orElseThrow();
    }

    /** Fills the free seat and starts round 1. */
    Lobby begin(Seat guest, GameRound start, long now) {
        Rules agreed = guest.bot() == null ? rules : rules.againstBot();
        return with(agreed).with(seats.with(host.other(), guest)).advance(Series.from(rules.format(), start), now);
    }

    /** Moves on to the next turn. */
    Lobby advance(Series next, long now) {
        var advanced = new Lobby(code, seed, version, host, rules, seats, next, turn.next(), clock, chatLines);
        return clock.started() ? advanced.withFullTurn(now) : advanced;
    }

    /** Starts the clock, if the lobby has one, on a full turn. Bots aren't timed. */
    Lobby withFullTurn(long now) {
        if (rules.turnSeconds() == 0) {
            return this;
        }
        boolean timed = phase() == Phase.PLAYING && !seats.isBot(mover());
        return with(timed ? new Clock(true, now + rules.turnSeconds() * 1000L) : Clock.PAUSED);
    }

    Lobby with(Rules changed) {
        return new Lobby(code, seed, version, host, changed, seats, series, turn, clock, chatLines);
    }

    Lobby with(Seats changed) {
        return new Lobby(code, seed, version, host, rules, changed, series, turn, clock, chatLines);
    }

    Lobby with(Turn changed) {
        return new Lobby(code, seed, version, host, rules, seats, series, changed, clock, chatLines);
    }

    Lobby with(Clock changed) {
        return new Lobby(code, seed, version, host, rules, seats, series, turn, changed, chatLines);
    }

    Lobby withChatLines(long count) {
        return new Lobby(code, seed, version, host, rules, seats, series, turn, clock, count);
    }

    Lobby nextVersion() {
        return new Lobby(code, seed, version + 1, host, rules, seats, series, turn, clock, chatLines);
    }
}
