package squash.net.sniffer.doctor;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import squash.net.lan.Nic;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;

/** Doctors 1 and 2, at 10.77.0.K, on a LAN in virtual time. Each link takes 3 ms. */
final class SimulatedDoctors {
    static final int SUBNET = 0x0A4D0000;

    /** Says whether a datagram is lost. {@code from} and {@code to} are equal for the copy that loops back. */
    interface Fault {
        boolean drops(int from, int to, Route route, double seconds);
    }

    private record Flight(int to, Udp udp) {}

    private final PriorityQueue<Flight> flights =
            new PriorityQueue<>(Comparator.comparingLong(flight -> flight.udp.micros()));
    private final Map<Integer, DoctorTarget> targets = new TreeMap<>();
    private final Map<Integer, Prober> doctors = new TreeMap<>();
    private final Fault fault;
    private long micros = 1_000_000;
    int unicastsToStrangers;
    final Set<Integer> repliesOnly = new HashSet<>();
    private final Set<Integer> haveSentUnicast = new HashSet<>();

    SimulatedDoctors(Fault fault) {
        this(fault, null);
    }

    /** Doctor 1 is given this host. */
    SimulatedDoctors(Fault fault, Integer host) {
        this(fault, host, null);
    }

    SimulatedDoctors(Fault fault, Integer host, Integer hostOfTheSecond) {
        this.fault = fault;
        for (int machine : List.of(1, 2)) {
            targets.put(machine, new DoctorTarget(9000, Groups.LOBBY, 1, machine == 1 ? host : hostOfTheSecond));
            doctors.put(
                    machine,
                    new Prober(
                            targets.get(machine),
                            new Random(machine),
                            (route, to, bytes) -> send(machine, 9002, route, to, bytes),
                            (route, to, bytes) -> send(machine, 40_000, route, to, bytes)));
        }
    }

    private void send(int from, int port, Route route, Address to, byte[] bytes) {
        unicastsToStrangers += route == Route.UNICAST && !doctors.containsKey(to.ip() - SUBNET) ? 1 : 0;
        for (int machine : doctors.keySet()) {
            boolean meant = route != Route.UNICAST || to.equals(new Address(SUBNET + machine, 9002));
            boolean isAReply = route == Route.UNICAST && port == 9002 && haveSentUnicast.contains(machine);
            boolean barred = from != machine && repliesOnly.contains(machine) && !isAReply;
            if (meant && route == Route.UNICAST && port == 9002) {
                haveSentUnicast.add(from);
            }
            if (meant && !barred && !fault.drops(from, machine, route, micros / 1e6 - 1)) {
                Address at = route == Route.UNICAST ? new Address(0, to.port()) : to;
                flights.add(new Flight(
                        machine, Udp.whole(micros + 3000, "eth0", new Address(SUBNET + from, port), at, bytes)));
            }
        }
    }

    SimulatedDoctors run(double seconds) {
        for (long end = micros + Math.round(seconds * 1e6); micros < end; ) {
            for (Prober doctor : doctors.values()) {
                doctor.sendRound(micros);
                micros += Prober.ROUND_MICROS / 2;
                while (!flights.isEmpty()) {
                    Flight flight = flights.remove();
                    doctors.get(flight.to).hear(flight.udp);
                }
            }
        }
        return this;
    }

    /** Doctor 1 hears this by multicast. */
    void hear(int machine, byte[] bytes) {
        doctors.get(1)
                .hear(Udp.whole(
                        micros, "eth0", new Address(SUBNET + machine, 40_000), new Address(Groups.LOBBY, 9000), bytes));
    }

    List<Peer> peers() {
        return peers(1);
    }

    List<Peer> peers(int machine) {
        return doctors.get(machine).peers();
    }

    long micros() {
        return micros;
    }

    Diagnosis diagnosis(int machine, Platform platform) {
        Prober doctor = doctors.get(machine);
        var eth0 = new InterfaceCheck(
                "eth0", new Nic.Subnet(SUBNET + machine, 24, 0), false, null, Map.of(), doctor.loopedBack("eth0"));
        return Diagnosis.of(new Evidence(
                targets.get(machine),
                platform,
                List.of(eth0),
                Map.of(),
                Map.of(),
                null,
                doctor.peers(),
                doctor.otherVersions()));
    }

    Diagnosis diagnosis() {
        return diagnosis(1, Platform.LINUX);
    }
}
