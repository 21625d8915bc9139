package noughts.server.web.http;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import noughts.engine.Mark;
import noughts.engine.Match;
import noughts.server.common.Language;
import noughts.server.common.Notice;
import noughts.server.live.push.PushSettings;
import noughts.server.lobby.Lobby;
import noughts.server.protocol.PushJson;
import noughts.server.protocol.Spelling;

/** Writes a push in the page's own words. It holds the opponent's name, and nothing else that anybody typed. */
public record NoticeWording(Assets assets) implements PushSettings.Wording {
    @Override
    public PushJson.Words of(Notice.Kind kind, Lobby lobby, Mark seat, Language language) {
        Catalogue words = assets.catalogue(language);
        String opponent = words.name(lobby.seats().taken(seat.other()).name());
        String game =
                words.text("variant." + Spelling.of(lobby.rules().matchFormat().variant()));
        String title = switch (kind) {
            case JOINED -> "say.joined";
            case TURN -> "status.yourTurn";
            case OVER -> resultKey(lobby, seat);
        };
        boolean titleHasName = words.text(title).contains("{name}");
        return new PushJson.Words(
                words.text(title, Map.of("name", opponent)), titleHasName ? game : opponent + " · " + game);
    }

    private static String resultKey(Lobby lobby, Mark seat) {
        Match match = requireNonNull(lobby.series()).match();
        Mark winner = match.outcome().orElseThrow().winner();
        if (winner == null) {
            return match.isCalledOff() ? "status.calledOff" : "status.match.drawn";
        }
        return winner == seat ? "status.match.you" : "status.match.won";
    }
}
