package noughts.server.room;

import static noughts.server.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Refusal;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.FromRoomClient;

/** A room that a test drives by hand. Players are known by their numbers, and player n joins with key n. */
final class Group {
    static final int ORGANISER = 0;
    static final long WAIT_MS = 30_000;

    final List<Results> history = new ArrayList<>();
    Room room;
    long now = 1_000_000;

    Group(String settings, long seed) {
        try {
            Settings chosen = ((RoomCommand.Configure) read("configure", settings))
                    .changes()
                    .applyTo(Settings.USUAL);
            room = new RoomSetup(key(ORGANISER), chosen, Language.EN).open(new Code("R00MR00M"), seed);
        } catch (Refusal refusal) {
            throw new AssertionError(refusal);
        }
    }

    static Group of(String settings, int players) {
        var group = new Group(settings, 1);
        for (int player = 1; player <= players; player++) {
            group.send(player, "join", "");
        }
        return group;
    }

    static Group started(String format, int players) {
        return of("format: '" + format + "'", players).organise("start", "");
    }

    static Key key(int holder) {
        return new Key("key-" + holder);
    }

    RoomMoment moment() {
        return new RoomMoment(now, WAIT_MS);
    }

    Group send(int sender, String type, String fields) {
        try {
            room = room.apply(key(sender), read(type, fields), moment());
        } catch (Refusal refusal) {
            throw new AssertionError(type + " was refused", refusal);
        }
        return this;
    }

    Group organise(String type, String fields) {
        return send(ORGANISER, type, fields);
    }

    /** The reason for which a command is refused, or null if it isn't. The room stays as it is. */
    Refusal.Reason refusal(Integer sender, String type, String fields) {
        try {
            room.apply(sender == null ? null : key(sender), read(type, fields), moment());
            return null;
        } catch (Refusal refusal) {
            return refusal.reason();
        }
    }

    void assertHarmless(int sender, String type, String fields) {
        Room before = room;
        assertThat(send(sender, type, fields).room).as(type).isSameAs(before);
    }

    Group advance(List<TableOutcome> outcomes) {
        Change<Room> change = room.advance(outcomes, moment());
        room = change.next();
        if (change.entry() != null) {
            history.add((Results) change.entry());
        }
        return this;
    }

    /** Lets time pass, doing whatever falls due. */
    Group pass(long ms) {
        long until = now + ms;
        while (room.due().orElse(Long.MAX_VALUE) <= until) {
            Room before = room;
            now = Math.max(now, room.due().getAsLong());
            assertThat(advance(List.of()).room)
                    .as("what is due changes the room")
                    .isNotEqualTo(before);
        }
        now = until;
        return this;
    }

    /** These players win their matches, all in one step. */
    Group win(int... players) {
        return advance(Arrays.stream(players).mapToObj(this::winOf).toList());
    }

    Group draw(int player) {
        return advance(List.of(new TableOutcome(table(player).table(), null, Verdict.Reason.SCORE, Set.of())));
    }

    /** This player's opponent never comes. */
    Group waitInVain(int player) {
        Mark mark = mark(player);
        return advance(
                List.of(new TableOutcome(table(player).table(), mark, Verdict.Reason.NO_SHOW, Set.of(mark.other()))));
    }

    Group neitherComes(int player) {
        return advance(
                List.of(new TableOutcome(table(player).table(), null, Verdict.Reason.NO_SHOW, Set.of(Mark.values()))));
    }

    /** Ends the tables that the room itself has ordered to end, as their lobbies would. */
    Group obey() {
        return advance(room.event().tables().stream()
                .flatMap(table -> ordered(room.orders(table)).stream())
                .toList());
    }

    static Optional<TableOutcome> ordered(TableOrders orders) {
        Pairing table = orders.pairing();
        if (table.isWalkover()) {
            return Optional.of(
                    new TableOutcome(table.table(), notIn(table.absent()), Verdict.Reason.NO_SHOW, table.absent()));
        }
        if (orders.cancelled()) {
            return Optional.of(new TableOutcome(table.table(), null, Verdict.Reason.CANCELLED, Set.of()));
        }
        return orders.forfeits().isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new TableOutcome(table.table(), notIn(orders.forfeits()), Verdict.Reason.ABANDONED, Set.of()));
    }

    Pairing table(int player) {
        return room.event().tables().stream()
                .filter(table -> table.seats(new PlayerId(player)))
                .findAny()
                .orElseThrow();
    }

    int opponent(int player) {
        return table(player).player(mark(player).other()).number();
    }

    /** The open tables, each as its players' numbers with the lower first, such as "1v2". */
    List<String> tables() {
        return room.event().tables().stream()
                .map(table -> Math.min(table.x().number(), table.o().number()) + "v"
                        + Math.max(table.x().number(), table.o().number()))
                .toList();
    }

    Standings standings() {
        return new Standings(room);
    }

    Standing row(int player) {
        return standings().rows().stream()
                .filter(row -> row.player().id().number() == player)
                .findAny()
                .orElseThrow();
    }

    List<String> names() {
        return room.listedPlayers().stream()
                .map(player -> player.name().value())
                .toList();
    }

    List<Integer> winners() {
        return standings().winners().stream().map(PlayerId::number).toList();
    }

    RoomPhase phase() {
        return room.event().phase();
    }

    private TableOutcome winOf(int player) {
        return new TableOutcome(table(player).table(), mark(player), Verdict.Reason.SCORE, Set.of());
    }

    private Mark mark(int player) {
        return table(player).x().number() == player ? Mark.X : Mark.O;
    }

    private static Mark notIn(Set<Mark> losers) {
        return losers.size() == 2 ? null : losers.iterator().next().other();
    }

    private static RoomCommand read(String type, String fields) throws Refusal {
        if (type.equals("hello")) {
            return new RoomCommand.Arrive();
        }
        String frame = json("{type: '" + type + "'" + (fields.isEmpty() ? "" : ", " + fields) + "}")
                .toString();
        return ((FromClient.Message.Request<RoomCommand>) FromRoomClient.afterHello(frame, true)).command();
    }
}
