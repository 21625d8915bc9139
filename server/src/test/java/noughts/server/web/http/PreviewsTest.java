package noughts.server.web.http;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import noughts.server.common.Language;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a chat app shows for the link of a lobby or a room. */
class PreviewsTest extends RoomsOnSqlite {
    private String meta(String path, String name) {
        return server.get(path).body().replaceFirst("(?s).*\"" + name + "\" content=\"([^\"]*)\".*", "$1");
    }

    private String title(String path) {
        return meta(path, "og:title");
    }

    @ParameterizedTest
    @ValueSource(strings = {"es", "ES", "es-MX"})
    void aLobbysPreviewIsInItsCreatorsLanguageEvenAfterARestart(String lang) {
        String link = "/l/" + server.create("name: 'Brave Fox', lang: '" + lang + "'");

        restart(0);

        String title = "Zorro Valiente te invita a jugar al tres en raya, al mejor de 3";
        assertThat(title(link)).isEqualTo(title);
        assertThat(server.get(link).body()).contains("<title>" + title + "</title>");
        assertThat(meta(link, "og:description")).startsWith("Toca para jugar");
        assertThat(meta(link, "description")).startsWith("Juega al tres en raya");
    }

    @ParameterizedTest
    @CsvSource({"tlh, Brave Fox invites", "'', Brave Fox invites", "../es, Brave Fox invites", "no, Modig Rev inviterer"
    })
    void anUnknownLanguageIsEnglishAndAnyNorwegianIsTheOneThatThereIs(String lang, String start) {
        assertThat(title("/l/" + server.create("name: 'Brave Fox', lang: '" + lang + "'")))
                .startsWith(start);
    }

    @Test
    void aLanguageThatIsNoStringIsRefused() {
        assertThat(List.of(server.tryCreate("lang: 7"), server.tryCreateRoom("lang: 7")))
                .allSatisfy(reply -> assertHas(json(reply.body()), "status: 400, detail: 'lang must be a string'"));
    }

    @Test
    void itInvitesOnlyWhileTheSeatIsFree() {
        String link = "/l/" + server.friends("name: 'Ada'").code();

        assertThat(title(link)).isEqualTo("Ada plays Ben at Tic-Tac-Toe, best of 3");
        assertThat(meta(link, "og:description")).startsWith("Tap to watch");
        assertThat(meta(link, "description")).startsWith("Tap to watch");
    }

    @ParameterizedTest
    @CsvSource({
        "es, bot, Computer, Computer juega contra Máquina 2",
        "de, local, Brave Owl, Mutige Eule spielt gegen Mutige Eule 2",
        "de, local, {other}, {other} spielt gegen {other} 2"
    })
    void onlyGeneratedNamesAndTheComputersAreTranslated(String lang, String opponent, String name, String start) {
        String code = server.create(
                "lang: '%s', opponent: '%s', name: '%3$s', guestName: '%3$s'".formatted(lang, opponent, name));

        assertThat(title("/l/" + code)).startsWith(start);
    }

    @Test
    void aRoomSaysJoinOnlyWhileANewcomerCouldPlay() {
        Group group = group("format: 'knockout', title: '4b'", "Ada", "Ben");
        String link = "/r/" + group.code;

        group.organise("lock", "locked: true");
        assertThat(title(link)).isEqualTo("4b: watch the Tic-Tac-Toe knockout");
        group.organise("lock", "locked: false");
        assertThat(title(link)).isEqualTo("4b: join the Tic-Tac-Toe knockout");
        group.start();
        assertThat(title(link)).isEqualTo("4b: watch the Tic-Tac-Toe knockout");
        group.playToTheEnd();
        assertThat(title(link)).isEqualTo("4b: results of the Tic-Tac-Toe knockout");
        assertThat(meta(link, "og:description")).startsWith("Tap to see the results");
        assertThat(title("/r/" + group("", "Ada", "Ben").start().code)).isEqualTo("Join the Tic-Tac-Toe arena");
    }

    @ParameterizedTest
    @EnumSource(value = Language.class, names = "EN", mode = EnumSource.Mode.EXCLUDE)
    void everyLanguageHasItsOwnWords(Language language) {
        String lang = "lang: '" + language.code() + "', ";
        Group locked = group(lang + "format: 'league', title: '4b'");
        locked.organise("lock", "locked: true");
        List<String> links = List.of(
                "/l/" + server.create(lang + "name: 'Brave Owl'"),
                "/l/" + server.create(lang + "opponent: 'bot', variant: 'ultimate', bestOf: 1"),
                "/r/" + server.createRoom(lang + "format: 'winnerStays'"),
                "/r/" + locked.code);

        assertThat(links).allSatisfy(link -> {
            assertThat(title(link)).doesNotContain("{", "<", "Owl", "invites", "plays", "Join", "watch");
            assertThat(meta(link, "og:description")).doesNotContain("<", "sign-up");
        });
    }

    @Test
    void browsersAreNotGivenTheWordsToKeep() {
        assertThat(server.get("/service-worker.js").body())
                .contains("locales/rooms/es.json")
                .doesNotContain("previews");
    }

    @Test
    void aFinishedMatchIsNotCalledLive() {
        Friends friends = server.friends("bestOf: 1");
        friends.play(Friends.OPENER_WINS);

        assertThat(meta("/l/" + friends.code(), "og:description")).startsWith("Tap to see the results");
    }
}
