package noughts.server.device;

import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.state.ChatContent;
import noughts.server.protocol.Fields;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** The browser's source of {@link Fields}: JavaScript objects from the page, which has already checked the names. */
final class PageObjects implements Fields.TextParser {
    static Fields read(JSObject object) {
        return new Fields(toMap(object), new PageObjects());
    }

    @Override
    public Key key(Fields fields) {
        return DeviceLobby.KEY;
    }

    @Override
    public @Nullable Name name(String typed, String field) {
        return typed.isEmpty() ? null : new Name(typed);
    }

    @Override
    public ChatContent chat(String typed) throws Refusal {
        throw NOT_ALLOWED.because("chat needs a server");
    }

    /** A field that is null or undefined is left out. */
    private static Map<String, Object> toMap(JSObject object) {
        var map = new HashMap<String, Object>();
        for (String field : presentFields(object)) {
            map.put(field, toJava(get(object, field)));
        }
        return map;
    }

    private static Object toJava(JSObject value) {
        return switch (JSObjects.typeOf(value)) {
            case "string" -> ((JSString) value).stringValue();
            case "boolean" -> ((JSBoolean) value).booleanValue();
            case "number" -> toNumber((JSNumber) value);
            default -> JSArray.isArray(value) ? toList((JSArray<?>) value) : toMap(value);
        };
    }

    private static Object toNumber(JSNumber number) {
        if (number.intValue() == number.doubleValue()) {
            return number.intValue();
        }
        // Fields refuses whatever isn't a whole number. A Double here would add the code that prints one to the engine.
        return new Object();
    }

    private static List<Object> toList(JSArray<?> array) {
        var list = new ArrayList<Object>();
        for (int index = 0; index < array.getLength(); index++) {
            list.add(toJava(get(array, Integer.toString(index))));
        }
        return list;
    }

    @JSBody(
            params = "object",
            script = "return Object.keys(object || {}).filter(function (field) { return object[field] != null; });")
    private static native String[] presentFields(JSObject object);

    @JSBody(
            params = {"object", "field"},
            script = "return object[field];")
    private static native JSObject get(JSObject object, String field);
}
