package squash.net.sniffer.doctor;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Query;
import squash.sim.court.Id;

/** Sends the probes and the queries, and keeps what comes back. */
final class Prober {
    static final long ROUND_MICROS = 200_000;
    static final int MAX_PEERS = 24;

    private static final List<Route> ROUTES = List.of(Route.values());
    /** Three queries in this many rounds stay within the four a second that a court answers. */
    private static final int QUERY_CYCLE = 4;

    private static final int ROUNDS_REMEMBERED = 50;
    /** A peer that has been silent for this long gets no more unicast, and may lose its place to a newcomer. */
    private static final long GONE_MICROS = 5_000_000;

    /** How datagrams leave. Only unicast looks at the address. */
    interface Sending {
        void send(Route route, Address to, byte[] datagram);
    }

    private final DoctorTarget target;
    private final Sending asDoctor;
    /** From a port that no firewall has been told of, as a player's is. */
    private final Sending asPlayer;

    private final Id id;
    /** A court's answer names the sender of the query, so each route has a sender of its own. */
    private final List<Id> askers;

    private final Codec codec = new Codec();
    private final Map<Id, Peer> peers = new LinkedHashMap<>();
    private final Map<String, Integer> otherVersions = new TreeMap<>();
    private final Map<String, Set<Route>> loopedBack = new HashMap<>();
    private final NavigableMap<Integer, Long> sentMicros = new TreeMap<>();
    private int round;

    Prober(DoctorTarget target, RandomGenerator random, Sending asDoctor, Sending asPlayer) {
        this.target = target;
        this.asDoctor = asDoctor;
        this.asPlayer = asPlayer;
        id = Id.random(random);
        askers = Stream.of(Route.values()).map(route -> Id.random(random)).toList();
    }

    /** Probes every route, and queries the courts on one of them. */
    void sendRound(long nowMicros) {
        sentMicros.put(++round, nowMicros);
        sentMicros.headMap(round - ROUNDS_REMEMBERED).clear();
        List<Peer> present = presentAt(nowMicros);
        List<DoctorProbe.Echo> echoes = present.stream()
                .filter(peer -> peer.court() == null)
                .map(peer -> peer.echo(nowMicros))
                .toList();
        List<Address> doctors = present.stream()
                .filter(peer -> peer.court() == null)
                .map(Peer::address)
                .toList();
        for (Route route : Route.values()) {

            byte[] probe = new DoctorProbe(id, Codec.VERSION, Platform.HERE, route, round, echoes).bytes();
            addresses(route, doctors.stream(), target.doctorPort()).forEach(to -> asDoctor.send(route, to, probe));
        }
        int turn = round % QUERY_CYCLE;
        if (target.isTheLobby() && turn < askers.size()) {
            query(turn, present);
        }
        present.stream()
                .filter(peer -> peer.court() == null && peer.hearsThisMachine() && !peer.knocksGetThere())
                .forEach(peer -> asPlayer.send(Route.UNICAST, peer.address(), DoctorProbe.knockOf(id)));
    }

    private void query(int turn, List<Peer> present) {
        byte[] query = codec.encode(new Query(), askers.get(turn), 1 + round / QUERY_CYCLE);
        Stream<Address> courts = present.stream()
                .filter(peer -> peer.court() != null)
                .flatMap(peer -> Stream.of(new Address(peer.address().ip(), target.terrainPort()), peer.address()));
        Route route = ROUTES.get(turn);
        addresses(route, courts, target.terrainPort()).forEach(to -> asPlayer.send(route, to, query));
    }

    private Stream<Address> addresses(Route route, Stream<Address> known, int hostsPort) {
        return route == Route.UNICAST
                ? Stream.concat(known, Stream.ofNullable(target.host()).map(ip -> new Address(ip, hostsPort)))
                        .distinct()
                : Stream.of(new Address(target.group(), target.port()));
    }

    /** Takes any datagram at all. One that came to a socket of the doctor's own is to address 0. */
    void hear(Udp udp) {
        DoctorProbe probe = DoctorProbe.parse(udp.payload());
        if (probe != null && probe.from().equals(id)) {
            loopedBack
                    .computeIfAbsent(udp.via(), first -> EnumSet.noneOf(Route.class))
                    .add(probe.route());
        } else if (probe != null && probe.version() != Codec.VERSION) {
            noteVersion(udp.from(), probe.version());
        } else if (probe != null) {
            peer(probe.from(), udp.micros())
                    .ifPresent(peer -> peer.hear(probe, udp.from(), udp.micros(), id, sentMicros::get));
        } else {
            peers.values().stream()
                    .filter(peer -> udp.to().ip() == 0 && Arrays.equals(udp.payload(), DoctorProbe.knockOf(peer.id())))
                    .forEach(Peer::hearAKnock);
            if (target.isTheLobby()) {
                hearTheGame(udp, codec.decode(udp.payload()));
            }
        }
    }

    private void hearTheGame(Udp udp, Decoded decoded) {
        if (decoded instanceof Decoded.OtherVersion other) {
            noteVersion(udp.from(), other.version());
        } else if (decoded instanceof Packet packet
                && packet.message().cover().orElse(null) instanceof Announce.Cover announce) {
            Route route = udp.isMulticast() ? Route.MULTICAST : udp.to().ip() == 0 ? Route.UNICAST : Route.BROADCAST;
            int asker = askers.indexOf(announce.answers());
            peer(packet.header().sender(), udp.micros())
                    .ifPresent(peer ->
                            peer.hear(announce, route, udp.from(), udp.micros(), asker < 0 ? null : ROUTES.get(asker)));
        }
    }

    private void noteVersion(Address from, int version) {
        boolean matters = target.host() == null || target.host() == from.ip();
        if (matters && otherVersions.size() < MAX_PEERS) {
            otherVersions.put(from.host().toString(), version);
        }
    }

    private Optional<Peer> peer(Id sender, long nowMicros) {
        if (peers.size() == MAX_PEERS && !peers.containsKey(sender)) {
            peers.values().removeIf(peer -> isGone(peer, nowMicros));
        }
        if (peers.size() < MAX_PEERS) {
            peers.computeIfAbsent(sender, first -> new Peer(sender, nowMicros));
        }
        return Optional.ofNullable(peers.get(sender));
    }

    List<Peer> presentAt(long nowMicros) {
        return peers.values().stream().filter(peer -> !isGone(peer, nowMicros)).toList();
    }

    private static boolean isGone(Peer peer, long nowMicros) {
        return nowMicros - peer.lastMicros() > GONE_MICROS;
    }

    List<Peer> peers() {
        return List.copyOf(peers.values());
    }

    /** By the address of each machine that speaks another version of the game's protocol. */
    Map<String, Integer> otherVersions() {
        return new TreeMap<>(otherVersions);
    }

    /** The routes by which this doctor has heard itself on an interface. */
    Set<Route> loopedBack(String nic) {
        return Set.copyOf(loopedBack.getOrDefault(nic, Set.of()));
    }
}
