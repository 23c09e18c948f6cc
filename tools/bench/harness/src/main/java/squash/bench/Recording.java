package squash.bench;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Datagram;
import squash.net.protocol.Plan;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.net.sniffer.capture.CaptureWriter;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.net.wire.message.Part;
import squash.sim.player.Racket;
import squash.sim.rules.Setup;

/** A capture of two bots who play match after match, made in virtual time and kept for the next run. */
final class Recording {
    /** A long match, and ten times that. */
    static final List<Integer> MINUTES = List.of(18, 180);

    private static final double DELAY_SECONDS = 0.001;
    private static final long START_MICROS = 1_700_000_000_000_000L;

    /** Signs truly, and saves most of the time by believing every signature. */
    private static final Primitives TRUSTING = (Primitives) Proxy.newProxyInstance(
            Primitives.class.getClassLoader(),
            new Class<?>[] {Primitives.class},
            (proxy, method, arguments) ->
                    method.getName().equals("verify") ? true : method.invoke(Primitives.REAL, arguments));

    private final SplittableRandom random = new SplittableRandom(27);
    private final List<Node> nodes = new ArrayList<>();
    private final Queue<Flight> flights = new ArrayDeque<>();
    private double now;

    private record Flight(double at, Udp udp) {}

    private Recording() {
        add(new Plan.Host("Hall", Setup.match(11, 2, Setup.Bounce.LIVELY), 0, 1, 3, false), List.of());
        for (String name : List.of("ann", "bob")) {
            add(null, List.of(new Plan.Guest(Part.BOT, name, null, Racket.REAL_CM, 4, Plan.Updates.CHANGE)));
        }
    }

    static String of(int minutes) throws IOException {
        Path file = Path.of("tools/bench/harness/target", "v" + Codec.VERSION + "-" + minutes + "-minutes.pcap");
        if (!Files.exists(file)) {
            Path draft = file.resolveSibling("draft.pcap");
            try (var writer = new CaptureWriter(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                new Recording().play(60.0 * minutes, writer);
            }
            Files.move(draft, file);
        }
        return file.toString();
    }

    private static Address addressOf(int node) {
        return new Address(0x0A4D0001 + node, 40_000);
    }

    private void add(Plan.@Nullable Host host, List<Plan.Guest> guests) {
        Address from = addressOf(nodes.size());
        var cable = new Sockets() {
            @Override
            public void multicast(int group, byte[] datagram) {
                unicast(new Address(group, 9000), datagram);
            }

            @Override
            public void unicast(Address to, byte[] datagram) {
                double at = now + DELAY_SECONDS;
                flights.add(new Flight(at, Udp.whole(START_MICROS + Math.round(at * 1e6), "", from, to, datagram)));
            }
        };
        byte[] secret = new byte[Primitives.KEY_BYTES];
        random.nextBytes(secret);
        nodes.add(new Node(
                new Plan(host, guests, Plan.Wanted.ANY, null, random.nextInt()),
                new SigningKey(TRUSTING, () -> secret),
                random.split(),
                cable,
                event -> {}));
    }

    private void play(double seconds, CaptureWriter writer) throws IOException {
        while (now < seconds) {
            double due = nodes.stream().mapToDouble(Node::deadline).min().orElseThrow();
            now = Math.max(
                    now,
                    flights.isEmpty() ? due : Math.min(due, flights.element().at()));
            while (!flights.isEmpty() && flights.element().at() <= now) {
                Udp udp = flights.remove().udp();
                writer.write(udp);
                for (int node = 0; node < nodes.size(); node++) {
                    if (udp.isMulticast() || udp.to().equals(addressOf(node))) {
                        nodes.get(node).hear(new Datagram(udp.payload(), udp.from(), !udp.isMulticast()), now);
                    }
                }
            }
            nodes.stream().filter(node -> node.deadline() <= now).forEach(node -> node.wake(now));
        }
    }
}
