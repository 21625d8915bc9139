package noughts.server.store.format;

import static net.jqwik.api.Arbitraries.frequencyOf;
import static net.jqwik.api.Combinators.combine;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Result;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.LobbySetup;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.input.DueAction;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.input.RuleChanges;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.Clock.ClockGap;
import noughts.server.lobby.state.LobbyEntry;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats.SeatRequest;
import noughts.server.lobby.state.Turn.Offer;
import noughts.server.lobby.state.Turn.Proposal;

/** Drives lobbies with generated commands, repeats and timers, and restarts them from their stored form. */
class LobbyPropertyTest {
    private static final List<Key> KEYS =
            Stream.of("ada", "ben", "cal", "dee").map(Key::new).toList();
    private static final double LITTLE_EFFORT = 0.0005;
    private static final LobbyCodec CODEC = new LobbyCodec();

    /**
     * One thing that happens to a lobby.
     *
     * @param timersFirst whether what is due happens in place of the command
     * @param command quotes a turn as how many it is behind, and a seat request as its place among the open ones
     */
    record Event(
            int afterMs,
            Set<Mark> online,
            Mark longGone,
            ClockGap gap,
            boolean timersFirst,
            Key sender,
            Command command) {}

    @Property(tries = 250, seed = "1")
    void invariantsHoldWhateverIsSent(@ForAll("lobbies") Lobby start, @ForAll("events") List<Event> events) {
        Lobby lobby = start;
        long now = 0;
        long roundsRecorded = 0;
        boolean friendsAgreed = false;
        for (Event event : events) {
            now += event.afterMs();
            Change<Lobby> change = step(lobby, event, now);
            Lobby after = change.next();
            if (change.entry() instanceof LobbyEntry.Scoresheet sheet) {
                assertThat(sheet.seq()).isEqualTo(++roundsRecorded);
                assertThat(LobbyCodec.ROUNDS
                                .reader()
                                .read(sheet.seq(), CODEC.writeEntry(sheet).content()))
                        .isEqualTo(sheet);
            }
            friendsAgreed |= lobby.turn().proposal() != null && !after.rules().equals(lobby.rules());
            checkStep(lobby, after);
            checkLobby(after, roundsRecorded);
            lobby = CODEC.read(after.code(), CODEC.write(after));
            assertThat(lobby).isEqualTo(after);
        }
        // Of all the tries together, so that a failing one can still shrink to a few events.
        Statistics.label("finishes a round")
                .collect(roundsRecorded > 0)
                .coverage(tries -> tries.check(true).percentage(share -> share > 40));
        Statistics.label("friends change the game")
                .collect(friendsAgreed)
                .coverage(tries -> tries.check(true).percentage(share -> share > 3));
    }

    private static Change<Lobby> step(Lobby lobby, Event event, long now) {
        Optional<DueAction> due = lobby.due(event.online(), event.gap())
                .map(next -> next instanceof DueAction.BotTurn ? lobby.chooseBotMove(LITTLE_EFFORT) : next);
        if (due.isPresent() && event.timersFirst()) {
            Change<Lobby> fired = lobby.applyDue(due.get(), now);
            assertThat(fired.next().applyDue(due.get(), now).next()).isEqualTo(fired.next());
            return fired;
        }
        Key sender = event.sender();
        Command command = aimedAt(lobby, event.command());
        var context =
                new CommandContext(now, event.online(), event.longGone(), List.of(), new NameComparison.OnServer());
        Change<Lobby> change = applyOrKeep(lobby, sender, command, context);
        assertThat(applyOrKeep(lobby, sender, command, context))
                .as("the same input")
                .isEqualTo(change);
        if (change.entry() instanceof LobbyEntry.Scoresheet sheet) {
            assertThat(sheet.round().result().orElseThrow().reason() == Result.Reason.RESIGN)
                    .as("%s resigns", command)
                    .isEqualTo(command instanceof Command.Resign);
        }
        if (lobby.series() != null
                && lobby.rules().opponent() == Rules.Opponent.FRIEND
                && !change.next().rules().equals(lobby.rules())) {
            Proposal agreed = lobby.turn().proposal();
            assertThat(command).isInstanceOf(Command.AgreeRules.class);
            assertThat(lobby.seats().heldBy(sender)).containsExactly(agreed.by().other());
            assertThat(change.next().rules()).isEqualTo(agreed.rules());
        }
        if (!(command instanceof Command.Say)) {
            assertThat(applyOrKeep(change.next(), sender, command, context).next())
                    .as("sent twice: %s", command)
                    .isEqualTo(change.next());
        }
        return change;
    }

    private static Change<Lobby> applyOrKeep(Lobby lobby, Key sender, Command command, CommandContext context) {
        try {
            return lobby.apply(sender, command, context);
        } catch (Refusal refusal) {
            return Change.to(lobby);
        }
    }

