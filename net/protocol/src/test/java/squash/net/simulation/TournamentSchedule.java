package squash.net.simulation;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import squash.sim.bot.BotStyle;
import squash.sim.rules.Call;
import squash.sim.rules.Setup;
import squash.sim.tournament.TournamentSetup;

/** One seeded tournament under a mix of kills, sleeps, loss and splits, and the promises that it must keep. */
final class TournamentSchedule {
    /** A process that is back within this has its place still, with time to spare for a bad network. */
    private static final double BRIEF_SECONDS = 40;

    /** Longer than two who fall silent together are waited for. */
    private static final double LONGEST_SECONDS = 700;

    private final SplittableRandom random;
    private final SimulatedLan lan;
    private final Club club;
    private final List<String> names;
    private final TournamentPromises promises;
    private final Map<Fault, Long> faults = new EnumMap<>(Fault.class);

    enum Fault {
        LOSS,
        NO_MULTICAST,
        STEWARD_KILLED,
        ENTRANT_RESTARTED,
        ENTRANT_KILLED,
        ENTRANT_QUIT,
        FROZEN,
        SUSPENDED,
        BRIEF_SPLIT,
        LONG_SPLIT,
        /** Not a fault, but what they came to: no majority was left, and so no champion was named. */
        NO_CHAMPION
    }

    private TournamentSchedule(long seed) {
        random = new SplittableRandom(seed);
        lan = SimulatedLan.seeded(seed);
        club = new Club(lan);
        promises = new TournamentPromises(club);
        new OwnVoice(lan);
        if (seed % 3 == 0) {
            lan.every(2, new Impostor(lan, "bystander", null)::forge);
            lan.every(2.3, new Impostor(lan, "player 1", null)::forge);
        }
        TournamentSetup.Format format = TournamentSetup.Format.values()[random.nextInt(2)];
        club.rallies = random.nextInt(4) == 0;
        int bots = random.nextInt(3);
        int own = format == TournamentSetup.Format.KNOCKOUT ? random.nextInt(3, 8) : 3;
        names = IntStream.range(0, own).mapToObj(number -> "player " + number).toList();
        club.organise(
                new TournamentSetup(
                        "cup",
                        format,
                        own + bots,
                        random.nextInt(1, club.rallies ? 3 : 6),
                        random.nextInt(1, 3),
                        1,
                        BotStyle.ALL_ROUNDER,
                        random.nextInt(),
                        Setup.Bounce.LIVELY,
                        false,
                        false),
                bots);
        club.board();
    }

    /** Returns how often each fault was injected. */
    static Map<Fault, Long> run(long seed) {
        var schedule = new TournamentSchedule(seed);
        try {
            schedule.play();

        } catch (AssertionError | RuntimeException broken) {
            throw new AssertionError(
                    "tournament seed " + seed + " " + schedule.faults + ": " + broken.getMessage(), broken);
        }
        return schedule.faults;
    }

    /** Prints each broken promise, and says whether there was none. */
    static boolean soak(long first, long count, LongFunction<Map<Object, Long>> schedule) {
        var injected = new ConcurrentSkipListMap<Object, Long>();
        long broken = LongStream.range(first, first + count)
                .parallel()
                .filter(seed -> {
                    try {
                        schedule.apply(seed).forEach((fault, times) -> injected.merge(fault, times, Long::sum));
                        return false;
                    } catch (AssertionError failure) {
                        System.out.println(failure.getMessage());
                        return true;
                    }
                })
                .count();
        System.out.printf(Locale.ROOT, "%s%n%,d tournaments, %,d broke a promise%n", injected, count, broken);
        return broken == 0;
    }

    private void play() {
        club.withEntrants(names.subList(0, 2).toArray(String[]::new));
        lan.run(1);
        if (random.nextInt(5) == 0) {
            inject(Fault.STEWARD_KILLED);
        }
        club.withEntrants(names.subList(2, names.size()).toArray(String[]::new));
        for (int left = random.nextInt(2, 6); left > 0; left--) {
            awaitAMoment();
            if (club.attendees.stream().anyMatch(Club.Attendee::knowsTheEnd)) {
                break;
            }
            inject(Fault.values()[random.nextInt(Fault.NO_CHAMPION.ordinal())]);
        }
        lan.runUntil("all have left, or wait", 2500, this::isAtRest);
        lan.conditions.clear();
        lan.run(10);
        lan.runUntil("all have left, or wait", 2500, this::isAtRest);
        if (club.attendees.stream().noneMatch(Club.Attendee::knowsTheEnd)) {
            faults.put(Fault.NO_CHAMPION, 1L);
        }
        promises.check();
    }

