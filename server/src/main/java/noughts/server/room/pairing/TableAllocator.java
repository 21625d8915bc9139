package noughts.server.room.pairing;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.Player.Availability;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomContext;
import noughts.server.room.state.RoomCounters;
import noughts.server.room.state.Roster;
import noughts.server.room.state.TableOutcome;

/**
 * A mutable copy of a room's players and open tables, used while one change is worked out. Every table is opened
 * through it, so no player can be at two at once.
 */
public final class TableAllocator {
    private static final int MOST_BOT_TABLES = 8;
    private static final Comparator<Player> LONGEST_WAIT_FIRST = Comparator.<Player>comparingLong(
                    player -> player.card().waitingSince())
            .thenComparing(Player::isBot);

    private final IntFunction<Code> tableCodes;
    private final RoomContext context;
    private final Map<PlayerId, Player> players = new LinkedHashMap<>();
    private final Map<Code, Pairing> tables = new LinkedHashMap<>();
    private final Set<PlayerId> seated = new HashSet<>();
    private RoomCounters counters;
    private int botTables;

    public TableAllocator(
            Roster roster,
            List<Pairing> openTables,
            RoomCounters counters,
            IntFunction<Code> tableCodes,
            RoomContext context) {
        this.counters = counters;
        this.tableCodes = tableCodes;
        this.context = context;
        roster.players().forEach(player -> players.put(player.id(), player));
        openTables.forEach(this::add);
    }

    RoomContext context() {
        return context;
    }

    public RoomCounters counters() {
        return counters;
    }

    public List<Player> players() {
        return List.copyOf(players.values());
    }

    public List<Pairing> tables() {
        return List.copyOf(tables.values());
    }

    Player player(PlayerId id) {
        return requireNonNull(players.get(id));
    }

    boolean isGone(PlayerId id) {
        Player player = players.get(id);
        return player == null || player.isGone();
    }

    boolean isSeated(PlayerId id) {
        return seated.contains(id);
    }

    boolean hasHadMatch(PlayerId id) {
        return isSeated(id) || player(id).card().last() != null;
    }

    boolean hasNoTables() {
        return tables.isEmpty();
    }

    /** Those who are available and at no table, longest wait first. */
    List<Player> free() {
        return players.values().stream()
                .filter(player -> context.isAvailable(player) && !isSeated(player.id()))
                .sorted(LONGEST_WAIT_FIRST)
                .toList();
    }

    /**
     * Whether a person is available, or the room has only bots. Arena and winner stays on never run out of matches,
     * so without this check bots would keep playing after everyone had gone.
     */
    boolean botsMayPlayEachOther() {
        List<Player> people = peopleInEvent();
        return people.isEmpty() || people.stream().anyMatch(context::isAvailable);
    }

    /** Whether people have been playing and none of them is online, as when a school's network is down. */
    boolean isEverybodyOffline() {
        List<Player> people = peopleInEvent();
        return !people.isEmpty() && people.stream().noneMatch(player -> player.isOnline(context.presence()));
    }

    /** The people who are here, or have had a match. */
    private List<Player> peopleInEvent() {
        return players.values().stream()
                .filter(player -> !player.isBot())
                .filter(player -> hasHadMatch(player.id()) || (!player.isGone() && player.isOnline(context.presence())))
                .toList();
    }

    boolean canSeat(Player one, Player other) {
        return !counters.isFull()
                && !isSeated(one.id())
                && !isSeated(other.id())
                && !(one.isBot() && other.isBot() && botTables >= MOST_BOT_TABLES);
    }

    /** Opens a table. X goes to whoever has opened less often, or to {@code first} if they are equal. */
    void seat(Player first, Player second) {
        boolean firstOpens = first.card().openings() <= second.card().openings();
        open(firstOpens ? first : second, firstOpens ? second : first, Set.of());
    }

    void open(Player x, Player o, Set<Mark> absent) {
        if (!canSeat(x, o)) {
            throw new IllegalStateException("players " + x.id() + " and " + o.id() + " can't be seated");
        }
        counters = counters.plusTable();
        add(new Pairing(counters.tables(), tableCodes.apply(counters.tables()), x.id(), o.id(), absent));
        players.put(x.id(), x.with(x.card().seatedAs(Mark.X)));
        players.put(o.id(), o.with(o.card().seatedAs(Mark.O)));
    }

    /** Records a table's result and frees its players. It returns empty if the table isn't open. */
    public Optional<FinishedMatch> close(TableOutcome outcome, Function<Pairing, MatchResult> resultOf) {
        Pairing pairing = tables.remove(outcome.table());
        if (pairing == null) {
            return Optional.empty();
        }
        botTables -= isBetweenBots(pairing) ? 1 : 0;
        var match = new FinishedMatch(pairing, resultOf.apply(pairing));
        for (Mark mark : Mark.values()) {
            Player player = player(pairing.player(mark));
            // A walkover marks nobody absent: a loser who is ready now has come back since it was opened.
            boolean missing =
                    outcome.missing().contains(mark) && player.isReady() && !player.isBot() && !pairing.isWalkover();
            Player scored = player.with(player.card().after(match, player.id(), outcome.tactics(mark), context.now()));
            players.put(player.id(), missing ? scored.with(Availability.ABSENT) : scored);
            seated.remove(player.id());
        }
        return Optional.of(match);
    }

    private void add(Pairing pairing) {
        tables.put(pairing.code(), pairing);
        seated.add(pairing.x());
        seated.add(pairing.o());
        botTables += isBetweenBots(pairing) ? 1 : 0;
    }

    private boolean isBetweenBots(Pairing pairing) {
        return player(pairing.x()).isBot() && player(pairing.o()).isBot();
    }
}
