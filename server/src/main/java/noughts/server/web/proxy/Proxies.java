package noughts.server.web.proxy;

import io.javalin.http.Context;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.server.Request;

/** The proxies whose {@code X-Forwarded-*} headers count. From anyone else they are ignored. */
public final class Proxies {
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern IPV4 = Pattern.compile("(" + OCTET + "(?:\\." + OCTET + "){3})(?::\\d+)?");
    private static final Pattern IPV6 =
            Pattern.compile("\\[?(\\p{XDigit}*:[\\p{XDigit}:.]+)(?:%\\w+)?(?:](?::\\d+)?)?");

    private static final Pattern FORWARDING_HEADER = Pattern.compile("(?i)X-Forwarded-.*|Forwarded|X-Real-IP");

    private final AddressRanges trusted;

    /** Takes addresses and CIDR ranges. */
    public Proxies(List<String> ranges) {
        trusted = new AddressRanges(ranges);
    }

    public boolean trusts(InetAddress peer) {
        return trusted.contains(peer);
    }

    /** The address that connected to the first trusted proxy. Earlier entries could be forged, and are ignored. */
    public InetAddress client(Request request) {
        InetAddress client = peer(request);
        List<String> hops = values(request, "X-Forwarded-For");
        for (int i = hops.size() - 1; i >= 0 && trusted.contains(client); i--) {
            Optional<InetAddress> hop = literal(hops.get(i));
            if (hop.isEmpty()) {
                break;
            }
            client = hop.get();
        }
        return client;
    }

    /**
     * The client, for granting access. Unlike {@link #client} it never falls back on a proxy's own address: it is empty
     * if an untrusted address forwarded the request, or a trusted one forwarded it without naming an address.
     */
    public Optional<InetAddress> certainClient(Request request) {
        Optional<InetAddress> client = Optional.of(peer(request));
        List<String> hops = values(request, "X-Forwarded-For");
        if (hops.isEmpty()) {
            boolean forwarded = request.getHeaders().stream()
                    .anyMatch(header ->
                            FORWARDING_HEADER.matcher(header.getName()).matches());
            return forwarded ? Optional.empty() : client;
        }
        for (int i = hops.size() - 1; i >= 0; i--) {
            String hop = hops.get(i);
            client = client.filter(trusted::contains).flatMap(proxy -> literal(hop));
        }
        return client;
    }

    /** The value that the outermost proxy gave a header. */
    Optional<String> forwarded(Context request, String header) {
        Request jettyRequest = jettyRequest(request);
        return trusted.contains(peer(jettyRequest))
                ? values(jettyRequest, header).stream().findFirst()
                : Optional.empty();
    }

    /** The Jetty request under Javalin's. Shared code takes this kind, since a WebSocket upgrade has no other. */
    public static Request jettyRequest(Context request) {
        return ServletContextRequest.getServletContextRequest(request.req());
    }

    static InetAddress peer(Request request) {
        return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
    }

    /** The items of a header that is a list. */
    public static List<String> values(Request request, String header) {
        return request.getHeaders().getValuesList(header).stream()
                .flatMap(line -> Arrays.stream(line.split(",")))
                .map(String::strip)
                .toList();
    }

    /** Reads an address, with or without a port, and never asks DNS. */
    public static Optional<InetAddress> literal(String text) {
        Matcher four = IPV4.matcher(text);
        Matcher six = IPV6.matcher(text);
        try {
            if (four.matches()) {
                return Optional.of(InetAddress.getAllByName(four.group(1))[0]);
            }
            return six.matches()
                    ? Optional.of(InetAddress.getAllByName("[" + six.group(1) + "]")[0])
                    : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }
}
