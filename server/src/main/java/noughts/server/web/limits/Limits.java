package noughts.server.web.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.javalin.http.Context;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import noughts.server.common.Refusal;
import noughts.server.common.Sha256;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Time;
import noughts.server.store.rows.Write.MakerId;
import noughts.server.web.proxy.Proxies;
import org.eclipse.jetty.server.Request;

/** The rate limits for each address, sized for a school behind one router. */
public final class Limits {
    private static final int SOCKETS = 1000;
    private static final int LOBBIES_A_MINUTE = 300;
    private static final int SEEKS_A_MINUTE = 300;
    private static final int UNKNOWN_CODES_A_MINUTE = 120;
    private static final int ANALYSES_A_MINUTE = 120;
    private static final int ANALYSES_WAITING = 32;
    private static final int MESSAGES_A_SECOND = 20;
    private static final int MESSAGE_BURST = 100;
    private static final int FRAMES_A_SECOND = 1000;
    private static final int MOST_ADDRESSES = 50_000;
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final boolean enforced;
    private final Proxies proxies;
    private final Time time;
    private final TimeMeter meter;
    /** Salts the hash that marks an address's rows. It is never stored, so a database can't reveal addresses. */
    private final String secret = UUID.randomUUID().toString();

    private final Map<String, AddressLimits> byAddress = new ConcurrentHashMap<>();
    /** For everyone when limits are off, and for newcomers while too many addresses are remembered. */
    private final AddressLimits shared;

    public Limits(boolean enforced, Proxies proxies, Time time) {
        this.enforced = enforced;
        this.proxies = proxies;
        this.time = time;
        meter = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(time.now());
            }

            @Override
            public boolean isWallClockBased() {
                return false;
            }
        };
        shared = new AddressLimits(enforced ? allowanceFor("") : Allowance.unlimited(time));
        time.every(MINUTE.toMillis(), () -> byAddress.values().removeIf(AddressLimits::isUnused));
    }

    public AddressLimits of(Context request) {
        return of(Proxies.jettyRequest(request));
    }

    public AddressLimits of(Request request) {
        if (!enforced) {
            return shared;
        }
        String subscriber = subscriber(proxies.client(request));
        return byAddress.size() < MOST_ADDRESSES
                ? byAddress.computeIfAbsent(subscriber, unseen -> new AddressLimits(allowanceFor(subscriber)))
                : byAddress.getOrDefault(subscriber, shared);
    }

    /** How many steps, frames, requests and tables wait for their addresses' allowances. */
    public int waitingWork() {
        return shared.allowance.waiting()
                + byAddress.values().stream()
                        .mapToInt(each -> each.allowance.waiting())
                        .sum();
    }

    /** The address that a connection counts against. A trusted proxy's connections count against none. */
    Optional<String> directAddress(InetAddress peer) {
        return enforced && !proxies.trusts(peer) ? Optional.of(subscriber(peer)) : Optional.empty();
    }

    private Allowance allowanceFor(String subscriber) {
        byte[] hash = Sha256.of((secret + subscriber).getBytes(UTF_8));
        return new Allowance(new MakerId(ByteBuffer.wrap(hash).getLong()), time);
    }

    /** One IPv6 subscriber has a whole /64. */
    private static String subscriber(InetAddress client) {
        byte[] address = client.getAddress();
        return HexFormat.of().formatHex(address, 0, Math.min(address.length, 8));
    }

    /** Says for each of one socket's messages whether it may pass. */
    public BooleanSupplier messageGate() {
        if (!enforced) {
            return () -> true;
        }
        Bucket messages = bucket(MESSAGE_BURST, MESSAGES_A_SECOND, Duration.ofSeconds(1));
        return () -> messages.tryConsume(1);
    }

    /** How many of one socket's frames are read each second, including those that are then refused. */
    public int framesASecond() {
        return enforced ? FRAMES_A_SECOND : Integer.MAX_VALUE;
    }

    private Bucket bucket(int capacity, int refill, Duration period) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(capacity).refillGreedy(refill, period))
                .withCustomTimePrecision(meter)
                .build();
    }

    /** One address's remaining allowance. */
    public final class AddressLimits {
        private final Bucket lobbies = bucket(LOBBIES_A_MINUTE, LOBBIES_A_MINUTE, MINUTE);
        private final Bucket seeks = bucket(SEEKS_A_MINUTE, SEEKS_A_MINUTE, MINUTE);
        private final Bucket unknownCodes = bucket(UNKNOWN_CODES_A_MINUTE, UNKNOWN_CODES_A_MINUTE, MINUTE);
        private final Bucket analyses = bucket(ANALYSES_A_MINUTE, ANALYSES_A_MINUTE, MINUTE);
        private final AtomicInteger sockets = new AtomicInteger();

        private final Allowance allowance;

        private AddressLimits(Allowance allowance) {
            this.allowance = allowance;
        }

        /** What its work is charged to. */
        public Allowance allowance() {
            return allowance;
        }

        public void takeLobby() throws Refusal {
            Refusal.Reason.RATE_LIMITED.unless(
                    !enforced || lobbies.tryConsume(1), "too many new lobbies from this address; wait a minute");
        }

        public void takeSeek() throws Refusal {
            Refusal.Reason.RATE_LIMITED.unless(
                    !enforced || seeks.tryConsume(1), "too many seeks from this address; wait a minute");
        }

        /** Counts an analysis that needs a search, given how many of this address's are already waiting or running. */
        public void takeAnalysis(int waiting) throws Refusal {
            Refusal.Reason.RATE_LIMITED.unless(
                    !enforced || (waiting < ANALYSES_WAITING && analyses.tryConsume(1)),
                    "too many analyses from this address; try again shortly");
        }

        /** Once it is false even good codes are refused, or the refusals would show a guesser which are good. */
        public boolean mayLookUp() {
            return unknownCodes.getAvailableTokens() > 0;
        }

        /** Counts an unknown code, and returns the refusal to send. */
        public Refusal unknownCode() {
            return !enforced || unknownCodes.tryConsume(1) ? Refusal.lobbyNotFound() : Refusal.tooManyUnknownCodes();
        }

        /** The same, except that a good code of another kind isn't counted. */
        public Refusal notFound(Refusal why) {
            return why.isAnotherKind() && mayLookUp() ? why : unknownCode();
        }

        /** Counts a socket, which must be given back even if it is refused. */
        public boolean takeSocket() {
            return sockets.incrementAndGet() <= SOCKETS || !enforced;
        }

        public void giveBackSocket() {
            sockets.decrementAndGet();
        }

        private boolean isUnused() {
            return sockets.get() == 0
                    && allowance.debtMs() == 0
                    && lobbies.getAvailableTokens() == LOBBIES_A_MINUTE
                    && seeks.getAvailableTokens() == SEEKS_A_MINUTE
                    && analyses.getAvailableTokens() == ANALYSES_A_MINUTE
                    && unknownCodes.getAvailableTokens() == UNKNOWN_CODES_A_MINUTE;
        }
    }
}