    /** Longer than it takes to find those who can be heard only by broadcast, and to give up when alone. */
    private boolean isAtRest() {
        return club.running().stream()
                .allMatch(attendee -> attendee.overview != null
                        || (attendee.progress != null
                                && attendee.progress.waits()
                                && !attendee.waits
                                        .tailMap(attendee.waits.floorKey(Math.max(0, lan.now() - 2 * BRIEF_SECONDS)))
                                        .containsValue(false)));
    }

    /** Half of the faults come within a moment of a match's last call, when its result is on its way. */
    private void awaitAMoment() {
        lan.run(random.nextDouble(1, 12));
        long before = matchCalls().count();
        if (random.nextBoolean()) {
            for (int step = 0; step < 600 && matchCalls().count() == before; step++) {
                lan.run(0.1);
            }
            lan.run(random.nextDouble(0.2));
        }
    }

    private Stream<Call> matchCalls() {
        return lan.stations.stream()
                .flatMap(station -> station.calls().stream())
                .filter(call -> call.remarks().contains(Call.Remark.MATCH));
    }

    private void inject(Fault fault) {
        List<String> alive = lan.running().stream()
                .map(station -> station.name)
                .filter(names::contains)
                .toList();
        if (alive.size() < 2) {
            return;
        }
        String entrant = alive.get(random.nextInt(alive.size()));
        String anyone = random.nextBoolean()
                ? entrant
                : club.steward().map(attendee -> attendee.station.name).orElse(entrant);
        faults.merge(fault, 1L, Long::sum);
        switch (fault) {
            case LOSS -> lan.losing(random.nextDouble(0.1, 0.3)).delaying(0.02, 0.03);
            case NO_MULTICAST -> {
                lan.conditions.multicastLoss = 1;
                lan.crash("board");
            }
            case STEWARD_KILLED ->
                restart(club.steward().map(attendee -> attendee.station.name).orElse(entrant));
            case ENTRANT_RESTARTED -> restart(entrant);
            case ENTRANT_KILLED -> lan.crash(entrant);
            case ENTRANT_QUIT -> lan.quit(entrant);
            case FROZEN, SUSPENDED -> {
                double seconds = random.nextDouble(1, random.nextInt(4) == 0 ? 3 * BRIEF_SECONDS : BRIEF_SECONDS / 2);
                if (fault == Fault.FROZEN) {
                    lan.freeze(anyone, seconds);
                } else {
                    lan.station(anyone).suspend(seconds);
                }
                lan.run(seconds);

                lan.run(5);
            }
            case BRIEF_SPLIT -> split(anyone, random.nextDouble(0.5, BRIEF_SECONDS));
            default ->
                split(
                        anyone,
                        switch (random.nextInt(8)) {
                            case 0 -> random.nextDouble(LONGEST_SECONDS - 110, LONGEST_SECONDS);
                            case 1, 2, 3 -> random.nextDouble(57, 63);
                            default -> random.nextDouble(BRIEF_SECONDS, 200);
                        });
        }
    }

    /** Now and then something else goes wrong meanwhile, or the network is divided anew without being whole between. */
    private void split(String first, double seconds) {
        lan.running().forEach(station -> station.side = station.name.equals(first) || random.nextInt(4) == 0 ? 1 : 0);
        lan.run(seconds);
        if (random.nextInt(3) == 0 && club.attendees.stream().noneMatch(Club.Attendee::knowsTheEnd)) {
            inject(Fault.values()[random.nextInt(Fault.NO_CHAMPION.ordinal())]);
        }
        lan.heal();
        lan.run(random.nextDouble(10));
    }

    /** An organiser stays away. An entrant comes back under its name, unless it finds nothing to come back to. */
    private void restart(String name) {
        lan.crash(name);
        if (!name.equals(Club.ORGANISER)) {
            lan.run(random.nextDouble(0.5, BRIEF_SECONDS / 2));
            int side = lan.station(name).side;
            Club.Attendee again = club.enter(name);
            again.station.side = side;
            for (int second = 0; second < 30 && again.progress == null; second++) {
                lan.run(1);
            }
            if (again.progress == null) {
                lan.crash(name);
            }
        }
    }
}