    private static void checkStep(Lobby before, Lobby after) {
        assertThat(after.follows(before)).isTrue();
        assertThat(before.follows(after)).isEqualTo(before.equals(after));
        boolean newTurn = after.turn().number() > before.turn().number();
        Proposal proposal = after.turn().proposal();
        assertThat(newTurn)
                .isEqualTo(!Objects.equals(before.series(), after.series()) || (newTurn && proposal != null));
        assertThat(newTurn || proposal == null || proposal.equals(before.turn().proposal()))
                .isTrue();
        if (before.series() != null && after.series().rounds() > before.series().rounds()) {
            assertThat(after.series().round().opener())
                    .isEqualTo(before.series().round().opener().other());
        }
        if (before.series() != null && !after.rules().equals(before.rules())) {
            assertThat(after.series().number()).isEqualTo(before.series().number() + 1);
            assertThat(before.series().match().canBeAbandoned()).isFalse();
        }
        KEYS.forEach(key -> assertThat(
                        after.seats().heldBy(key).containsAll(before.seats().heldBy(key)))
                .isTrue());
    }

    private static void checkLobby(Lobby lobby, long roundsRecorded) {
        boolean playing = lobby.phase() == Phase.PLAYING;
        assertThat(lobby.turn().offer() == null || playing).isTrue();
        assertThat(lobby.clock().deadline() == null || playing).isTrue();
        assertThat(lobby.turn().ready().isEmpty() || !playing).isTrue();
        assertThat(!lobby.clock().started() || lobby.rules().turnSeconds() > 0).isTrue();
        assertThat(lobby.turn().proposal() == null || !playing).isTrue();

        assertThat(lobby.seats().requests()).hasSizeLessThanOrEqualTo(4);
        if (lobby.rules().opponent() != Rules.Opponent.LOCAL) {
            KEYS.forEach(key -> assertThat(lobby.seats().heldBy(key)).hasSizeLessThanOrEqualTo(1));
        }
        if (lobby.series() == null) {
            return;
        }
        Seat x = lobby.seats().taken(Mark.X);
        Seat o = lobby.seats().taken(Mark.O);
        assertThat(x.name().comparisonKey()).isNotEqualTo(o.name().comparisonKey());
        assertThat(lobby.hasMatchAtStake() && (x.left() || o.left()))
                .as("play with somebody who has left")
                .isFalse();
        Format format = lobby.rules().matchFormat();
        assertThat(lobby.series().match().format()).isEqualTo(format);
        assertThat(lobby.series().rounds()).isEqualTo(roundsRecorded + (playing ? 1 : 0));
        assertThat(format.isOpenEnded()
                        || lobby.series().match().roundNumber() <= format.bestOf() + (format.tiebreak() ? 6 : 0))
                .isTrue();
        if (lobby.series()
                .round()
                .toMove()
                .filter(lobby.seats().bots()::contains)
                .isPresent()) {
            assertThat(lobby.due(Set.of(), null)).containsInstanceOf(DueAction.BotTurn.class);
        }
    }

    @Provide
    Arbitrary<Lobby> lobbies() {
        Arbitrary<Format> formats = combine(Arbitraries.of(0, 1, 3, 5), Arbitraries.of(Variant.class), flags())
                .as((bestOf, variant, tiebreak) ->
                        new Format(bestOf, variant, tiebreak && bestOf > 0 && variant == Variant.CLASSIC));
        Arbitrary<Rules> allRules = combine(
                        Arbitraries.of(Rules.Opponent.class),
                        formats,
                        Arbitraries.of(0, 5),
                        Arbitraries.of(Rules.Chat.class))
                .as(Rules::new);
        return combine(allRules, Arbitraries.of(Level.class), Arbitraries.longs())
                .as((rules, level, seed) -> new LobbySetup(
                                KEYS.get(0),
                                null,
                                null,
                                null,
                                rules,
                                level,
                                Round.start(rules.matchFormat().variant(), Mark.X),
                                Language.EN)
                        .open(new Code("K7QM2XPA"), seed, 0, new NameComparison.OnServer()));
    }

