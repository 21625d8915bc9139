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

    public Standings(Room room) {
        this.room = room;
        for (Pairing table : tablesInPlay()) {
            tables.put(table.x(), table);
            tables.put(table.o(), table);
        }
        rows = ranked();
        rows.forEach(row -> row.player().keys().forEach(key -> byKey.put(key, row)));
    }

    public Room room() {
        return room;
    }

    /** By rank, and then in the order of joining. */
    public List<Standing> rows() {
        return rows;
    }

    /** The open tables that somebody is sent to, oldest first. */
    public List<Pairing> tablesInPlay() {
        return room.event().tables().stream()
                .filter(table -> !table.isWalkover())
                .toList();
    }

    /** Empty until the event has finished, and if nobody scored or nobody is left in a knockout. */
    public List<PlayerId> winners() {
        if (room.event().phase() != RoomPhase.FINISHED) {
            return List.of();
        }
        return rows.stream()
                .filter(row -> row.rank() == 1 && hasEarnedWin(row.player()))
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
        Comparator<Player> order = Comparator.comparing(Player::isRemoved).thenComparing(merit().reversed());
        var ranked = new ArrayList<Standing>();
        Standing above = null;
        for (Player player : room.roster().players().stream().sorted(order).toList()) {
            int rank = above != null && order.compare(above.player(), player) == 0 ? above.rank() : ranked.size() + 1;
            above = new Standing(player, status(player), rank);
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

    private Status status(Player player) {
        if (player.isGone()) {
            return Status.LEFT;
        }
        if (tables.containsKey(player.id())) {
            return Status.PLAYING;
        }
        if (room.event().schedule() instanceof Knockout knockout
                && !knockout.stillIn().contains(player.id())) {
            return Status.OUT;
        }
        return player.isReady() ? Status.WAITING : Status.RESTING;
    }

    /** Those still in share a knockout that is stopped, but not one that had no result at all. */
    private boolean isStillInAfterPlay(Knockout knockout, Player player) {
        Set<PlayerId> stillIn = Set.copyOf(knockout.stillIn());
        boolean hadResult = stillIn.size() == 1
                || rows.stream().anyMatch(row -> row.player().card().won() > 0);
        return hadResult && stillIn.contains(player.id());
    }

    private boolean hasEarnedWin(Player player) {
        boolean earned = room.event().schedule() instanceof Knockout knockout
                ? isStillInAfterPlay(knockout, player)
                : player.card().points() > 0;
        return earned && !player.isRemoved();
    }
}
