package noughts.server.room;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import noughts.server.common.Key;
import noughts.server.room.Standing.Status;
import org.jspecify.annotations.Nullable;

/** Where everyone stands in one state of a room. It is worked out once, and then answers for each socket at no cost. */
public final class Standings {
    private final Room room;
    private final Map<PlayerId, Pairing> tables = new HashMap<>();
    private final Map<Key, Standing> byKey = new HashMap<>();
    private final List<Standing> rows;
    private final List<PlayerId> barred = new ArrayList<>();

    public Standings(Room room) {
        this.room = room;
        for (Pairing table : tablesInPlay()) {
            tables.put(table.x(), table);
            tables.put(table.o(), table);
        }
        rows = ranked();
        var byId = new HashMap<PlayerId, Standing>();
        rows.forEach(row -> byId.put(row.player().id(), row));
        for (Player player : room.roster().players()) {
            Standing row = byId.getOrDefault(player.id(), new Standing(player, Status.LEFT, 0));
            player.keys().forEach(key -> byKey.put(key, row));
            if (player.isRemoved() && !byId.containsKey(player.id())) {
                barred.add(player.id());
            }
        }
    }

    public Room room() {
        return room;
    }

    /** By rank, and then in the order of joining. */
    public List<Standing> rows() {
        return rows;
    }

    /** The removed players who have no row. */
    public List<PlayerId> barred() {
        return List.copyOf(barred);
    }

    /** The open tables that somebody is sent to, oldest first. */
    public List<Pairing> tablesInPlay() {
        return room.event().tables().stream()
                .filter(table -> !table.isWalkover())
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
    public @Nullable List<PlayerId> queue() {
        if (room.event().phase() != RoomPhase.RUNNING || !(room.event().schedule() instanceof WinnerStays stays)) {
            return null;
        }
        Set<PlayerId> waiting = rows.stream()
                .filter(row -> row.status() == Status.WAITING)
                .map(row -> row.player().id())
                .collect(Collectors.toSet());
        return stays.line().stream().filter(waiting::contains).toList();
    }

    public Viewpoint seenBy(@Nullable Key key) {
        Standing row = byKey.get(key);
        Pairing table = row == null || row.status() != Status.PLAYING
                ? null
                : tables.get(row.player().id());
        boolean organiser = room.organiser().equals(key);
        return new Viewpoint(
                row,
                organiser,
                table == null ? null : table.table(),
                room.door().request(open -> open.key().equals(key)).orElse(null),
                organiser ? room.door().requests() : List.of());
    }

    private List<Standing> ranked() {
        Comparator<Player> order = Comparator.comparing(Player::isDisqualified).thenComparing(merit().reversed());
        var ranked = new ArrayList<Standing>();
        Standing above = null;
        for (Player player : room.listedPlayers().stream().sorted(order).toList()) {
            int rank = above != null && order.compare(above.player(), player) == 0 ? above.rank() : ranked.size() + 1;
            above = new Standing(player, status(player, rank), rank);
            ranked.add(above);
        }
        return List.copyOf(ranked);
    }

    private Comparator<Player> merit() {
        if (room.event().schedule() instanceof Knockout knockout) {
            Map<PlayerId, Integer> reached = knockout.reached();
            return Comparator.comparingInt(player -> reached.getOrDefault(player.id(), 0));
        }
        return Comparator.comparing(
                Player::card, Comparator.comparingInt(Card::points).thenComparingInt(Card::won));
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

    /** Those still in share a knockout that is stopped, but not one that had no result at all. */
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
}