    @Provide
    Arbitrary<List<Event>> events() {
        return combine(
                        Arbitraries.integers().between(0, 3000),
                        Arbitraries.of(List.of(Set.of(Mark.X, Mark.O), Set.of(Mark.X), Set.of(Mark.O))),
                        Arbitraries.of(Mark.class).injectNull(0.9),
                        Arbitraries.<ClockGap>of(
                                        new ClockGap.Brief(700), new ClockGap.Lengthy(), new ClockGap.Downtime())
                                .injectNull(0.9),
                        onceIn(3),
                        frequencyOf(Tuple.of(4, Arbitraries.of(KEYS.subList(0, 2))), Tuple.of(1, Arbitraries.of(KEYS))),
                        commands())
                .as(Event::new)
                .list()
                .ofMaxSize(600)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    private static Arbitrary<Command> commands() {
        Arbitrary<Long> behind = onceIn(10).map(stale -> stale ? 1L : 0L);
        Arbitrary<Mark> marks = Arbitraries.of(Mark.class);
        Arbitrary<Offer.What> offers = Arbitraries.of(Offer.What.class);
        Arbitrary<ChatContent> remarks =
                Arbitraries.of(new ChatContent.Words("hi"), ChatContent.Reaction.HELLO, ChatContent.Reaction.GG);
        return frequencyOf(
                Tuple.of(
                        9,
                        combine(behind, Arbitraries.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 40))
                                .as(Command.Move::new)),
                Tuple.of(4, behind.map(Command.Ready::new)),
                Tuple.of(4, Arbitraries.just(new Command.Join(null))),
                Tuple.of(3, combine(behind, offers, flags()).as(Command.Answer::new)),
                Tuple.of(2, combine(behind, offers).as(Command.MakeOffer::new)),
                Tuple.of(2, marks.map(Command.AskSeat::new)),
                Tuple.of(1, combine(Arbitraries.of("0", "1", "2", "3"), flags()).as(Command.GrantSeat::new)),
                Tuple.of(1, Arbitraries.of(Level.class).map(Command.AddBot::new)),
                Tuple.of(
                        1,
                        combine(Arbitraries.of("n0", "N0", "n0 2", "Computer").map(Name::new), marks)
                                .as(Command.Rename::new)),
                Tuple.of(1, remarks.map(Command.Say::new)),
                Tuple.of(2, combine(behind, ruleChanges()).as(Command.ChangeRules::new)),
                Tuple.of(3, behind.map(Command.AgreeRules::new)),
                Tuple.of(1, behind.map(Command.DeclineRules::new)),
                Tuple.of(1, behind.map(Command.Leave::new)),
                Tuple.of(1, behind.map(Command.Resign::new)),
                Tuple.of(1, behind.map(Command.Claim::new)));
    }

    private static Arbitrary<RuleChanges> ruleChanges() {
        return combine(
                        Arbitraries.of(Variant.class).injectNull(0.3),
                        Arbitraries.of(0, 1, 3, 5).injectNull(0.5),
                        flags().injectNull(0.7),
                        Arbitraries.of(0, 5).injectNull(0.5),
                        Arbitraries.of(Rules.Pace.class).injectNull(0.5),
                        Arbitraries.of(Level.class).injectNull(0.5))
                .as(RuleChanges::new);
    }

    /** Commands are generated ahead of the play, so that they can shrink. This fills in what only the play knows. */
    private static Command aimedAt(Lobby lobby, Command command) {
        List<SeatRequest> open = lobby.seats().requests();
        if (command instanceof Command.GrantSeat grant && !open.isEmpty()) {
            return new Command.GrantSeat(
                    open.get(Integer.parseInt(grant.request()) % open.size()).id(), grant.accept());
        }
        if (!(command instanceof Command.InTurn inTurn)) {
            return command;
        }
        long turn = lobby.turn().number() - inTurn.turn();
        if (command instanceof Command.Move move) {
            return new Command.Move(turn, nearALegalCell(lobby, move.cell()));
        }
        if (command instanceof Command.ChangeRules change) {
            return new Command.ChangeRules(turn, change.changes());
        }
        if (command instanceof Command.AgreeRules) {
            return new Command.AgreeRules(turn);
        }
        if (command instanceof Command.DeclineRules) {
            return new Command.DeclineRules(turn);
        }
        if (command instanceof Command.Leave) {
            return new Command.Leave(turn);
        }
        if (command instanceof Command.MakeOffer make) {
            return new Command.MakeOffer(turn, make.what());
        }
        if (command instanceof Command.Answer answer) {
            return new Command.Answer(turn, answer.what(), answer.accept());
        }
        if (command instanceof Command.Ready) {
            return new Command.Ready(turn);
        }
        return command instanceof Command.Claim ? new Command.Claim(turn) : new Command.Resign(turn);
    }

    /** Cells 0 to 8 stand for nine cells in a row among which one can be played, and any other for itself. */
    private static int nearALegalCell(Lobby lobby, int cell) {
        if (cell >= 9 || lobby.phase() != Phase.PLAYING) {
            return cell;
        }
        Round round = lobby.series().round();
        List<Integer> legal = round.legalMoves();
        // With gravity the legal cells lie apart, and the nine would mostly miss them.
        boolean picksColumn = round.variant() == Variant.FOUR_IN_A_ROW && cell < legal.size();
        return picksColumn ? legal.get(cell) : legal.get(0) / 9 * 9 + cell;
    }

    private static Arbitrary<Boolean> flags() {
        return Arbitraries.of(false, true);
    }

    private static Arbitrary<Boolean> onceIn(int times) {
        return Arbitraries.frequency(Tuple.of(times - 1, false), Tuple.of(1, true));
    }
}
