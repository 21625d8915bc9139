package noughts.server.store;

import static noughts.server.testing.Wait.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.StoreLocation;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.live.async.SystemTime;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.LobbySetup;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.Rules;
import noughts.server.store.database.StoreException;
import noughts.server.store.format.LobbyCodec;
import noughts.server.store.rows.HistoryRing;
import noughts.server.store.rows.Row.Snapshot;

/** A store, with the lobbies and changes that its tests need. */
public final class LobbyStore implements AutoCloseable {
    private static final Key KEY = new Key("hash");

    public final Store store;
    public final Repository<Lobby> repository;

    private LobbyStore(Store store) {
        this.store = store;
        repository = store.repository(new LobbyCodec());
    }

    public static LobbyStore open(String location) throws StoreException {
        return new LobbyStore(new StoreLocation(location, null).open(new SystemTime(), new SimpleMeterRegistry()));
    }

    /** An open-ended game on one device. */
    static Lobby local(int number) {
        var rules = new Rules(Rules.Opponent.LOCAL, new Format(0, Variant.CLASSIC, false), 0, Rules.Chat.ALL);
        return new LobbySetup(
                        KEY,
                        new Name("Zoë 😀"),
                        null,
                        Mark.X,
                        rules,
                        Level.EASY,
                        Round.start(Variant.CLASSIC, Mark.X),
                        Language.EN)
                .open(Code.random(new SplittableRandom(number)), number, 0, new NameComparison.OnServer());
    }

    public static Change<Lobby> change(Snapshot<Lobby> stored, Command command) {
        try {
            return stored.state()
                    .apply(
                            KEY,
                            command,
                            new CommandContext(0, Set.of(), null, List.of(), new NameComparison.OnServer()));
        } catch (Refusal e) {
            throw new AssertionError(e);
        }
    }

    public static Command say(String text) {
        return new Command.Say(new ChatContent.Words(text));
    }

    public CompletableFuture<Optional<Snapshot<Lobby>>> tryInsert(Lobby lobby) {
        return repository.insert(lobby.code(), lobby, null);
    }

    public Snapshot<Lobby> insert(int number) {
        return await(tryInsert(local(number))).orElseThrow();
    }

    public Snapshot<Lobby> save(Snapshot<Lobby> before, Command command) {
        return await(repository.save(before, change(before, command))).orElseThrow();
    }

    Snapshot<Lobby> resign(Snapshot<Lobby> before) {
        return save(before, new Command.Resign(before.state().turn().number()));
    }

    public Optional<Snapshot<Lobby>> load(Snapshot<Lobby> like) {
        return await(repository.load(like.code()));
    }

    <E> List<E> history(Snapshot<Lobby> lobby, HistoryRing<E> ring, long after) {
        return history(lobby, List.of(ring), after);
    }

    <E> List<E> history(Snapshot<Lobby> lobby, List<HistoryRing<E>> rings, long after) {
        return await(repository.history(lobby.code(), rings, after, Long.MAX_VALUE));
    }

    @Override
    public void close() {
        store.close();
    }
}
