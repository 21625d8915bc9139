package noughts.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Result;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.lobby.Change;
import noughts.server.lobby.Code;
import noughts.server.lobby.Command;
import noughts.server.lobby.Due;
import noughts.server.lobby.Entry;
import noughts.server.lobby.Key;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Moment;
import noughts.server.lobby.Name;
import noughts.server.lobby.Offer;
import noughts.server.lobby.Phase;
import noughts.server.lobby.Refusal;
import noughts.server.lobby.Remark;
import noughts.server.lobby.Rules;
import noughts.server.lobby.SeatRequest;
import noughts.server.lobby.Setup;

/** Drives lobbies with random commands, repeats and timers, and restarts them from their stored form. */
class LobbyPropertyTest {
    private static final List<Key> KEYS =
            Stream.of("ada", "ben", "cal", "dee").map(Key::new).toList();

    private SplittableRandom random;

    @Property(tries = 100, seed = "1")
    void invariantsHoldWhateverIsSent(@ForAll long seed) {
        random = new SplittableRandom(seed);
        Lobby lobby = newLobby(seed);
        long roundsRecorded = 0;
        for (long now = 0; now < 600_000; now += random.nextInt(3000)) {
            Change change = step(lobby, now);
            Lobby after = change.lobby();
            if (change.entry() instanceof Entry.Scoresheet sheet) {
                assertThat(sheet.seq()).isEqualTo(++roundsRecorded);
                assertThat(Format1.scoresheet(
                                sheet.seq(), 1, Format1.write(sheet).data()))
                        .isEqualTo(sheet);
            }
            checkStep(lobby, after);
            checkLobby(after, roundsRecorded);
            lobby = Format1.lobby(after.code(), Format1.NUMBER, Format1.write(after));
            assertThat(lobby).isEqualTo(after);
        }
        assertThat(roundsRecorded).isPositive();
    }

    private Change step(Lobby lobby, long now) {
        Set<Mark> online = pick(List.of(Set.of(Mark.X, Mark.O), Set.of(Mark.X), Set.of(Mark.O)));
        Optional<Due> due = lobby.due(online, random.nextInt(20) == 0);
        if (due.isPresent() && random.nextInt(3) == 0) {
            Change fired = lobby.fire(due.get(), now);
            assertThat(fired.lobby().fire(due.get(), now).lobby()).isEqualTo(fired.lobby());
            return fired;
        }
        Key sender = KEYS.get(random.nextInt(random.nextInt(5) == 0 ? 4 : 2));
        Command command = command(lobby);
        var moment = new Moment(now, online, random.nextInt(10) == 0 ? pick(Mark.values()) : null, List.of());
        Change change = applyOrKeep(lobby, sender, command, moment);
        assertThat(applyOrKeep(lobby, sender, command, moment))
                .as("the same input")
                .isEqualTo(change);
        if (change.entry() instanceof Entry.Scoresheet sheet) {
            assertThat(sheet.round().result().orElseThrow().reason() == Result.Reason.RESIGN)
                    .as("%s resigns", command)
                    .isEqualTo(command instanceof Command.Resign);
        }
        if (!(command instanceof Command.Say)) {
            assertThat(applyOrKeep(change.lobby(), sender, command, moment).lobby())
                    .as("sent twice: %s", command)
                    .isEqualTo(change.lobby());
        }
        return change;
    }

    private static Change applyOrKeep(Lobby lobby, Key sender, Command command, Moment moment) {
        try {
            return lobby.apply(sender, command, moment);
        } catch (Refusal refusal) {
            return new Change(lobby, null);
        }
    }

    private static void checkStep(Lobby before, Lobby after) {
        assertThat(after.follows(before)).isTrue();
        assertThat(before.follows(after)).isEqualTo(before.equals(after));
        assertThat(after.turn().number() > before.turn().number())
                .isEqualTo(!Objects.equals(before.series(), after.series()));
        KEYS.forEach(key -> assertThat(
                        after.seats().heldBy(key).containsAll(before.seats().heldBy(key)))
                .isTrue());
    }

    private static void checkLobby(Lobby lobby, long roundsRecorded) {
        boolean playing = lobby.phase() == Phase.PLAYING;
        assertThat(lobby.turn().offer() == null || playing).isTrue();
        assertThat(lobby.clock().deadline() == null || playing).isTrue();
        assertThat(lobby.turn().ready().isEmpty() || !playing).isTrue();
        assertThat(lobby.seats().requests()).hasSizeLessThanOrEqualTo(4);
        if (lobby.rules().opponent() != Rules.Opponent.LOCAL) {
            KEYS.forEach(key -> assertThat(lobby.seats().heldBy(key)).hasSizeLessThanOrEqualTo(1));
        }
        if (lobby.series() == null) {
            return;
        }
        Format format = lobby.rules().format();
        assertThat(lobby.series().rounds()).isEqualTo(roundsRecorded + (playing ? 1 : 0));
        assertThat(format.isOpenEnded()
                        || lobby.series().match().roundNumber() <= format.bestOf() + (format.tiebreak() ? 6 : 0))
                .isTrue();
        if (lobby.series()
                .round()
                .toMove()
                .filter(lobby.seats().bots()::contains)
                .isPresent()) {
            assertThat(lobby.due(Set.of(), false)).containsInstanceOf(Due.BotMove.class);
        }
    }

    private Lobby newLobby(long seed) {
        int bestOf = pick(List.of(0, 1, 3, 5));
        Variant variant = pick(Variant.values());
        var format = new Format(bestOf, variant, bestOf > 0 && variant == Variant.CLASSIC && random.nextBoolean());
        var rules = new Rules(pick(Rules.Opponent.values()), format, pick(List.of(0, 5)), pick(Rules.Chat.values()));
        return new Setup(KEYS.get(0), null, null, rules, pick(Level.values()), Round.start(variant, Mark.X))
                .open(Code.random(random), seed, 0);
    }

    private Command command(Lobby lobby) {
        long turn = lobby.turn().number() - (random.nextInt(10) == 0 ? 1 : 0);
        List<SeatRequest> requests = lobby.seats().requests();
        return switch (random.nextInt(30)) {
            case 0, 1, 2, 3 -> new Command.Join(null);
            case 4 -> new Command.AddBot(pick(Level.values()));
            case 5 -> new Command.Rename(new Name("n" + random.nextInt(3)), pick(Mark.values()));
            case 6, 7 -> new Command.AskSeat(pick(Mark.values()));
            case 8 ->
                new Command.GrantSeat(requests.isEmpty() ? "0" : pick(requests).id(), random.nextBoolean());
            case 9 -> new Command.Say(random.nextBoolean() ? new Remark.Words("hi") : pick(Remark.Reaction.values()));
            case 10 -> new Command.Resign(turn);
            case 11 -> new Command.Claim(turn);
            case 12, 13 -> new Command.Propose(turn, pick(Offer.What.values()));
            case 14, 15, 16 -> new Command.Answer(turn, pick(Offer.What.values()), random.nextBoolean());
            case 17, 18, 19, 20 -> new Command.Ready(turn);
            default -> new Command.Move(turn, random.nextInt(9));
        };
    }

    private <T> T pick(T[] choices) {
        return pick(Arrays.asList(choices));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
