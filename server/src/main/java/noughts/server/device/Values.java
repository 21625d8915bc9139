package noughts.server.device;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.util.ArrayList;
import java.util.List;
import noughts.server.common.Refusal;
import noughts.server.protocol.Spelling;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Reads a JavaScript object. The page made it, so only words and cells, which can come from a link, are checked. */
final class Values {
    private final JSMapLike<JSObject> object;

    @SuppressWarnings("unchecked")
    Values(JSObject object) {
        this.object = (JSMapLike<JSObject>) object;
    }

    /** Whether the field is there, and not null. */
    boolean has(String field) {
        return isSomething(object.get(field));
    }

    String text(String field) {
        return ((JSString) object.get(field)).stringValue();
    }

    int number(String field) {
        return ((JSNumber) object.get(field)).intValue();
    }

    boolean flag(String field) {
        return ((JSBoolean) object.get(field)).booleanValue();
    }

    <E extends Enum<E>> E word(String field, Class<E> type) throws Refusal {
        return Spelling.read(field, text(field), type);
    }

    Values object(String field) {
        return new Values(object.get(field));
    }

    List<Values> objects(String field) {
        var objects = new ArrayList<Values>();
        for (JSObject each : elements(field)) {
            objects.add(new Values(each));
        }
        return objects;
    }

    List<Integer> cells(String field) throws Refusal {
        var cells = new ArrayList<Integer>();
        for (JSObject each : elements(field)) {
            var cell = (JSNumber) each;
            BAD_REQUEST.unless(cell.intValue() == cell.doubleValue(), field + " must be whole numbers");
            cells.add(cell.intValue());
        }
        return cells;
    }

    @SuppressWarnings("unchecked")
    private List<JSObject> elements(String field) {
        var array = (JSArray<JSObject>) object.get(field);
        var elements = new ArrayList<JSObject>();
        for (int index = 0; index < array.getLength(); index++) {
            elements.add(array.get(index));
        }
        return elements;
    }

    @JSBody(params = "value", script = "return value !== undefined && value !== null;")
    private static native boolean isSomething(JSObject value);
}
