package noughts.server.device;

import java.util.ArrayList;
import java.util.List;
import noughts.server.protocol.JsonSink;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Builds a JavaScript object from JSON tokens. */
final class JsObjectSink implements JsonSink {
    private final JSArray<JSObject> documents = new JSArray<>();

    /** The objects and arrays that have been started and not ended, outermost first. */
    private final List<JSObject> open = new ArrayList<>(List.of(documents));

    private String field = "";

    JSObject document() {
        return documents.get(0);
    }

    @Override
    public void startObject() {
        start(JSObjects.create());
    }

    @Override
    public void endObject() {
        open.remove(open.size() - 1);
    }

    @Override
    public void startArray() {
        start(new JSArray<JSObject>());
    }

    @Override
    public void endArray() {
        open.remove(open.size() - 1);
    }

    @Override
    public void field(String name) {
        field = name;
    }

    @Override
    public void text(@Nullable String text) {
        add(text == null ? null : JSString.valueOf(text));
    }

    @Override
    public void number(long number) {
        add(JSNumber.valueOf((double) number));
    }

    @Override
    public void flag(boolean flag) {
        add(JSBoolean.valueOf(flag));
    }

    private void start(JSObject container) {
        add(container);
        open.add(container);
    }

    private void add(@Nullable JSObject value) {
        put(open.get(open.size() - 1), field, value);
    }

    @JSBody(
            params = {"container", "field", "value"},
            script = "if (Array.isArray(container)) container.push(value); else container[field] = value;")
    private static native void put(JSObject container, String field, @Nullable JSObject value);
}
