package noughts.server.store.format;

import static java.util.Objects.requireNonNullElse;
import static noughts.server.store.format.RowJson.each;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import noughts.engine.Level;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.room.Room;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.JoinPolicy;
import noughts.server.room.state.JoinPolicy.PlaceRequest;
import noughts.server.room.state.OutdatedTables;
import noughts.server.room.state.Performance;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.Roster;
import noughts.server.room.state.ScoreCard;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;
import noughts.server.store.format.EventRow.PlayedData;
import org.jspecify.annotations.Nullable;

/** A room as it is stored. {@link RowJson} says how its fields may change. */
record RoomRow(
        long seed,
        long version,
        String organiser,
        SettingsData settings,
        List<PlayerData> players,
        int joined,
        List<Integer> unerased,
        @Nullable Boolean allOutdated,
        boolean locked,
        List<String> barred,
        List<RequestData> requests,
        EventRow event,
        @Nullable Language language) {
    static RoomRow of(Room room) {
        Roster roster = room.roster();
        JoinPolicy joinPolicy = room.joinPolicy();
        return new RoomRow(
                room.seed(),
                room.version(),
                room.organiser().hash(),
                SettingsData.of(room.settings()),
                each(roster.players(), PlayerData::of),
                roster.joined(),
                each(roster.outdated().players(), PlayerId::number),
                roster.outdated().all() ? true : null,
                joinPolicy.locked(),
                each(joinPolicy.barred(), Key::hash),
                each(joinPolicy.requests(), RequestData::of),
                EventRow.of(room.event()),
                room.language() == Language.EN ? null : room.language());
    }

    Room room(Code code) {
        return new Room(
                code,
                seed,
                version,
                new Key(organiser),
                settings.settings(),
                new Roster(
                        each(players, PlayerData::player),
                        joined,
                        new OutdatedTables(each(unerased, PlayerId::new), Boolean.TRUE.equals(allOutdated))),
                new JoinPolicy(locked, each(barred, Key::new), each(requests, RequestData::request)),
                event.event(),
                requireNonNullElse(language, Language.EN));
    }

    record SettingsData(
            RoomFormat format,
            @Nullable String title,
            int minutes,
            Settings.Names names,
            MatchFormatRow match,
            int turnSeconds,
            TableRules.Chat chat) {
        static SettingsData of(Settings settings) {
            TableRules rules = settings.rules();
            return new SettingsData(
                    settings.format(),
                    settings.title(),
                    settings.minutes(),
                    settings.names(),
                    MatchFormatRow.of(rules.matchFormat()),
                    rules.turnSeconds(),
                    rules.chat());
        }

        Settings settings() {
            return new Settings(format, title, minutes, names, new TableRules(match.format(), turnSeconds, chat));
        }
    }

    record PlayerData(
            int id,
            String name,
            @Nullable Level bot,
            List<String> keys,
            Player.Availability state,
            int won,
            int drawn,
            int lost,
            @Nullable LossesData losses,
            @Nullable TacticsRow tactics,
            int openings,
            long since,
            @Nullable PlayedData last) {
        static PlayerData of(Player player) {
            ScoreCard card = player.card();
            Performance performance = card.performance();
            FinishedMatch last = card.last();
            return new PlayerData(
                    player.id().number(),
                    player.name().value(),
                    player.bot(),
                    each(player.keys(), Key::hash),
                    player.availability(),
                    performance.won(),
                    performance.drawn(),
                    performance.lost(),
                    LossesData.of(performance),
                    TacticsRow.of(performance.tactics()),
                    card.openings(),
                    card.waitingSince(),
                    last == null ? null : PlayedData.of(last));
        }

        Player player() {
            var card = new ScoreCard(
                    LossesData.performance(won, drawn, lost, losses, tactics),
                    openings,
                    since,
                    last == null ? null : last.finishedMatch());
            return new Player(new PlayerId(id), new Name(name), bot, each(keys, Key::new), state, card);
        }
    }

    /** The matches that were not lost on the board. It is left out if there are none. */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    record LossesData(int time, int absence, int lot) {
        private static final LossesData NONE = new LossesData(0, 0, 0);

        static @Nullable LossesData of(Performance performance) {
            var losses = new LossesData(performance.lostOnTime(), performance.lostByAbsence(), performance.lostByLot());
            return losses.equals(NONE) ? null : losses;
        }

        static Performance performance(
                int won, int drawn, int lost, @Nullable LossesData stored, @Nullable TacticsRow tactics) {
            LossesData losses = requireNonNullElse(stored, NONE);
            return new Performance(
                    won, drawn, lost, losses.time, losses.absence, losses.lot, TacticsRow.counts(tactics));
        }
    }

    record RequestData(String id, String key, int player) {
        static RequestData of(PlaceRequest request) {
            return new RequestData(
                    request.id(), request.key().hash(), request.player().number());
        }

        PlaceRequest request() {
            return new PlaceRequest(id, new Key(key), new PlayerId(player));
        }
    }
}
