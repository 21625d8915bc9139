package noughts.server.room.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Presence;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.Room;
import noughts.server.room.pairing.Knockout;
import noughts.server.room.pairing.WinnerStays;
import noughts.server.room.results.Standings.StandingsRow.Status;
import noughts.server.room.state.JoinPolicy.PlaceRequest;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.ScoreCard;
import org.jspecify.annotations.Nullable;

/**
 * The standings for one state of a room. They are worked out once, so that each socket's {@link KeyStatus} is only a
 * look-up.
 */
public final class Standings {
    private final Room room;
    private final Map<PlayerId, Pairing> tables = new HashMap<>();
    private final Map<Key, StandingsRow> byKey = new HashMap<>();
    private final List<StandingsRow> rows;
    private final List<PlayerId> barred = new ArrayList<>();

    public Standings(Room room) {
        this.room = room;
        for (Pairing pairing : tablesInPlay()) {
            tables.put(pairing.x(), pairing);
            tables.put(pairing.o(), pairing);
        }
        rows = ranked();
        var byId = new HashMap<PlayerId, StandingsRow>();
        rows.forEach(row -> byId.put(row.player().id(), row));
        for (Player player : room.roster().players()) {
            StandingsRow row = byId.getOrDefault(player.id(), new StandingsRow(player, Status.LEFT, 0));
            if (!player.isFormer()) {
                player.keys().forEach(key -> byKey.put(key, row));
            }
            if (player.isRemoved() && !byId.containsKey(player.id())) {
                barred.add(player.id());
            }
        }
    }

    public Room room() {
        return room;
    }

    /** By rank, and then in the order of joining. */
    public List<StandingsRow> rows() {
        return rows;
    }

    /** The removed players who have no row. */
    public List<PlayerId> barred() {
        return List.copyOf(barred);
    }

    /** The open tables other than walkovers, oldest first. */
    public List<Pairing> tablesInPlay() {
        return room.event().tables().stream()
                .filter(pairing -> !pairing.isWalkover())
                .toList();
    }

    /** Empty until the event has finished, and if nobody scored or nobody is left in a knockout. */
    public List<PlayerId> winners() {
        return rows.stream()
                .filter(row -> isWinner(row.player(), row.rank()))
                .map(row -> row.player().id())
                .toList();
    }

    /** Who waits for the table while winner stays on is running, next first. Otherwise null. */
    public @Nullable List<PlayerId> queue(Presence presence) {
        if (room.event().phase() != RoomPhase.RUNNING || !(room.event().schedule() instanceof WinnerStays stays)) {
            return null;
        }
        Set<PlayerId> waiting = rows.stream()
                .filter(row -> row.status() == Status.WAITING && row.player().isOnline(presence))
                .map(row -> row.player().id())
                .collect(Collectors.toSet());
        return stays.queue().stream().filter(waiting::contains).toList();
    }

    public KeyStatus statusOf(@Nullable Key key) {
        StandingsRow row = byKey.get(key);
        Pairing pairing = row == null || row.status() != Status.PLAYING
                ? null
                : tables.get(row.player().id());
        boolean organiser = room.organiser().equals(key);
        return new KeyStatus(
                row,
                organiser,
                pairing == null ? null : pairing.code(),
                room.joinPolicy().request(open -> open.key().equals(key)).orElse(null),
                organiser ? room.joinPolicy().requests() : List.of());
    }

    private List<StandingsRow> ranked() {
        Comparator<Player> order = Comparator.comparing(Player::isDisqualified)
                .thenComparing(byPerformance().reversed());
        var ranked = new ArrayList<StandingsRow>();
        StandingsRow above = null;
        for (Player player : room.listedPlayers().stream().sorted(order).toList()) {
            int rank = above != null && order.compare(above.player(), player) == 0 ? above.rank() : ranked.size() + 1;
            above = new StandingsRow(player, status(player, rank), rank);
            ranked.add(above);
        }
        return List.copyOf(ranked);
    }

    private Comparator<Player> byPerformance() {
        if (room.event().schedule() instanceof Knockout knockout) {
            Map<PlayerId, Integer> reached = knockout.roundsReached();
            return Comparator.comparingInt(player -> reached.getOrDefault(player.id(), 0));
        }
        return Comparator.comparing(
                Player::card, Comparator.comparingInt(ScoreCard::points).thenComparingInt(ScoreCard::won));
    }

    private Status status(Player player, int rank) {
        if (player.isGone()) {
            return Status.LEFT;
        }
        if (isWinner(player, rank)) {
            return Status.WINNER;
        }
        if (tables.containsKey(player.id())) {
            return Status.PLAYING;
        }
        if (room.event().schedule() instanceof Knockout knockout
                && !knockout.stillIn().contains(player.id())) {
            return Status.OUT;
        }
        if (!player.isReady()) {
            return Status.RESTING;
        }
        return room.event().phase() == RoomPhase.FINISHED ? Status.FINISHED : Status.WAITING;
    }

    /** If a knockout is stopped early, all who are still in it win, unless no match had a result. */
    private boolean isStillInAfterPlay(Knockout knockout, Player player) {
        Set<PlayerId> stillIn = knockout.stillIn();
        boolean hadResult =
                stillIn.size() == 1 || room.roster().count(each -> each.card().won() > 0) > 0;
        return hadResult && stillIn.contains(player.id());
    }

    private boolean isWinner(Player player, int rank) {
        if (room.event().phase() != RoomPhase.FINISHED || rank != 1) {
            return false;
        }
        boolean earned = room.event().schedule() instanceof Knockout knockout
                ? isStillInAfterPlay(knockout, player)
                : player.card().points() > 0;
        return earned && !player.isDisqualified();
    }

    /**
     * A player's row in the standings.
     *
     * @param rank from 1, and shared by those who are level; 0 for somebody who has no row
     */
    public record StandingsRow(Player player, Status status, int rank) {
        public enum Status {
            WAITING,
            PLAYING,
            RESTING,
            /** Beaten in a knockout, or not in its draw. */
            OUT,
            LEFT,
            /** Among the winners of an event that has finished. */
            WINNER,
            /** The event has finished, and the player is not among its winners. */
            FINISHED
        }
    }

    /**
     * What a room tells the holder of one key about themselves.
     *
     * @param row the player's row in the standings, or null if the key isn't a player's
     * @param table where the player should be
     * @param asking this key's open request
     * @param requests the open requests, for the organiser only
     */
    public record KeyStatus(
            @Nullable StandingsRow row,
            boolean organiser,
            @Nullable Code table,
            @Nullable PlaceRequest asking,
            List<PlaceRequest> requests) {

        /** The status to send until the table's lobby is known to exist. */
        public KeyStatus withoutTable() {
            return new KeyStatus(row, organiser, null, asking, requests);
        }

        /** Whether anything but the rank differs. Other players' results change a rank too often to send it each time. */
        public boolean differsBeyondRank(KeyStatus other) {
            return !unranked().equals(other.unranked());
        }

        private KeyStatus unranked() {
            StandingsRow unranked = row == null ? null : new StandingsRow(row.player(), row.status(), 0);
            return new KeyStatus(unranked, organiser, table, asking, requests);
        }
    }
}
