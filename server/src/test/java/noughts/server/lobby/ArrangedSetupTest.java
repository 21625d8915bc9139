package noughts.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import noughts.engine.Format;
import noughts.engine.Mark;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.input.TableOrder;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.store.format.LobbyCodec;
import org.junit.jupiter.api.Test;

/** An arranged match that belongs to no room. */
class ArrangedSetupTest {
    private static final Key ADA = new Key("ada");
    private static final Key BEN = new Key("ben");
    private static final CommandContext NOW =
            new CommandContext(0, Set.of(Mark.X, Mark.O), null, List.of(), new NameComparison.OnServer());

    private final Lobby lobby = new ArrangedSetup(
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
        Lobby over = lobby.applyOrder(new TableOrder.NoShow(Set.of(Mark.O)), 0).next();

        assertThat(List.of(
                        new TableOrder.Cancel(), new TableOrder.Forfeit(Mark.X), new TableOrder.NoShow(Set.of(Mark.X))))
                .allSatisfy(
                        order -> assertThat(over.applyOrder(order, 0).next()).isSameAs(over));
        assertThat(over.due(Set.of(Mark.X, Mark.O), null)).isEmpty();
    }

    @Test
    void itIsStoredWithItsArrangement() {
        var codec = new LobbyCodec();
        Lobby calledOff = lobby.applyOrder(new TableOrder.NoShow(Set.of(Mark.X, Mark.O)), 0)
                .next();

        assertThat(List.of(lobby, calledOff))
                .allSatisfy(each ->
                        assertThat(codec.read(each.code(), codec.write(each))).isEqualTo(each));
    }
}
