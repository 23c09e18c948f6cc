package squash.net.simulation;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;
import squash.sim.game.Snapshot;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

/** Prints the tables that docs/ takes from the simulated LAN. The argument names one. */
final class Figures {
    private static final int RALLIES = 1000;
    private static final int RALLIES_A_COURT = 20;
    private static final int MOVEMENT_SEEDS = 5;
    private static final int MOVEMENT_SECONDS = 60;

    private Figures() {}

    public static void main(String[] args) {
        switch (args[0]) {
            case "schedules" ->
                schedules(
                        Long.parseLong(args.length > 1 ? args[1] : "10000"),
                        Long.parseLong(args.length > 2 ? args[2] : "0"));
            case "forgeries" -> forgeries(Long.parseLong(args.length > 1 ? args[1] : "3000"));
            case "tournaments", "nights" ->
                System.exit(
                        TournamentSchedule.soak(
                                        Long.parseLong(args.length > 2 ? args[2] : "0"),
                                        Long.parseLong(args.length > 1 ? args[1] : "1000"),
                                        args[0].equals("nights")
                                                ? seed -> Map.copyOf(ClubNightSchedule.run(seed))
                                                : seed -> Map.copyOf(TournamentSchedule.run(seed)))
                                ? 0
                                : 1);
            case "movement" -> movement();
            case "statistics" -> statistics();
            case "spacing" -> spacing();
            case "fairness" -> fairness();
            case "crowd" -> crowd();
            default -> throw new IllegalArgumentException("no table " + args[0]);
        }
    }

    private static void schedules(long count, long first) {
        List<String> faults = Soak.run(LongStream.range(first, first + count).toArray());
        faults.forEach(System.out::println);
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    /** A bug ends the run with its seed. */
    private static void forgeries(long runs) {
        long abandoned = LongStream.range(0, runs)
                .parallel()
                .map(seed -> Forgeries.run(seed).abandoned())
                .sum();
        System.out.printf(
                Locale.ROOT, "%,d runs with forged messages: no bug, %,d courts left as nonsense%n", runs, abandoned);
    }

    private static void movement() {
        System.out.println(
                "| Who | Loss | Style | Bytes a second, each | Error, mean, cm | p99, cm |\n|---|---|---|---|---|---|");
        for (Part part : List.of(Part.BOT, Part.PERSON)) {
            for (int loss : List.of(0, 10, 30)) {
                for (Plan.Updates style : Plan.Updates.values()) {
                    var error = new MovementError();
                    IntStream.range(0, MOVEMENT_SEEDS)
                            .forEach(seed -> error.watch(seed, part, style, loss / 100.0, MOVEMENT_SECONDS));
                    System.out.printf(
                            Locale.ROOT,
                            "| %s | %d%% | `%s` | %,.0f | %.2f | %.1f |%n",
                            part == Part.BOT ? "bots in a match" : "runners",
                            loss,
                            style.name().toLowerCase(Locale.ROOT),
                            error.bytesASecond(),
                            100 * error.meanMetres(),
                            100 * error.p99Metres());
                }
            }
        }
    }

    private static void statistics() {
        System.out.println("| Against a bot | Loss | Distance, mean | Worst | On the T, mean | Worst |\n"
                + "|---".repeat(6) + "|");
        for (Part part : List.of(Part.BOT, Part.PERSON)) {
            for (int loss : List.of(0, 10, 30)) {
                var error = new StatisticsError();
                for (int seed = 0; seed < 2 * MOVEMENT_SEEDS; seed++) {
                    error.watch(seed, part, Plan.Updates.values()[seed % 2], loss / 100.0, 11);
                }
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %d%% | %.1f%% | %.1f%% | %.1f%% | %.1f%% |%n",
                        part == Part.BOT ? "a bot" : "a runner",
                        loss,
                        100 * error.distance().getAverage(),
                        100 * error.distance().getMax(),
                        100 * error.onT().getAverage(),
                        100 * error.onT().getMax());
            }
        }
    }

    private static void spacing() {
        System.out.println("| Court | Delay, ms | Apart | Trembling | Reports a second, each |\n|---|---|---|---|---|");
        for (int delay : List.of(1, 40)) {
            spacing("match, two bots", Plans.MATCH, 2, 0, delay);
            spacing("match, a bot and a charger", Plans.MATCH, 1, 1, delay);
            spacing("arcade, three bots and three chargers", Plans.ARCADE, 3, 3, delay);
        }
    }

    private static void spacing(String court, Setup setup, int bots, int chargers, int delay) {
        Spacing spacing = new Spacing().watch(1, setup, bots, chargers, delay / 1000.0, 2 * MOVEMENT_SECONDS);
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %.2f%% | %.2f%% | %.1f |%n",
                court,
                delay,
                100 * spacing.shareApart(),
                100 * spacing.shareTrembling(),
                spacing.reportsASecond());
    }

    /** Promise 4. A strike that is scored as a miss ends the run with its seed. */
    private static void fairness() {
        long lets = LongStream.range(0, RALLIES / RALLIES_A_COURT)
                .parallel()
                .map(seed -> {
                    var lan = SimulatedLan.seeded(seed).losing(0.3).delaying(0.1, 0.02);
                    var promises = new Promises(lan);
                    lan.withGame(Plans.MATCH, "ann", "bob").runCalls("ann", RALLIES_A_COURT);
                    promises.checkTheHistory();
                    return lan.station("ann").calls().stream()
                            .limit(RALLIES_A_COURT)
                            .filter(call -> call.verdict().why() == Why.LET)
                            .count();
                })
                .sum();
        System.out.printf(
                Locale.ROOT,
                "%,d rallies at 30%% loss and 100 ms of delay: no strike scored as a miss, %d lets%n",
                RALLIES,
                lets);
    }

    private static void crowd() {
        var lan = SimulatedLan.seeded(1).withFullCourt();
        lan.keepsEvents = false;
        for (int minutes = 10; minutes <= 60; minutes += 10) {
            lan.run(600);
            System.gc();
            Snapshot court = lan.station("terrain").court();
            System.out.printf(
                    Locale.ROOT,
                    "%d min: %d players, %d balls, %,d points, %.1f MB live in all 33 processes%n",
                    minutes,
                    court.players().stream().filter(player -> !player.away()).count(),
                    court.balls().size(),
                    court.board().seats().stream().mapToInt(Seat::points).sum(),
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6);
        }
    }
}
