package noughts.server.lobby;
import noughts.engine.Variant;
import noughts.engine.Format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.store.format.LobbyCodec;
import org.junit.jupiter.api.Test;

/** An arranged match that belongs to no room. */
class FixtureTest {
    private static final Key ADA = new Key("ada");
    private static final Key BEN = new Key("ben");
    private static final Moment NOW =
            new Moment(0, Set.of(Mark.X, Mark.O), null, List.of(), new NameComparison.OnServer());

    private final Lobby lobby = new Fixture(
                    null,
                    Seat.human(new Name("Ada"), ADA),
                    Seat.human(new Name("Ben"), BEN),
                    new Format(1, Variant.CLASSIC, false),
                    30,
                    Rules.Chat.REACTIONS)
            .open(new Code("AAAAAAAA"), 1);

    @Test
    void itAllowsARematchButNoNewName() throws Refusal {
        Lobby over = lobby.apply(ADA, new Command.Resign(1), NOW).next();

        Lobby again = over.apply(ADA, new Command.Ready(2), NOW)
                .next()
                .apply(BEN, new Command.Ready(2), NOW)
                .next();

        assertThat(again.phase()).isEqualTo(Phase.PLAYING);
        assertThatThrownBy(() -> again.apply(ADA, new Command.Rename(null, null), NOW))
                .hasMessageContaining("arranged");
    }

    @Test
    void noOrderOrLateArrivalChangesHowItEnded() {
        Lobby over = lobby.obey(new Order.NoShow(Set.of(Mark.O)), 0).next();

        assertThat(List.of(new Order.Cancel(), new Order.Forfeit(Mark.X), new Order.NoShow(Set.of(Mark.X))))
                .allSatisfy(order -> assertThat(over.obey(order, 0).next()).isSameAs(over));
        assertThat(over.due(Set.of(Mark.X, Mark.O), null)).isEmpty();
    }

    @Test
    void itIsStoredWithItsArrangement() {
        var codec = new LobbyCodec();
        Lobby calledOff =
                lobby.obey(new Order.NoShow(Set.of(Mark.X, Mark.O)), 0).next();

        assertThat(List.of(lobby, calledOff))
                .allSatisfy(each ->
                        assertThat(codec.read(each.code(), codec.write(each))).isEqualTo(each));
    }
}
