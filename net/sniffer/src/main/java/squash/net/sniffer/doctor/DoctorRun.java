package squash.net.sniffer.doctor;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import squash.net.lan.InterfaceWatch;
import squash.net.lan.Nic;
import squash.net.lan.Subscription;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.live.GroupReceiver;
import squash.net.wire.message.Address;

/** Runs a prober on this machine's sockets. */
public record DoctorRun(DoctorTarget target, Supplier<List<Nic>> nics, BooleanSupplier isOver) {
    /** Long enough to judge a doctor that starts two seconds later. */
    private static final long USUAL_MICROS = 5_000_000;

    private static final long LONGEST_MICROS = 10_000_000;
    /** Fewer rounds than this prove nothing about an interface. */
    private static final int FEWEST_ROUNDS = 3;

    private static final int ROUNDS_A_SECOND = (int) (1_000_000 / Prober.ROUND_MICROS);

    /**
     * Goes on until the time is over; or, unless it is {@code endless}, until it has heard enough.
     *
     * @param progress is told each second who is being heard, and the time in microseconds since 1970
     */
    public Evidence run(boolean endless, ObjLongConsumer<List<Peer>> progress) throws IOException {
        var held = new TreeMap<Integer, String>();
        for (int port : List.of(target.port(), target.terrainPort())) {
            DoctorSocket.refusalOf(port)
                    .filter(why -> port == target.port() || target.isTheLobby())
                    .ifPresent(why -> held.put(port, why));
        }
        try (var watch = new InterfaceWatch(nics);
                var socket = new DoctorSocket(target, target.doctorPort());
                var asPlayer = new DoctorSocket(target, 0)) {
            watch.start(() -> {});
            var prober = new Prober(target, new SecureRandom(), socket, asPlayer);
            if (held.containsKey(target.port())) {
                return evidence(prober, socket, watch, Map.of(), held);
            }
            try (var receiver = GroupReceiver.open(
                    List.of(Subscription.of(new Address(target.group(), target.port()))),
                    target.port(),
                    watch::latest)) {
                socket.deliverTo(receiver);
                asPlayer.deliverTo(receiver);
                examine(prober, List.of(socket, asPlayer), watch, receiver, endless, progress);
                return evidence(prober, socket, watch, receiver.refusals(), held);
            }
        }
    }

    private void examine(
            Prober prober,
            List<DoctorSocket> sockets,
            InterfaceWatch watch,
            GroupReceiver receiver,
            boolean endless,
            ObjLongConsumer<List<Peer>> progress)
            throws IOException {
        long start = receiver.nowMicros();
        for (int round = 0; round < FEWEST_ROUNDS || !isOver.getAsBoolean(); round++) {
            long now = receiver.nowMicros();
            List<Peer> present = prober.presentAt(now);
            if (!endless && isEnough(now - start, present)) {
                return;
            }
            if (round % ROUNDS_A_SECOND == 0) {
                sockets.forEach(socket -> socket.use(watch.latest()));
                progress.accept(present, now);
            }
            prober.sendRound(receiver.nowMicros());
            for (long left; (left = now + Prober.ROUND_MICROS - receiver.nowMicros()) > 0; ) {
                if (receiver.next(left * 1000) instanceof Udp udp) {
                    sockets.forEach(socket -> socket.heard(udp.from()));
                    prober.hear(udp);
                }
            }
        }
    }

    /** It stays a second longer than it needs to, so that the other doctor is sure as well. */
    private static boolean isEnough(long elapsedMicros, List<Peer> present) {
        return elapsedMicros >= LONGEST_MICROS
                || (elapsedMicros >= USUAL_MICROS
                        && present.stream().allMatch(peer -> peer.heardMicros() >= Peer.SURE_MICROS + 1_000_000));
    }

    private Evidence evidence(
            Prober prober,
            DoctorSocket socket,
            InterfaceWatch watch,
            Map<String, String> joinsRefused,
            Map<Integer, String> held) {
        List<InterfaceCheck> checks = watch.latest().stream()
                .map(nic -> new InterfaceCheck(
                        nic.name(),
                        socket.subnetOn(nic),
                        isTunnel(nic),
                        joinsRefused.get(nic.name()),
                        socket.refusalsOn(nic),
                        prober.loopedBack(nic.name())))
                .toList();
        return new Evidence(
                target,
                Platform.HERE,
                checks,
                unused(checks),
                held,
                socket.hostRefused(),
                prober.peers(),
                prober.otherVersions());
    }

    private static boolean isTunnel(Nic nic) {
        try {
            return InterfaceCheck.namesATunnel(nic.name(), nic.device().getDisplayName())
                    || nic.device().isPointToPoint();
        } catch (SocketException vanished) {
            return false;
        }
    }

    private static Map<String, String> unused(List<InterfaceCheck> checks) {
        var unused = new TreeMap<String, String>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                boolean hasIpv4 = device.inetAddresses().anyMatch(Inet4Address.class::isInstance);
                if (checks.stream().noneMatch(check -> check.name().equals(device.getName()))
                        && (hasIpv4 || device.isUp())) {
                    unused.put(
                            device.getName(),
                            !device.isUp()
                                    ? "down, or its cable is out"
                                    : hasIpv4 ? Evidence.LEFT_OUT : "no IPv4 address");
                }
            }
        } catch (SocketException | Error failed) {
            // On Windows the JDK reports a failure of the system's own calls as a plain Error.
            unused.put(Evidence.UNLISTED, "cannot list the network interfaces (" + failed.getMessage() + ")");
        }
        return unused;
    }
}
