package noughts.server.web.proxy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** This machine's address on its local network. */
public final class Lan {
    /** Bridges and tunnels, which a friend on the same Wi-Fi can't reach. */
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|veth|virbr|vmnet|vboxnet|cni|u?tun|tap).*");

    private Lan() {}

    /** The address at which others can reach a server that listens on this host, if there is one. */
    public static Optional<String> address(@Nullable String host) {
        try {
            InetAddress bound = host == null ? null : InetAddress.getAllByName(host)[0];
            if (bound == null || bound.isAnyLocalAddress()) {
                return best();
            }
            return bound.isLoopbackAddress() ? Optional.empty() : Optional.of(inUrl(requireNonNull(host)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public static String inUrl(String host) {
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }

    private static Optional<String> best() throws SocketException {
        var addresses = new ArrayList<InetAddress>();
        for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (card.isUp()
                    && !card.isLoopback()
                    && !VIRTUAL.matcher(card.getName()).matches()) {
                addresses.addAll(Collections.list(card.getInetAddresses()));
            }
        }
        return addresses.stream()
                .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                .max(Comparator.comparing(InetAddress::isSiteLocalAddress))
                .map(InetAddress::getHostAddress);
    }
}
