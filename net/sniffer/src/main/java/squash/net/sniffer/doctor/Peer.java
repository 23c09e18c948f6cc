package squash.net.sniffer.doctor;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.sim.court.Id;

/** Another doctor, or a court, and what is known of each route to it and from it. */
public final class Peer {
    /** A route is judged only after the peer has been heard for this long. */
    static final long SURE_MICROS = 2_500_000;

    private static final long STOPPED_MICROS = 4_000_000;
    private static final int MAX_ADDRESSES = 8;

    /** A machine with two addresses may change to the right one once it hears this one. */
    private static final long ADDRESS_IN_USE_MICROS = 2_000_000;

    private final Id id;
    private final long firstMicros;
    private final Map<Address, Long> addresses = new LinkedHashMap<>();
    private final Map<Route, RouteStats> inward = new EnumMap<>(Route.class);
    private final Map<Route, RouteHealth> outward = new EnumMap<>(Route.class);
    private @Nullable String court;
    private @Nullable Platform platform;
    private DoctorProbe.@Nullable Lately told;
    private boolean knocked;
    private long lastMicros;
    private int newestRound;
    private long newestRoundMicros;

    Peer(Id id, long nowMicros) {
        this.id = id;
        firstMicros = nowMicros;
    }

    /** {@code sentMicros} tells when this doctor sent a round, if it still knows. */
    void hear(DoctorProbe probe, Address from, long micros, Id self, IntFunction<@Nullable Long> sentMicros) {
        platform = probe.platform();
        RouteStats stats = note(probe.route(), from, micros);
        if (!stats.count(probe.round())) {
            return;
        }
        DoctorProbe.Echo echo = probe.echoes().stream()
                .filter(one -> one.peer().equals(self))
                .findFirst()
                .orElse(null);
        if (probe.round() > newestRound) {
            newestRound = probe.round();
            newestRoundMicros = micros;
            take(echo);
        }
        Long sent = echo == null ? null : sentMicros.apply(echo.round());
        if (echo != null && sent != null) {
            stats.time(Math.max(0, micros - sent - echo.heldMicros()));
        }
    }

    /** A doctor leaves out whom it has ceased to hear. */
    private void take(DoctorProbe.@Nullable Echo echo) {
        if (echo == null) {
            outward.replaceAll((route, was) -> was.works() ? new RouteHealth(RouteHealth.State.STOPPED, null) : was);
        } else {
            outward.putAll(echo.heard());
            told = echo.lately();
        }
    }

    void hearAKnock() {
        knocked = true;
    }

    /** {@code answered} is the route of this doctor's query, if the court answers one. */
    void hear(Announce.Cover announce, Route route, Address from, long micros, @Nullable Route answered) {
        court = announce.name();
        note(route, from, micros);
        if (answered != null) {
            outward.put(answered, RouteHealth.WORKS);
        }
    }

    private RouteStats note(Route route, Address from, long micros) {
        lastMicros = Math.max(lastMicros, micros);
        if (addresses.size() < MAX_ADDRESSES || addresses.containsKey(from)) {
            addresses.put(from, micros);
        }
        RouteStats stats = inward.computeIfAbsent(route, first -> new RouteStats());
        stats.hear(micros);
        return stats;
    }

    DoctorProbe.Echo echo(long nowMicros) {
        return new DoctorProbe.Echo(
                id,
                newestRound,
                Math.max(0, nowMicros - newestRoundMicros),
                Stream.of(Route.values()).collect(Collectors.toMap(route -> route, this::from)),
                new DoctorProbe.Lately(toTell(Route.MULTICAST, nowMicros), toTell(Route.UNICAST, nowMicros), knocked));
    }

    private int toTell(Route route, long nowMicros) {
        return Math.min(DoctorProbe.Lately.MOST_LOSS, Objects.requireNonNullElse(recentLossFrom(route, nowMicros), 0));
    }

    /** The percentage over the last five seconds; null unless it is a doctor, and the route works. */
    public @Nullable Integer recentLossFrom(Route route, long nowMicros) {
        RouteStats stats = inward.get(route);
        // A silence counts as loss, except at first, when a Java that is still starting sends its rounds late.
        int due = newestRound + (isSure() ? (int) ((nowMicros - newestRoundMicros) / Prober.ROUND_MICROS) : 0);
        return stats == null || !from(route).works() ? null : stats.recentLossPercent(due);
    }

    /** The same, as the peer tells it of multicast and unicast.  */
    public @Nullable Integer recentLossTo(Route route) {
        if (told == null || route == Route.BROADCAST || !to(route).works()) {
            return null;
        }
        return route == Route.MULTICAST ? told.multicastLoss() : told.unicastLoss();
    }

    boolean knocksComeIn() {
        return knocked;
    }

    boolean knocksGetThere() {
        return told != null && told.knocked();
    }

    /** From the peer to this machine. */
    public RouteHealth from(Route route) {
        RouteStats stats = inward.get(route);
        if (stats != null) {
            boolean stopped = lastMicros - stats.lastMicros() > STOPPED_MICROS && sends(route);
            return new RouteHealth(
                    stopped ? RouteHealth.State.STOPPED : RouteHealth.State.WORKS, stats.lossPercent(newestRound));
        }
        return isSure() && sends(route) ? RouteHealth.BLOCKED : RouteHealth.UNTESTED;
    }

    /**
     * A court broadcasts only its answer to a query to all, and nobody sends unicast to a machine that they have not
     * heard.
     */
    private boolean sends(Route route) {
        return switch (route) {
            case MULTICAST -> true;
            case BROADCAST ->
                court == null
                        || to(Route.MULTICAST).works()
                        || to(Route.BROADCAST).works();
            case UNICAST -> hearsThisMachine();
        };
    }

    /** From this machine to the peer, by its own account. */
    public RouteHealth to(Route route) {
        RouteHealth heard = outward.getOrDefault(route, RouteHealth.UNTESTED);
        return heard.equals(RouteHealth.UNTESTED) && isSure() ? RouteHealth.BLOCKED : heard;
    }

    /** Out by the quickest route, and back by this one. */
    public @Nullable Double roundTripMs(Route route) {
        RouteStats stats = inward.get(route);
        return stats == null ? null : stats.tripMs();
    }

    /** When it was last heard by this route; 0 for never. */
    long lastMicros(Route route) {
        RouteStats stats = inward.get(route);
        return stats == null ? 0 : stats.lastMicros();
    }

    long lastMicros() {
        return lastMicros;
    }

    boolean hearsThisMachine() {
        return outward.values().stream().anyMatch(RouteHealth::works);
    }

    boolean isSure() {
        return heardMicros() >= SURE_MICROS;
    }

    /** From its first packet to its last. */
    long heardMicros() {
        return lastMicros - firstMicros;
    }

    /** Doctors and terrains send on loopback too, which tells better than an address that two machines may share. */
    boolean isOnThisMachine() {
        return addresses.keySet().stream().anyMatch(Address::isLoopback);
    }

    boolean has(int ip) {
        return addresses.keySet().stream().anyMatch(address -> address.ip() == ip);
    }

    /** Where it takes unicast. */
    public Address address() {
        return addresses.entrySet().stream()
                .min(Comparator.comparing(heard -> lastMicros - heard.getValue() > ADDRESS_IN_USE_MICROS))
                .orElseThrow()
                .getKey();
    }

    public Id id() {
        return id;
    }

    /** Its name; null for a doctor. */
    public @Nullable String court() {
        return court;
    }

    /** Null for a court, which does not tell. */
    @Nullable
    Platform platform() {
        return platform;
    }
}
