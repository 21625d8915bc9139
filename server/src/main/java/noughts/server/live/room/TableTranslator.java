package noughts.server.live.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Name;
import noughts.server.lobby.ArrangedSetup;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.TableOrder;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.room.TableCorrections;
import noughts.server.room.WantedTable;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.Settings.TableRules;

/** Translates between a room and one of its tables, which know nothing of each other. */
record TableTranslator(Code room, WantedTable wanted) {
    /** The lobby as it is first stored. A walkover's is finished already. */
    Lobby lobby() {
        TableRules rules = wanted.rules();

        Pairing pairing = wanted.pairing();
        Lobby lobby = new ArrangedSetup(
                        room, seat(Mark.X), seat(Mark.O), rules.matchFormat(), rules.turnSeconds(), chat())
                .open(pairing.code(), wanted.seed());
        // Its clock has never started, so the time doesn't matter.
        return pairing.isWalkover()
                ? lobby.applyOrder(new TableOrder.NoShow(pairing.absent()), 0).next()
                : lobby;
    }

    /** Whether this lobby was made for these players. After a restore, even a table of this room may have others. */
    boolean matches(Lobby lobby) {
        return room.equals(lobby.room()) && hasItsPlayer(lobby, Mark.X) && hasItsPlayer(lobby, Mark.O);
    }

    /** The orders that the lobby still needs. */
    List<TableOrder> ordersFor(Lobby lobby) {
        var orders = new ArrayList<TableOrder>();
        for (Mark mark : Mark.values()) {
            Player player = wanted.player(mark);
            player.keys().stream()
                    .filter(key -> lobby.seats().heldBy(key).isEmpty())
                    .forEach(key -> orders.add(new TableOrder.AddKey(mark, key)));
            if (!lobby.seats().taken(mark).name().equals(player.name())) {
                orders.add(new TableOrder.Rename(mark, player.name()));
            }
        }
        if (lobby.rules().chat() != chat()) {
            orders.add(new TableOrder.AllowChat(chat()));
        }
        if (lobby.phase() != Phase.MATCH_OVER) {
            if (wanted.pauses()
                    .overrides(requireNonNull(lobby.arrangement()).pause().count())) {
                orders.add(new TableOrder.SetPause(wanted.pauses()));
            }
            ending().ifPresent(orders::add);
        }
        return orders;
    }

    /** The orders that an outdated table needs, whether or not it has finished. */
    static List<TableOrder> ordersFor(Pairing pairing, TableCorrections corrections) {
        var orders = new ArrayList<TableOrder>();
        for (Mark mark : Mark.values()) {
            Name name = corrections.names().get(pairing.player(mark));
            if (name != null) {
                orders.add(new TableOrder.Rename(mark, name));
            }
            corrections
                    .nameOfFormer(pairing.player(mark))
                    .ifPresent(generated -> orders.add(new TableOrder.ReplaceTypedName(mark, generated)));
        }
        if (corrections.chat() == TableRules.Chat.REACTIONS) {
            orders.add(new TableOrder.AllowChat(Rules.Chat.REACTIONS));
        }
        return orders;
    }

    private Rules.Chat chat() {
        return wanted.rules().chat() == TableRules.Chat.ALL ? Rules.Chat.ALL : Rules.Chat.REACTIONS;
    }

    private Optional<TableOrder> ending() {
        Set<Mark> gone = wanted.forfeits();
        if (gone.isEmpty()) {
            return wanted.cancelled() ? Optional.of(new TableOrder.Cancel()) : Optional.empty();
        }
        return Optional.of(
                gone.size() == 1 ? new TableOrder.Forfeit(gone.iterator().next()) : new TableOrder.NoShow(gone));
    }

    private boolean hasItsPlayer(Lobby lobby, Mark mark) {
        Seat seat = lobby.seats().taken(mark);
        Player player = wanted.player(mark);
        return player.isBot() ? seat.bot() == player.bot() : !Collections.disjoint(seat.keys(), player.keys());
    }

    private Seat seat(Mark mark) {
        Player player = wanted.player(mark);
        return new Seat(player.name(), player.bot(), player.keys());
    }
}
