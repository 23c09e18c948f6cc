package squash.launcher.sniffer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import squash.launcher.console.Credentials;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.Program;
import squash.net.protocol.Sockets;
import squash.net.protocol.events.Statistician;
import squash.net.protocol.node.Node;
import squash.net.protocol.tournament.TournamentNode;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.message.Address;
import squash.net.wire.message.Part;
import squash.sim.bot.BotStyle;
import squash.sim.match.MatchStats;
import squash.sim.rules.Setup;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** A terrain on host 1 and bots on 2 and 3, in virtual time, with what they sent and what bot 2 saw. */
public final class Game {
    private static final double DELAY_SECONDS = 0.001;

    public final CaptureBuilder capture = new CaptureBuilder();
    final List<CourtEvent> events = new ArrayList<>();
    final List<MatchStats> matches = new ArrayList<>();
    private final Statistician statistician = new Statistician(matches::add);

    private record Flight(double at, int from, Address to, byte[] bytes) {}

    private final Map<Integer, Program> nodes = new TreeMap<>();
    private final Queue<Flight> flights = new ArrayDeque<>();
    private final int seed;
    private String passphrase;
    private double now;

    /** Its capture starts this long after {@link CaptureBuilder#START_MICROS}. */
    private final double lateSeconds;

    Game(String court, Setup setup, int seed, double lateSeconds) {
        this(court, setup, seed, lateSeconds, null);
    }

    Game(String court, Setup setup, int seed, double lateSeconds, String passphrase) {
        this.passphrase = passphrase;
        this.seed = seed;
        this.lateSeconds = lateSeconds;
        int bots = setup.rules() == Setup.RuleSet.DOUBLES ? 2 : 0;
        start(1, new Plan.Host(court, setup, bots, setup.hasGames() ? 1 : 3, 3, false), null);
        for (int host : List.of(2, 3)) {
            start(
                    host,
                    null,
                    new Plan.Guest(Part.BOT, host == 2 ? "ann" : "bob", null, 68, host - 1, Plan.Updates.CHANGE));
        }
    }

    private Game() {
        seed = 1;
        lateSeconds = 0;
    }

    /** An organiser with two house bots on host 1, and two entrants. */
    static Game tournament() {
        var game = new Game();
        var terms = new TournamentSetup(
                "cup",
                TournamentSetup.Format.ROUND_ROBIN,
                4,
                1,
                1,
                1,
                BotStyle.ALL_ROUNDER,
                7,
                Setup.Bounce.LIVELY,
                false,
                false);
        for (int host = 1; host <= 3; host++) {
            var entrant = new Plan.Guest(Part.BOT, "bot " + host, null, 68, 1, Plan.Updates.CHANGE);
            var plan = new Plan(null, host == 1 ? List.of() : List.of(entrant), Plan.Wanted.ANY, null, host);
            game.nodes.put(
                    host,
                    new TournamentNode(
                            plan,
                            CaptureBuilder.keyOf(host),
                            "cup",
                            host == 1 ? Tournament.open(terms, 2) : null,
                            new SplittableRandom(host),
                            game.new Cable(host),
                            event -> {}));
        }
        return game;
    }

    public static Game match() {
        return new Game("Centre Court", Setup.match(11, 2, Setup.Bounce.LIVELY), 1, 0);
    }

    private void start(int host, Plan.Host hosts, Plan.Guest guest) {
        Consumer<Event> observer = event -> {
            if (host == 2) {
                if (event instanceof CourtEvent onCourt) {
                    events.add(onCourt);
                }
                statistician.accept(event);
            }
        };
        nodes.put(
                host,
                new Node(
                        new Plan(
                                hosts,
                                Stream.ofNullable(guest).toList(),
                                Plan.Wanted.ANY,
                                passphrase == null ? null : Credentials.passphrase(passphrase),
                                seed),
                        CaptureBuilder.keyOf(host),
                        new SplittableRandom(10L * seed + host),
                        new Cable(host),
                        observer));
    }

    public Game run(double seconds) {
        for (double end = now + seconds; now < end; ) {
            double due =
                    nodes.values().stream().mapToDouble(Program::deadline).min().orElse(end);
            now = Math.max(now, Math.min(due, flights.isEmpty() ? end : flights.peek().at));
            while (!flights.isEmpty() && flights.peek().at <= now) {
                deliver(flights.remove());
            }
            nodes.values().stream().filter(node -> node.deadline() <= now).forEach(node -> node.wake(now));
        }
        return this;
    }

    Game runAMatch() {
        while (matches.isEmpty()) {
            run(1);
        }
        return this;
    }

    Game quit(int host) {
        nodes.remove(host).quit(now);
        return this;
    }

    Game crash(int host) {
        nodes.remove(host);
        return this;
    }

    private void deliver(Flight flight) {
        Udp udp = Udp.whole(
                CaptureBuilder.START_MICROS + Math.round((lateSeconds + now) * 1e6),
                "",
                CaptureBuilder.host(flight.from),
                flight.to,
                flight.bytes);
        if (udp.isMulticast()) {
            capture.add(udp);
        }
        nodes.forEach((host, node) -> {
            if (udp.isMulticast() || flight.to.equals(CaptureBuilder.host(host))) {
                node.hear(new Datagram(flight.bytes, udp.from(), !udp.isMulticast()), now);
            }
        });
    }

    private final class Cable implements Sockets {
        private final int host;

        Cable(int host) {
            this.host = host;
        }

        @Override
        public void multicast(int group, byte[] datagram) {
            unicast(new Address(group, 9000), datagram);
        }

        @Override
        public void unicast(Address to, byte[] datagram) {
            flights.add(new Flight(now + DELAY_SECONDS, host, to, datagram));
        }
    }
}
