package noughts.server.live.seek;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import noughts.server.store.Tickets.Ticket;

/** Two who should play each other. The first has waited longer. */
record SeekerPair(Ticket first, Ticket second) {
    /** Pairs off a queue, longest wait first. Every node that reads the same queue gets the same pairs. */
    static List<SeekerPair> allOf(List<Ticket> queue) {
        var pairs = new ArrayList<SeekerPair>();
        var single = new ArrayList<Ticket>();
        for (Ticket next : queue) {
            Optional<Ticket> partner =
                    single.stream().filter(earlier -> canPlay(earlier, next)).findFirst();
            if (partner.isPresent()) {
                single.remove(partner.get());
                pairs.add(new SeekerPair(partner.get(), next));
            } else {
                single.add(next);
            }
        }
        return pairs;
    }

    private static boolean canPlay(Ticket one, Ticket other) {
        return one.variant().equals(other.variant())
                && !one.key().equals(other.stoodUp())
                && !other.key().equals(one.stoodUp());
    }
}
