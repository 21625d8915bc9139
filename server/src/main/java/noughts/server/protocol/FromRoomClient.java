package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Refusal;
import noughts.server.room.RoomCommand;
import noughts.server.room.RoomSetup;
import noughts.server.room.SettingChanges;
import noughts.server.room.state.JoinPolicy;
import noughts.server.room.state.Moment;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;

/** Reads what clients send about rooms. Without {@code typedText}, names are generated and a title counts as blank. */
public final class FromRoomClient {
    private static final Set<Integer> MATCH_LENGTHS = Set.of(1, 3, 5);
    private static final Pattern PLAYER_ID = Pattern.compile("[1-9][0-9]{0,8}");
    private static final int LONGEST_REQUEST = 16;

    private FromRoomClient() {}

    public static FromClient.Message<RoomCommand> afterHello(String json, boolean typedText) throws Refusal {
        return FromClient.afterHello(json, (type, fields) -> command(type, fields, typedText));
    }

    /** Reads the body of a request to create a room. */
    public static RoomSetup setup(String json, boolean typedText) throws Refusal {
        Fields fields = Fields.parse(json);
        Language language = fields.language("lang");
        return new RoomSetup(
                Key.of(fields.text("key")), changes(fields, typedText).applyTo(Settings.DEFAULT), language);
    }

    private static RoomCommand command(String type, Fields fields, boolean typedText) throws Refusal {
        return switch (type) {
            case "join" -> new RoomCommand.Join(fields.has("name") ? fields.text("name") : "");
            case "rename" -> {
                String name = fields.text("name");
                yield typedText ? new RoomCommand.Rename(name) : new RoomCommand.Arrive();
            }
            case "rest" -> new RoomCommand.Rest(fields.flag("resting"));
            case "leave" -> new RoomCommand.Leave();
            case "askPlace" -> new RoomCommand.AskPlace(player(fields));
            case "project" -> new RoomCommand.Project();
            case "configure" -> new RoomCommand.Configure(changes(fields, typedText));
            case "start" -> new RoomCommand.Start();
            case "finish" -> new RoomCommand.Finish(fields.has("now") && fields.flag("now"));
            case "pause" -> new RoomCommand.Pause(fields.flag("paused"));
            case "show" -> new RoomCommand.Show(fields.isNull("moment") ? null : moment(fields.object("moment")));
            case "reopen" -> new RoomCommand.Reopen();
            case "addBot" -> new RoomCommand.AddBot(fields.word("level", Level.class));
            case "remove" -> new RoomCommand.Remove(player(fields));
            case "restore" -> new RoomCommand.Restore(player(fields));
            case "resetName" -> new RoomCommand.ResetName(player(fields));
            case "lock" -> new RoomCommand.Lock(fields.flag("locked"));
            case "grantPlace" -> {
                String request = fields.text("request");
                BAD_REQUEST.unless(request.length() <= LONGEST_REQUEST, "request must be one of those in you.requests");
                yield new RoomCommand.GrantPlace(request, fields.flag("accept"));
            }
            case "grantPlaces" -> {
                List<String> requests = fields.texts("requests");
                BAD_REQUEST.unless(
                        requests.size() <= JoinPolicy.MOST_REQUESTS, "requests must be some of those in you.requests");
                yield new RoomCommand.GrantPlaces(requests);
            }
            default -> throw BAD_REQUEST.because("type is not a message that a room knows");
        };
    }

    private static Moment moment(Fields fields) throws Refusal {
        Round round = FromLobbyClient.replay(
                "moment.moves",
                fields.word("variant", Variant.class),
                fields.word("opener", Mark.class),
                fields.numbers("moves"));
        BAD_REQUEST.unless(!round.moves().isEmpty(), "moment.moves must have a move");
        return new Moment(round, fields.flag("revealed"));
    }

    private static PlayerId player(Fields fields) throws Refusal {
        String id = fields.text("player");
        BAD_REQUEST.unless(PLAYER_ID.matcher(id).matches(), "player must be a player's id");
        return new PlayerId(Integer.parseInt(id));
    }

    private static SettingChanges changes(Fields fields, boolean typedText) throws Refusal {
        Fields rules = fields.has("rules") ? fields.object("rules") : Fields.parse("{}");
        Settings.Names names = fields.has("names") ? fields.word("names", Settings.Names.class) : null;
        return new SettingChanges(
                fields.has("format") ? fields.word("format", RoomFormat.class) : null,
                fields.has("title") ? fields.typed("title", typedText) : null,
                fields.has("minutes") ? fields.number("minutes", n -> n >= 1 && n <= 120, "1 to 120") : null,
                typedText ? names : Settings.Names.GENERATED,
                rules.has("variant") ? rules.word("variant", Variant.class) : null,
                rules.has("bestOf") ? rules.number("bestOf", MATCH_LENGTHS::contains, "1, 3 or 5") : null,
                rules.has("tiebreak") ? rules.flag("tiebreak") : null,
                rules.has("turnSeconds")
                        ? rules.number("turnSeconds", n -> n == 0 || (n >= 5 && n <= 600), "0, or 5 to 600")
                        : null,
                rules.has("chat") ? rules.word("chat", TableRules.Chat.class) : null);
    }
}
