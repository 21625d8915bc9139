package noughts.server.web.socket;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import noughts.server.common.Code;
import noughts.server.web.limits.Limits;
import noughts.server.web.limits.MeteredEndPoint;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.pathmap.RegexPathSpec;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.WebSocketComponents;
import org.eclipse.jetty.websocket.core.WebSocketExtensionRegistry;
import org.eclipse.jetty.websocket.core.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;

/** Upgrades requests for a WebSocket URL, and passes every other request on. */
public final class UpgradeHandler extends WebSocketUpgradeHandler {
    /** Jetty keeps the parsed URL in memory for as long as the socket is open. */
    private static final int LONGEST_ADDRESS = 1024;

    private final OpenSockets sockets;
    private final Limits limits;

    public UpgradeHandler(OpenSockets sockets, Limits limits, Handler routes) {
        super(withoutExtensions());
        this.sockets = sockets;
        this.limits = limits;
        // Liveness detects dead peers. Jetty's timeout can't, since it counts our pings as activity.
        getConfiguration().setIdleTimeout(Duration.ZERO);
        setHandler(new AsPlainRequest(routes));
    }

    /** A lobby's or a room's socket is at {@code /api/v1/PLURAL/{code}/ws}. */
    public void serve(SocketTargets targets) {
        targets.entities().forEach((plural, entities) -> {
            Pattern path = Pattern.compile("^/api/v1/" + plural + "/([^/]+)/ws/?$");
            serve(path.pattern(), asked -> {
                String typedCode = path.matcher(asked).replaceFirst("$1");
                return new SocketTarget.LobbyOrRoom(
                        entities, Code.parse(typedCode).orElse(null));
            });
        });
        serve("^/api/v1/seek/ws/?$", asked -> new SocketTarget.StrangerQueue(targets.matchmaker()));
    }

    private void serve(String pattern, Function<String, SocketTarget> targetAt) {
        addMapping(new RegexPathSpec(pattern), (request, response, callback) -> {
            if (request.getHttpURI().asString().length() > LONGEST_ADDRESS) {
                Response.writeError(request, response, callback, HttpStatus.URI_TOO_LONG_414);
                return null;
            }
            SocketTarget target = targetAt.apply(request.getHttpURI().getDecodedPath());
            Limits.AddressLimits addressLimits = limits.of(request);
            var endPoint = (SocketEndPoint) MeteredEndPoint.of(request);
            return new MessageAssembler(
                    session -> new ClientSocket(sockets, session, endPoint, target, addressLimits, limits));
        });
    }

    /**
     * Compression would cost about 180 KB a socket to shrink messages of 600 bytes, and Jetty's other extensions let a
     * client choose how much work a frame is.
     */
    private static WebSocketComponents withoutExtensions() {
        var components = new WebSocketComponents();
        WebSocketExtensionRegistry extensions = components.getExtensionRegistry();
        List.copyOf(extensions.getAvailableExtensionNames()).forEach(extensions::unregister);
        return components;
    }

    /** Removes the WebSocket version header, or Javalin would skip the route that explains a failed upgrade. */
    private static final class AsPlainRequest extends Handler.Wrapper {
        AsPlainRequest(@Nullable Handler routes) {
            super(routes);
        }

        @Override
        public boolean handle(Request request, Response response, Callback callback) throws Exception {
            if (!request.getHeaders().contains(HttpHeader.SEC_WEBSOCKET_VERSION)) {
                return super.handle(request, response, callback);
            }
            HttpFields rest = HttpFields.build(request.getHeaders()).remove(HttpHeader.SEC_WEBSOCKET_VERSION);
            Request plain = new Request.Wrapper(request) {
                @Override
                public HttpFields getHeaders() {
                    return rest;
                }
            };
            return super.handle(plain, response, callback);
        }
    }
}
