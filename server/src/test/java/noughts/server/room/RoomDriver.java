package noughts.server.room;

import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import noughts.engine.Mark;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.FromRoomClient;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.results.EventSummary;
import noughts.server.room.results.Standings;
import noughts.server.room.results.Standings.StandingsRow;
import noughts.server.room.state.FinishedMatch.ResultsEntry;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomContext;
import noughts.server.room.state.Settings;
import noughts.server.room.state.TableOutcome;

/** A room that a test drives by hand. Players are known by their numbers, and player n joins with key n. */
final class RoomDriver {
    static final int ORGANISER = 0;
    static final long WAIT_MS = 30_000;

    final List<ResultsEntry> history = new ArrayList<>();
    final List<EventSummary> pastEvents = new ArrayList<>();
    final Set<Integer> offline = new HashSet<>();
    private final Set<Integer> senders = new HashSet<>();
    Room room;
    long now = 1_000_000;

    RoomDriver(String settings, long seed) {
        try {
            Settings chosen = ((RoomCommand.Configure) read("configure", settings))
                    .changes()
                    .applyTo(Settings.DEFAULT);
            room = new RoomSetup(key(ORGANISER), chosen, Language.EN).open(new Code("R00MR00M"), seed);
        } catch (Refusal refusal) {
            throw new AssertionError(refusal);
        }
    }

    static RoomDriver of(String settings, int players) {
        var driver = new RoomDriver(settings, 1);
        for (int player = 1; player <= players; player++) {
            driver.send(player, "join", "");
        }
        return driver;
    }

    static RoomDriver started(String format, int players) {
        return of("format: '" + format + "'", players).organise("start", "");
    }

    /** Another driver with the same people online, which goes on from this state. */
    RoomDriver copyAt(Room state) {
        var copy = new RoomDriver("", 1);
        copy.room = state;
        copy.senders.addAll(senders);
        return copy;
    }

    static Key key(int holder) {
        return new Key("%012d-key".formatted(holder));
    }

    RoomContext context() {
        return new RoomContext(now, WAIT_MS, presence());
    }

    /** Every key that the room has seen is online, but for those in {@code offline}. */
    Presence presence() {
        return new Presence(
                Set.of(),
                1,
                senders.stream()
                        .filter(sender -> !offline.contains(sender))
                        .map(sender -> Presence.tagOf(key(sender)))
                        .collect(Collectors.toSet()));
    }

    RoomDriver send(int sender, String type, String fields) {
        try {
            senders.add(sender);
            Change<Room> change =
                    EventSummary.keptBetween(room, room.apply(key(sender), read(type, fields), context()));
            room = change.next();
            if (change.entry() instanceof EventSummary past) {
                pastEvents.add(past);
            }
        } catch (Refusal refusal) {
            throw new AssertionError(type + " was refused", refusal);
        }
        return this;
    }

    RoomDriver organise(String type, String fields) {
        return send(ORGANISER, type, fields);
    }

    /** The reason for which a command is refused, or null if it isn't. The room stays as it is. */
    Refusal.Reason refusal(Integer sender, String type, String fields) {
        try {
            room.apply(sender == null ? null : key(sender), read(type, fields), context());
            return null;
        } catch (Refusal refusal) {
            return refusal.reason();
        }
    }

    void assertNoChange(int sender, String type, String fields) {
        Room before = room;
        assertThat(send(sender, type, fields).room).as(type).isSameAs(before);
    }

    RoomDriver advance(List<TableOutcome> outcomes) {
        Change<Room> change = room.advance(outcomes, context());
        room = change.next();
        if (change.entry() != null) {
            history.add((ResultsEntry) change.entry());
        }
        return this;
    }

    /** Lets time pass, doing whatever falls due. */
    RoomDriver pass(long ms) {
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
    RoomDriver win(int... players) {
        return advance(Arrays.stream(players).mapToObj(this::winOf).toList());
    }

    RoomDriver draw(int player) {
        return advance(List.of(new TableOutcome(table(player).code(), null, MatchResult.Reason.SCORE, Set.of())));
    }

    /** This player's opponent never comes. */
    RoomDriver opponentNeverComes(int player) {
        Mark mark = mark(player);
        return advance(List.of(
                new TableOutcome(table(player).code(), mark, MatchResult.Reason.NO_SHOW, Set.of(mark.other()))));
    }

    RoomDriver neitherComes(int player) {
        return advance(List.of(
                new TableOutcome(table(player).code(), null, MatchResult.Reason.NO_SHOW, Set.of(Mark.values()))));
    }

    /** Ends the tables that the room itself has ordered to end, as their lobbies would. */
    RoomDriver endForcedTables() {
        return advance(room.event().tables().stream()
                .flatMap(table -> forcedOutcome(room.wantedTable(table)).stream())
                .toList());
    }

    static Optional<TableOutcome> forcedOutcome(WantedTable wanted) {
        Pairing table = wanted.pairing();
        if (table.isWalkover()) {
            return Optional.of(
                    new TableOutcome(table.code(), notIn(table.absent()), MatchResult.Reason.NO_SHOW, table.absent()));
        }
        if (wanted.cancelled()) {
            return Optional.of(new TableOutcome(table.code(), null, MatchResult.Reason.CANCELLED, Set.of()));
        }
        return wanted.forfeits().isEmpty()
                ? Optional.empty()
                : Optional.of(new TableOutcome(
                        table.code(), notIn(wanted.forfeits()), MatchResult.Reason.ABANDONED, Set.of()));
    }

    Pairing table(int player) {
        return room.event().tables().stream()
                .filter(table -> table.hasPlayer(new PlayerId(player)))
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

    StandingsRow row(int player) {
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
        return new TableOutcome(table(player).code(), mark(player), MatchResult.Reason.SCORE, Set.of());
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
