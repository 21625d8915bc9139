package noughts.server.room;

import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.room.pairing.Schedule;
import noughts.server.room.state.ArenaClock;
import noughts.server.room.state.JoinPolicy;
import noughts.server.room.state.OutdatedTables;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RandomDraws;
import noughts.server.room.state.RoomContext;
import noughts.server.room.state.RoomCounters;
import noughts.server.room.state.Roster;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;
import noughts.server.room.state.TableOutcome;
import org.jspecify.annotations.Nullable;

/**
 * A group of players and the event that they are playing. It is immutable, and knows its tables only by their codes
 * and outcomes. Start at {@link #apply} for commands, and at {@link #advance} for results and pairing. If nothing
 * changes, the room that they give is this same instance.
 *
 * @param seed where the room's random choices come from
 * @param version rises with every change except a heartbeat of the {@link ArenaClock}
 * @param language the language of its link's preview
 */
public record Room(
        Code code,
        long seed,
        long version,
        Key organiser,
        Settings settings,
        Roster roster,
        JoinPolicy joinPolicy,
        Event event,
        Language language) {

    /**
     * Applies a command, and then pairs any players who can now play. It adds no history, so several commands can be
     * stored as one change.
     */
    public Room apply(@Nullable Key sender, RoomCommand command, RoomContext context) throws Refusal {
        Room decided = command instanceof RoomCommand.ByOrganiser byOrganiser
                ? new OrganiserDecider(this, context).decide(sender, byOrganiser)
                : new PlayerDecider(this, context.now()).decide(sender, command);
        return decided.equals(this)
                ? this
                : changeTo(
                        new EventAdvancer(decided, context).advance(List.of()).next());
    }

    /**
     * Records the outcomes of open tables and ignores any others. Then it pairs players, updates the arena's clock, and
     * ends the event if it is over. With no outcomes it does what is {@link #due}.
     */
    public Change<Room> advance(List<TableOutcome> outcomes, RoomContext context) {
        Change<Room> change = new EventAdvancer(this, context).advance(outcomes);
        if (!equalsIgnoringHeartbeat(change.next())) {
            return new Change<>(changeTo(change.next()), change.entry());
        }
        ArenaClock clock = event.clock();
        return Change.to(clock != null && context.now() >= clock.nextHeartbeat() ? change.next() : this);
    }

    /** When to {@link #advance} if nothing else happens. */
    public OptionalLong due() {
        Schedule schedule = event.schedule();
        if (schedule == null || event.stage() != Event.Stage.PAIRING || event.isPaused()) {
            return OptionalLong.empty();
        }
        ArenaClock clock = event.clock();
        LongStream heartbeat = clock == null ? LongStream.empty() : LongStream.of(clock.nextHeartbeat());
        return LongStream.concat(heartbeat, schedule.due().stream()).min();
    }

    /** Continues after an outage, or after a time in which the room wasn't live. A pause outlasts both. */
    public Room resume(RoomContext context) {
        return event.isPaused() ? this : changeTo(with(event.resumed(context)));
    }

    /** The time that a running arena has left, or null if this isn't one. */
    public @Nullable Long msLeft(long now) {
        ArenaClock clock = event.clock();
        if (clock != null) {
            return event.isPaused() ? clock.msLeft() : clock.at(now).msLeft();
        }
        return event.isEnding() && settings.format() == RoomFormat.ARENA ? 0L : null;
    }

    /** Like {@link #msLeft}, for a room that isn't live on any node and whose clock is therefore stopped. */
    public @Nullable Long msLeftAtLastHeartbeat() {
        ArenaClock clock = event.clock();
        return msLeft(clock == null ? 0 : clock.lastHeartbeat());
    }

    /** The state that an open table's lobby should have. */
    public WantedTable wantedTable(Pairing pairing) {
        return new WantedTable(
                pairing,
                RandomDraws.TABLE_SEED.draw(seed, pairing.number()).nextLong(),
                settings.rules(),
                roster.find(pairing.x()).orElseThrow(),
                roster.find(pairing.o()).orElseThrow(),
                event.stage() == Event.Stage.CANCELLING,
                event.pauses());
    }

    /**
     * The code of a table, for numbers from 1 to {@link RoomCounters#tables}. A code that was replaced belongs to
     * another lobby or room.
     */
    public Code tableCode(int number) {
        return Code.random(RandomDraws.TABLE_CODE.draw(seed, number));
    }

    /** Gives an open table the next number and its code, since its own turned out to be taken. */
    public Room replaceTableCode(Code taken) {
        List<Pairing> open = event.tables();
        Pairing old = open.stream()
                .filter(pairing -> pairing.code().equals(taken))
                .findAny()
                .orElse(null);
        if (old == null) {
            return this;
        }
        RoomCounters counters = event.counters().plusTable();
        var replacement = new Pairing(counters.tables(), tableCode(counters.tables()), old.x(), old.o(), old.absent());
        List<Pairing> tables = Stream.concat(
                        open.stream().filter(pairing -> !pairing.equals(old)), Stream.of(replacement))
                .toList();
        return changeTo(with(event.withTables(tables, counters)));
    }

    /** What must still be changed at tables, finished or not, because of what the organiser has done since. */
    public TableCorrections corrections() {
        return TableCorrections.of(roster.outdated(), this);
    }

    /** Records that corrections have been made. If the room has changed meanwhile, those tables are outdated again. */
    public Room corrected(TableCorrections made) {
        boolean stillRight = made.equals(TableCorrections.of(made.tables(), this));
        OutdatedTables outdated = roster.outdated();
        return changeTo(with(roster.with(stillRight ? outdated.minus(made.tables()) : outdated.plus(made.tables()))));
    }

    /**
     * The players in the standings. Somebody who has gone without playing isn't listed, unless they were removed from
     * this event.
     */
    public List<Player> listedPlayers() {
        Predicate<Player> tookPart = event.tookPart();
        return roster.players().stream()
                .filter(player -> !player.isGone() || player.isDisqualified() || tookPart.test(player))
                .toList();
    }

    /** The same room with generated names, no title and only reactions, for a site that allows no typed text. */
    public Room withoutTypedText() {
        var rules = new TableRules(
                settings.rules().matchFormat(), settings.rules().turnSeconds(), TableRules.Chat.REACTIONS);
        return with(new Settings(settings.format(), null, settings.minutes(), Settings.Names.GENERATED, rules))
                .with(OrganiserDecider.withGeneratedNames(this));
    }

    /** Whether somebody who came now could join, and play in the present event. */
    public boolean hasPlaceForNewcomer() {
        boolean stillPairing = event.stage() == Event.Stage.PAIRING && settings.format() != RoomFormat.KNOCKOUT;
        return !joinPolicy.locked() && !isFull() && (event.stage() == Event.Stage.OPEN || stillPairing);
    }

    boolean isFull() {
        return roster.count(player -> !player.isGone()) >= settings.format().mostPlayers();
    }

    /** The name that a player has now. One who has been dropped from a full roster gets a generated name. */
    public Name nameOf(PlayerId player) {
        return roster.find(player)
                .map(Player::name)
                .orElseGet(() -> new UniqueNames(seed, List.of()).assign(player, null));
    }

    /** Whether nobody has ever joined. */
    public boolean isUnused() {
        return roster.joined() == 0;
    }

    /** Whether changes could have led from the earlier room to this one. It can be false after a database restore. */
    public boolean follows(Room earlier) {
        if (version == earlier.version) {
            return equalsIgnoringHeartbeat(earlier);
        }
        RoomCounters counters = event.counters();
        return version > earlier.version
                && roster.joined() >= earlier.roster.joined()
                && event.number() >= earlier.event.number()
                && (event.number() > earlier.event.number() || event.stage().compareTo(earlier.event.stage()) >= 0)
                && counters.tables() >= earlier.event.counters().tables()
                && counters.entries() >= earlier.event.counters().entries();
    }

    private boolean equalsIgnoringHeartbeat(Room other) {
        return Objects.equals(deadline(), other.deadline()) && equals(other.with(other.event.withClock(event.clock())));
    }

    private @Nullable Long deadline() {
        ArenaClock clock = event.clock();
        return clock == null ? null : clock.deadline();
    }

    private Room changeTo(Room after) {
        return after.equals(this)
                ? this
                : new Room(
                        code,
                        seed,
                        version + 1,
                        organiser,
                        after.settings,
                        after.roster,
                        after.joinPolicy,
                        after.event,
                        language);
    }

    Room withOutdatedTables(OutdatedTables more) {
        return event.counters().tables() == 0
                ? this
                : with(roster.with(roster.outdated().plus(more)));
    }

    /** The wanted name, or else a generated one, made different from everybody else's. */
    Room withName(Player player, @Nullable Name wanted) {
        List<Player> others =
                listedPlayers().stream().filter(other -> !other.equals(player)).toList();
        return with(player.with(new UniqueNames(seed, others).assign(player.id(), wanted)));
    }

    Room with(Settings changed) {
        return new Room(code, seed, version, organiser, changed, roster, joinPolicy, event, language);
    }

    Room with(Roster changed) {
        return new Room(code, seed, version, organiser, settings, changed, joinPolicy, event, language);
    }

    Room with(JoinPolicy changed) {
        return new Room(code, seed, version, organiser, settings, roster, changed, event, language);
    }

    Room with(Event changed) {
        return new Room(code, seed, version, organiser, settings, roster, joinPolicy, changed, language);
    }

    Room with(Player changed) {
        return with(roster.with(changed));
    }
}
