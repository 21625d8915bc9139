package noughts.server.web.proxy;

import java.net.InetAddress;
import java.util.List;
import org.eclipse.jetty.util.InetAddressSet;

/** The addresses and CIDR ranges that an option lists. */
public final class AddressRanges {
    public static final AddressRanges LOOPBACK = new AddressRanges(List.of("127.0.0.0/8", "::1"));

    private final InetAddressSet addresses = new InetAddressSet();

    public AddressRanges(List<String> ranges) {
        for (String range : ranges) {
            String[] parts = range.strip().split("/", 2);
            try {
                String address = Proxies.literal(parts[0]).orElseThrow().getHostAddress();
                addresses.add(parts.length == 1 ? address : address + "/" + Integer.parseUnsignedInt(parts[1]));
            } catch (RuntimeException e) {
                throw new IllegalArgumentException(
                        "'" + range + "' is not an address or the start of a CIDR range, such as 10.0.0.0/8", e);
            }
        }
    }

    public boolean contains(InetAddress address) {
        return addresses.test(address);
    }
}
