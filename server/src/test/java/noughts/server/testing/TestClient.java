package noughts.server.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import noughts.server.TestServer;

/** A real WebSocket client that keeps every message that it receives. */
public final class TestClient {
    private static final List<String> FAULTS = new CopyOnWriteArrayList<>();

    private final Spec spec;
    private final String path;
    private final List<JsonNode> received = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final WebSocket socket;
    private int errorsRead;

    public TestClient(URI uri, Spec spec, String forwardedFor) {
        this.spec = spec;
        path = uri.getPath();
        WebSocket.Builder builder = TestServer.HTTP.newWebSocketBuilder();
        if (forwardedFor != null) {
            builder.header("X-Forwarded-For", forwardedFor);
        }
        socket = Wait.await(builder.buildAsync(uri, new Recorder()));
    }

    /** Returns how the frames that any client has received since the last call differ from the spec. */
    public static List<String> takeFaults() {
        List<String> faults = List.copyOf(FAULTS);
        FAULTS.clear();
        return faults;
    }

    public TestClient sendText(String frame) {
        Wait.await(socket.sendText(frame, true));
        return this;
    }

    public TestClient sendPart(String part) {
        Wait.await(socket.sendText(part, false));
        return this;
    }

    public TestClient sendBinary() {
        Wait.await(socket.sendBinary(ByteBuffer.allocate(2), true));
        return this;
    }

    public TestClient hello(String key) {
        return send("hello", key == null ? "" : "key: '" + key + "'");
    }

    public TestClient send(String type, String fields) {
        return sendText(Jsons.object(fields).put("type", type).toString());
    }

    /** Sends a command for the turn last seen, and waits until it has been dealt with. */
    public TestClient act(String type, String fields) {
        return send(type, "turn: " + turn() + (fields.isEmpty() ? "" : ", " + fields))
                .sync();
    }

    public TestClient move(int cell) {
        return act("move", "cell: " + cell);
    }

    /** Waits for a pong. A ping is queued like a command, so the pong comes after everything that was under way. */
    public TestClient sync() {
        int pongs = all("pong").size();
        send("ping", "");
        until(() -> all("pong").size() > pongs, "a pong");
        return this;
    }

    public long turn() {
        return state().get("turn").asLong();
    }

    public JsonNode state() {
        return last("state");
    }

    public JsonNode last(String type) {
        until(() -> !all(type).isEmpty(), type);
        List<JsonNode> all = all(type);
        return all.get(all.size() - 1);
    }

    public List<JsonNode> all(String type) {
        return received.stream()
                .filter(message -> message.get("type").asText().equals(type))
                .toList();
    }

    public List<String> types() {
        return received.stream().map(message -> message.get("type").asText()).toList();
    }

    public JsonNode awaitState(String fields) {
        return await("state", fields);
    }

    /** Waits until the latest message of this type has these fields. */
    public JsonNode await(String type, String fields) {
        until(() -> Jsons.has(last(type), fields), type + " with " + fields);
        return last(type);
    }

    /** The code of the next error that hasn't been read. */
    public String error() {
        until(() -> all("error").size() > errorsRead, "an error");
        return all("error").get(errorsRead++).get("code").asText();
    }

    public int closeStatus() {
        return Wait.await(closed);
    }

    public void leave() {
        Wait.await(socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
        closeStatus();
    }

    private synchronized void until(BooleanSupplier condition, String what) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Wait.SECONDS);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline || closed.isDone()) {
                throw new AssertionError(
                        "never got " + what + "; closed: " + closed.getNow(null) + "; heard " + received);
            }
            try {
                wait(100);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    private final class Recorder implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                JsonNode message = Jsons.json(text.toString());
                FAULTS.addAll(spec.faultsOfFrame(path, message));
                synchronized (TestClient.this) {
                    received.add(message);
                    TestClient.this.notifyAll();
                }
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            synchronized (TestClient.this) {
                closed.complete(status);
            }
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            closed.complete(1006);
        }
    }
}
