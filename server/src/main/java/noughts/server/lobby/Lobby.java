package noughts.server.lobby;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import noughts.engine.Bot;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.input.DueAction;
import noughts.server.lobby.input.TableOrder;
import noughts.server.lobby.state.Arrangement;
import noughts.server.lobby.state.Clock;
import noughts.server.lobby.state.ClockGap;
import noughts.server.lobby.state.LobbyEntry;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Series;
import noughts.server.lobby.state.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Two seats and the matches played between them.
 *
 * @param seed where the lobby's random choices come from
 * @param version rises with every change but chat
 * @param series null while the second seat is free
 * @param chatLines how many lines have been said
 * @param arrangement null unless both seats were given out beforehand
 * @param language that of its link's preview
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
        long chatLines,
        @Nullable Arrangement arrangement,
        Language language) {

    /** Applies a player's command. One that changes nothing gives this very lobby. */
    public Change<Lobby> apply(@Nullable Key sender, Command command, CommandContext context) throws Refusal {
        return new CommandDecider(this, context).decide(sender, command);
    }

    /**
     * What happens next if no player acts.
     *
     * @param gap what has interrupted the running clock, if anything has
     */
    public Optional<DueAction> due(Set<Mark> online, @Nullable ClockGap gap) {
        return new DueActionDecider(this).due(online, gap);
    }

    /** The owners of these seats have said hello, so they are no longer awaited or gone, and requests for their seats lapse. */
    public Change<Lobby> arrive(Set<Mark> back, long now) {
        var dueActionDecider = new DueActionDecider(this);
        Lobby after = dueActionDecider
                .dueOnArrival(back)
                .map(due -> dueActionDecider.after(due, now))
                .orElse(this);
        for (Mark mark : back) {
            after = after.withLeft(mark, false);
        }
        return changeTo(after);
    }

    /**
     * Finds the move of the bot whose turn it is. It can be slow, and always gives the same move for this turn and effort.
     *
     * @param effort the share of a search's budget to spend
     */
    public DueAction.BotMove think(double effort) {
        var bot = new Bot(requireNonNull(seats.taken(mover()).bot()), effort);
        Round round = started().round();
        return new DueAction.BotMove(turn.number(), round, bot.pick(round, new SplittableRandom(seed + turn.number())));
    }

    /** Does what was due, unless the lobby has moved on since. */
    public Change<Lobby> fire(DueAction due, long now) {
        return changeTo(due.turn() == turn.number() ? new DueActionDecider(this).after(due, now) : this);
    }

    /** Does what its room says, unless that is done or too late. */
    public Change<Lobby> obey(TableOrder order, long now) {
        return obey(List.of(order), now);
    }

    /** The same for several orders, as one change. */
    public Change<Lobby> obey(List<TableOrder> orders, long now) {
        Lobby after = this;
        for (TableOrder order : orders) {
            after = after.arrangementDecider().obey(order, now);
        }
        return changeTo(after);
    }

    /** The room that this is a table of, if any. */
    public @Nullable Code room() {
        return arrangement == null ? null : arrangement.room();
    }

    /** Whether the room has removed this seat's player. No room lets anybody else have that name. */
    public boolean isRemoved(Mark mark) {
        return room() != null && seats.taken(mark).name().equals(Name.REMOVED);
    }

    public boolean isBetweenStrangers() {
        return arrangement != null && arrangement.room() == null;
    }

    /** Whether a match between strangers has ended without one of them, so that the lobby is only to be deleted. */
    public boolean isCalledOff() {
        return isBetweenStrangers()
                && phase() == Phase.MATCH_OVER
                && !neverCame().isEmpty();
    }

    /** The players of an arranged match who have never said hello. */
    public Set<Mark> neverCame() {
        return arrangement == null ? Set.of() : arrangement.neverCame();
    }

    /** The players for whom an arranged match is still waiting. */
    public Set<Mark> awaited() {
        return arrangement == null || phase() == Phase.MATCH_OVER ? Set.of() : arrangement.neverCame();
    }

    /** What the clock shows, if it runs. */
    public LobbyEntry.@Nullable ClockReading readClock(long now) {
        Long deadline = clock.deadline();
        return deadline == null ? null : new LobbyEntry.ClockReading(version, deadline, now);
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

    /** Whether a player who left now would have something to lose. */
    public boolean hasMatchAtStake() {
        return series != null && series.match().canBeAbandoned();
    }

    public boolean canBeClaimed() {
        return rules.opponent() == Rules.Opponent.FRIEND
                && hasMatchAtStake()
                && awaited().isEmpty();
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

    ArrangementDecider arrangementDecider() {
        return new ArrangementDecider(this, requireNonNull(arrangement));
    }

    /** Notes who was missing, if this has ended an arranged match. */
    Lobby blaming(Set<Mark> missing) {
        return arrangement != null && phase() == Phase.MATCH_OVER ? with(arrangement.lacking(missing)) : this;
    }

    boolean hasTypedName(Mark mark) {
        Seat seat = seats.of(mark);
        return seat != null
                && seat.bot() == null
                && !isRemoved(mark)
                && !seat.name().isGenerated();
    }

    Lobby renaming(Mark mark, Name name) {
        return with(seats.with(mark, seats.taken(mark).renamed(name)));
    }

    Lobby withLeft(Mark mark, boolean left) {
        return with(seats.with(mark, seats.taken(mark).withLeft(left)));
    }

    /** A stranger's clock never waits, so play can't begin again while one is offline. */
    boolean isAbsentStranger(Mark mark, CommandContext context) {
        return isBetweenStrangers() && !context.online().contains(mark);
    }

    Mark mover() {
        return started().round().toMove().orElseThrow();
    }

    /** Fills the free seat and starts round 1. */
    Lobby begin(Seat guest, Round start, long now) {
        Rules agreed = guest.bot() == null ? rules : rules.againstBot();
        return with(agreed).with(seats.with(host.other(), guest)).advance(Series.from(rules.format(), start), now);
    }

    /** Starts a new match, or a round of open-ended play. The clock waits for a friend who is offline, as at first. */
    Lobby playAgain(Series next, CommandContext context) {
        boolean bothAreHere = context.online().size() == 2;
        // A clock that is switched on again later must also wait for both players.
        boolean clockWaits = rules.turnSeconds() == 0 || (rules.opponent() == Rules.Opponent.FRIEND && !bothAreHere);
        Lobby blameless = arrangement == null ? this : with(arrangement.lacking(Set.of()));
        Lobby started = blameless.with(clockWaits ? Clock.NOT_STARTED : clock).advance(next, context.now());
        return bothAreHere ? started.withFullTurn(context.now()) : started;
    }

    /** Moves on to the next turn. */
    Lobby advance(Series next, long now) {
        var advanced = new Lobby(
                code, seed, version, host, rules, seats, next, turn.next(), clock, chatLines, arrangement, language);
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
        return new Lobby(
                code, seed, version, host, changed, seats, series, turn, clock, chatLines, arrangement, language);
    }

    Lobby with(Seats changed) {
        return new Lobby(
                code, seed, version, host, rules, changed, series, turn, clock, chatLines, arrangement, language);
    }

    Lobby with(Turn changed) {
        return new Lobby(
                code, seed, version, host, rules, seats, series, changed, clock, chatLines, arrangement, language);
    }

    Lobby with(Clock changed) {
        return new Lobby(
                code, seed, version, host, rules, seats, series, turn, changed, chatLines, arrangement, language);
    }

    Lobby with(Arrangement changed) {
        return new Lobby(code, seed, version, host, rules, seats, series, turn, clock, chatLines, changed, language);
    }

    Lobby withChatLines(long count) {
        return new Lobby(code, seed, version, host, rules, seats, series, turn, clock, count, arrangement, language);
    }

    Lobby nextVersion() {
        return new Lobby(
                code, seed, version + 1, host, rules, seats, series, turn, clock, chatLines, arrangement, language);
    }
}
