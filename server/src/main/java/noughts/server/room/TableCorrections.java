package noughts.server.room;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import noughts.server.common.Name;
import noughts.server.room.state.OutdatedTables;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.TableRules;

/**
 * The names and the chat setting that a room's outdated tables must be given.
 *
 * @param names the current names of the affected players who are still in the room
 * @param generatedNames whether the room allows no typed names
 */
public record TableCorrections(
        OutdatedTables tables, long seed, Map<PlayerId, Name> names, boolean generatedNames, TableRules.Chat chat) {

    static TableCorrections of(OutdatedTables tables, Room room) {
        Map<PlayerId, Name> names = room.roster().players().stream()
                .filter(player -> tables.include(player.id()))
                .collect(Collectors.toMap(Player::id, Player::name));
        Settings settings = room.settings();
        return new TableCorrections(
                tables,
                room.seed(),
                names,
                settings.names() == Settings.Names.GENERATED,
                settings.rules().chat());
    }

    /** What replaces the typed name of somebody who is no longer in the room, if it must be replaced. */
    public Optional<Name> nameOfFormer(PlayerId player) {
        boolean hidden = tables.players().contains(player) || (tables.all() && generatedNames);
        return hidden && !names.containsKey(player)
                ? Optional.of(new UniqueNames(seed, List.of()).assign(player, null))
                : Optional.empty();
    }
}
