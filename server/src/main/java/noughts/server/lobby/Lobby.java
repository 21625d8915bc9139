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
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.input.TableOrder;
import noughts.server.lobby.state.Arrangement;
import noughts.server.lobby.state.Clock;
import noughts.server.lobby.state.Clock.ClockGap;
import noughts.server.lobby.state.LobbyEntry;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Series;
import noughts.server.lobby.state.Turn;
import noughts.server.lobby.state.Turn.Proposal;
import org.jspecify.annotations.Nullable;

/**
 * Two seats and the matches played between them. It is immutable: start at {@link #apply} for what a player does, and
 * at {@link #due} for what happens by itself.
 *
 * @param seed where the lobby's random choices come from
 * @param version rises with every change except a chat message
 * @param creator the seat of whoever created it, which is {@code host} on the wire
 * @param series null while the second seat is free
 * @param chatCount how many chat messages have been sent
 * @param arrangement null unless both players were chosen beforehand
 * @param language the language of its link's preview
 */
public record Lobby(
        Code code,
        long seed,
        long version,
        Mark creator,
        Rules rules,
        Seats seats,
        @Nullable Series series,
        Turn turn,
        Clock clock,
        long chatCount,
        @Nullable Arrangement arrangement,
        Language language) {
    /** A table with no clock still ends a turn after this long, so that it can't hold up its event for ever. */
    private static final long IDLE_TABLE_MS = 5 * 60_000;

    /** How long a move in a slow game must be owed before the other player can claim. */
    private static final long SLOW_CLAIM_MS = 3 * 24 * 60 * 60_000L;

    /** Applies a player's command. If that changes nothing, the change holds this same instance. */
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

    /**
     * Records that the players of these seats have said hello. They no longer count as awaited or as having left, and
     * other people's requests for their seats are closed.
     */
    public Change<Lobby> arrive(Set<Mark> arrivals, long now) {
        var decider = new DueActionDecider(this);
        Lobby after = decider.dueOnArrival(arrivals)
                .map(due -> decider.after(due, now))
                .orElse(this);
        for (Mark mark : arrivals) {
            after = after.withLeft(mark, false);
        }
        return changeTo(after);
    }

    /**
     * Finds the move of the bot whose turn it is. It can be slow, and always gives the same move for this turn and effort.
     *
     * @param effort the share of a search's budget to spend
     */
    public DueAction.BotMove chooseBotMove(double effort) {
        var bot = new Bot(requireNonNull(seats.taken(mover()).bot()), effort);
        Round round = startedSeries().round();
        return new DueAction.BotMove(turn.number(), round, bot.pick(round, new SplittableRandom(seed + turn.number())));
    }

    /** Applies a due action, unless the turn has changed since it was due. */
    public Change<Lobby> applyDue(DueAction due, long now) {
        return changeTo(due.turn() == turn.number() ? new DueActionDecider(this).after(due, now) : this);
    }

    /** Applies an order from the lobby's room, unless it has been applied already or comes too late. */
    public Change<Lobby> applyOrder(TableOrder order, long now) {
        return applyOrders(List.of(order), now);
    }

    /** Applies several orders as one change. */
    public Change<Lobby> applyOrders(List<TableOrder> orders, long now) {
        Lobby after = this;
        for (TableOrder order : orders) {
            after = after.arrangementDecider().applyOrder(order, now);
        }
        return changeTo(after);
    }

    /** The same lobby with generated names and only reactions for chat, for a site that allows no typed text. */
    public Lobby withoutTypedText() {
        Lobby plain = with(rules.withReactionsOnly());
        for (Mark mark : Mark.values()) {
            if (hasTypedName(mark)) {
                plain = plain.withName(mark, new SeatNames(plain, new NameComparison.OnServer()).choose(mark, null));
            }
        }
        Proposal proposal = turn.proposal();
        return proposal == null
                ? plain
                : plain.with(turn.withProposal(
                        new Proposal(proposal.by(), proposal.rules().withReactionsOnly())));
    }

    /** The room that this is a table of, if any. */
    public @Nullable Code room() {
        return arrangement == null ? null : arrangement.room();
    }

    /**
     * Whether the room has removed this seat's player. The name shows it, since a room gives that name to nobody else.
     */
    public boolean isRemoved(Mark mark) {
        return room() != null && seats.taken(mark).name().equals(Name.REMOVED);
    }

    public boolean isBetweenStrangers() {
        return arrangement != null && arrangement.room() == null;
    }

    /** Whether a match between strangers has ended because one never came. Such a lobby only waits to be deleted. */
    public boolean isStrangerNoShow() {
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

    /** Whether this is a table in play whose room has paused it. */
    public boolean isPaused() {
        return arrangement != null && arrangement.pause().count().isPaused() && phase() != Phase.MATCH_OVER;
    }

    /** What the clock shows, or null if nobody's turn is being timed. */
    public @Nullable Long msLeft(long now) {
        return isPaused() ? requireNonNull(arrangement).pause().msLeft() : clock.msLeft(now);
    }

    /** A reading of the clock, or null if it isn't running. */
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

    /** A bot is always ready. */
    public boolean isReady(Mark mark) {
        return seats.isBot(mark) || turn.ready().contains(mark);
    }

    /** Whether a player who left now would have something to lose. */
    public boolean hasMatchAtStake() {
        return series != null && series.match().canBeAbandoned();
    }

    /** Whether the match can be claimed against a player for being offline. */
    public boolean canBeClaimed() {
        return rules.opponent() == Rules.Opponent.FRIEND
                && !rules.isSlow()
                && hasMatchAtStake()
                && !isPaused()
                && awaited().isEmpty()
                && !isRematchWaitingForBoth();
    }

    /** Whether a round has ended, and the next one starts without anybody asking for it. */
    public boolean startsNextRoundByItself() {
        if (phase() != Phase.ROUND_OVER) {
            return false;
        }
        return rules.isSlow()
                ? turn.proposal() == null
                        && !seats.taken(Mark.X).left()
                        && !seats.taken(Mark.O).left()
                : arrangement != null && hasMatchAtStake();
    }

    /** Whether this player is to move, or opens a round that is about to start by itself. */
    public boolean owesMove(Mark mark) {
        return phase() == Phase.PLAYING
                ? mover() == mark
                : startsNextRoundByItself() && startedSeries().next().round().opener() == mark;
    }

    /** Whether timed play has begun again while one player was away, who therefore hasn't seen it. */
    private boolean isRematchWaitingForBoth() {
        return series != null && series.rounds() > 1 && rules.turnSeconds() > 0 && !clock.started();
    }

    /** Whether commands could have led from the earlier lobby to this one. It can be false after a database restore. */
    public boolean follows(Lobby earlier) {
        if (chatCount < earlier.chatCount || version < earlier.version || turn.number() < earlier.turn.number()) {
            return false;
        }
        if (version == earlier.version) {
            return withChatCount(earlier.chatCount).equals(earlier);
        }
        return turn.number() > earlier.turn.number() || Objects.equals(series, earlier.series);
    }

    /**
     * The change from this lobby to {@code after}. It raises the version, and adds a scoresheet if a round has ended.
     */
    Change<Lobby> changeTo(Lobby after) {
        if (after.equals(this)) {
            return Change.to(this);
        }
        boolean roundEnded = phase() == Phase.PLAYING && after.phase() != Phase.PLAYING;
        return roundEnded
                ? new Change<>(
                        after.withRoundCounted().nextVersion(),
                        after.startedSeries().scoresheet())
                : Change.to(after.nextVersion());
    }

    private Lobby withRoundCounted() {
        return arrangement == null || arrangement.room() == null
                ? this
                : with(arrangement.counting(startedSeries().round()));
    }

    /** How long a turn may last, or 0 if it may last for ever. */
    long turnMs() {
        return rules.turnSeconds() == 0 && room() != null ? IDLE_TABLE_MS : rules.turnSeconds() * 1000L;
    }

    Series startedSeries() {
        return requireNonNull(series);
    }

    ArrangementDecider arrangementDecider() {
        return new ArrangementDecider(this, requireNonNull(arrangement));
    }

    /** Records who lost by being missing, if this is an arranged match that is over. */
    Lobby withMissingIfOver(Set<Mark> missing) {
        return arrangement != null && phase() == Phase.MATCH_OVER ? with(arrangement.withMissing(missing)) : this;
    }

    boolean hasTypedName(Mark mark) {
        Seat seat = seats.of(mark);
        return seat != null
                && seat.bot() == null
                && !isRemoved(mark)
                && !seat.name().isGenerated();
    }

    Lobby withName(Mark mark, Name name) {
        return with(seats.with(mark, seats.taken(mark).renamed(name)));
    }

    Lobby withLeft(Mark mark, boolean left) {
        return with(seats.with(mark, seats.taken(mark).withLeft(left)));
    }

    /** Between strangers the clock doesn't wait for anyone, so no new match may start while one of them is offline. */
    boolean isAbsentStranger(Mark mark, CommandContext context) {
        return isBetweenStrangers() && !context.online().contains(mark);
    }

    Mark mover() {
        return startedSeries().round().toMove().orElseThrow();
    }

    /** Fills the free seat and starts round 1. */
    Lobby startFirstRound(Seat guest, Round start, long now) {
        Rules agreed = guest.bot() == null ? rules : rules.againstBot();
        return with(agreed)
                .with(seats.with(creator.other(), guest))
                .nextTurn(Series.from(rules.matchFormat(), start), now);
    }

    /**
     * Starts a new match, or a round of open-ended play. If a friend is offline the clock waits for them, as it does
     * before the first round.
     */
    Lobby playAgain(Series next, CommandContext context) {
        boolean bothAreHere = context.online().size() == 2;
        // A clock that is switched on again later must also wait for both players.
        boolean clockWaits = rules.turnSeconds() == 0 || (rules.opponent() == Rules.Opponent.FRIEND && !bothAreHere);
        Lobby cleared = arrangement == null ? this : with(arrangement.withMissing(Set.of()));
        Lobby started = cleared.with(clockWaits ? Clock.NOT_STARTED : clock).nextTurn(next, context.now());
        return bothAreHere ? started.withFullTurn(context.now()) : started;
    }

    Lobby nextTurn(Series next, long now) {
        Turn begun = rules.isSlow() && !next.round().isOver()
                ? turn.next().withClaimableAt(now + SLOW_CLAIM_MS)
                : turn.next();
        var advanced = new Lobby(
                code, seed, version, creator, rules, seats, next, begun, clock, chatCount, arrangement, language);
        return clock.started() ? advanced.withFullTurn(now) : advanced;
    }

    /** Starts the clock, if the lobby has one, on a full turn. Bots aren't timed. */
    Lobby withFullTurn(long now) {
        if (turnMs() == 0 || isPaused()) {
            return this;
        }
        boolean timed = phase() == Phase.PLAYING && !seats.isBot(mover());
        return with(timed ? new Clock(true, now + turnMs()) : Clock.PAUSED);
    }

    Lobby with(Rules changed) {
        return new Lobby(
                code, seed, version, creator, changed, seats, series, turn, clock, chatCount, arrangement, language);
    }

    Lobby with(Seats changed) {
        return new Lobby(
                code, seed, version, creator, rules, changed, series, turn, clock, chatCount, arrangement, language);
    }

    Lobby with(Turn changed) {
        return new Lobby(
                code, seed, version, creator, rules, seats, series, changed, clock, chatCount, arrangement, language);
    }

    Lobby with(Clock changed) {
        return new Lobby(
                code, seed, version, creator, rules, seats, series, turn, changed, chatCount, arrangement, language);
    }

    Lobby with(Arrangement changed) {
        return new Lobby(code, seed, version, creator, rules, seats, series, turn, clock, chatCount, changed, language);
    }

    Lobby withChatCount(long count) {
        return new Lobby(code, seed, version, creator, rules, seats, series, turn, clock, count, arrangement, language);
    }

    Lobby nextVersion() {
        return new Lobby(
                code, seed, version + 1, creator, rules, seats, series, turn, clock, chatCount, arrangement, language);
    }
}
