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

/** Turns requests for a socket's address into sockets, and passes every other request on. */
public final class Upgrades extends WebSocketUpgradeHandler {
    /** A socket keeps its address, parsed, for as long as it lives. */
    private static final int LONGEST_ADDRESS = 1024;

    private final Sockets sockets;
    private final Limits limits;

    public Upgrades(Sockets sockets, Limits limits, Handler routes) {
        super(withoutExtensions());
        this.sockets = sockets;
        this.limits = limits;
        // Our own check does this job, since our pings would keep a dead peer from looking idle.
        getConfiguration().setIdleTimeout(Duration.ZERO);
        setHandler(new AsPlainRequest(routes));
    }

    /** A live thing's socket is at {@code /api/v1/PLURAL/{code}/ws}. */
    public void serve(Addresses addresses) {
        addresses.directories().forEach((plural, directory) -> {
            Pattern path = Pattern.compile("^/api/v1/" + plural + "/([^/]+)/ws/?$");
            serve(path.pattern(), asked -> {
                String typedCode = path.matcher(asked).replaceFirst("$1");
                return new Destination.Thing(directory, Code.parse(typedCode).orElse(null));
            });
        });
        serve("^/api/v1/seek/ws/?$", asked -> new Destination.Queue(addresses.matchmaker()));
    }

    private void serve(String pattern, Function<String, Destination> destinationAt) {
        addMapping(new RegexPathSpec(pattern), (request, response, callback) -> {
            if (request.getHttpURI().asString().length() > LONGEST_ADDRESS) {
                Response.writeError(request, response, callback, HttpStatus.URI_TOO_LONG_414);
                return null;
            }
            Destination destination = destinationAt.apply(request.getHttpURI().getDecodedPath());
            Limits.Allowance allowance = limits.of(request);
            var endPoint = (SocketEndPoint) MeteredEndPoint.of(request);
            return new Frames(session -> new Socket(sockets, session, endPoint, destination, allowance, limits));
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

    /** Javalin keeps any request that names a WebSocket version from its routes, which can explain a failed upgrade. */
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
