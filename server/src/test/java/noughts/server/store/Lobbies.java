package noughts.server.store;

import static noughts.server.Wait.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.live.SystemTime;
import noughts.server.lobby.Change;
import noughts.server.lobby.Code;
import noughts.server.lobby.Command;
import noughts.server.lobby.Key;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Moment;
import noughts.server.lobby.Name;
import noughts.server.lobby.Refusal;
import noughts.server.lobby.Remark;
import noughts.server.lobby.Rules;
import noughts.server.lobby.Setup;

/** Lobbies and changes for the store's tests. */
final class Lobbies {
    static final Key KEY = new Key("hash");

    private Lobbies() {}

    /** An open-ended game on one device. */
    static Lobby local(int number) {
        var rules = new Rules(Rules.Opponent.LOCAL, Format.classic(0), 0, Rules.Chat.ALL);
        return new Setup(KEY, new Name("Zoë 😀"), Mark.X, rules, Level.EASY, Round.start(Variant.CLASSIC, Mark.X))
                .open(Code.random(new SplittableRandom(number)), number, 0);
    }

    static Change change(Stored stored, Command command) {
        try {
            return stored.lobby().apply(KEY, command, new Moment(0, Set.of(), null, List.of()));
        } catch (Refusal e) {
            throw new AssertionError(e);
        }
    }

    static Command say(String text) {
        return new Command.Say(new Remark.Words(text));
    }

    static Stored insert(Store store, int number) {
        return await(store.insert(local(number))).orElseThrow();
    }

    static Stored save(Store store, Stored before, Command command) {
        return await(store.save(before, change(before, command))).orElseThrow();
    }

    static Stored resign(Store store, Stored before) {
        return save(store, before, new Command.Resign(before.lobby().turn().number()));
    }

    static Optional<Stored> load(Store store, Stored like) {
        return await(store.load(like.lobby().code())).map(Loaded::stored);
    }

    static Store open(String location) throws StoreException {
        return Store.open(location, null, new SystemTime(), new SimpleMeterRegistry());
    }
}
