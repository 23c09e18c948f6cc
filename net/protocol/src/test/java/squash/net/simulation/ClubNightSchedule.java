package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import squash.sim.bot.BotStyle;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Order;
import squash.sim.tournament.TournamentSetup;

/** One seeded evening at shared windows, with latecomers and any orders among its faults, and promise 8. */
final class ClubNightSchedule {
    private final SplittableRandom random;
    private final SimulatedLan lan;
    private final Club club;
    private final TournamentSetup terms;
    private final List<String[]> windows = new ArrayList<>();
    private final Map<Happening, Long> happened = new EnumMap<>(Happening.class);

    /** How often the organiser has asked for one. */
    private int undoings;

    private int people;

    enum Happening {
        LATECOMER,
        PAUSE,
        RENAME,
        WITHDRAWAL,
        AWARD,
        UNDO,
        LOSS,
        ORGANISER_RESTARTED,
        WINDOW_RESTARTED,
        SPLIT,
        /** Not drawn by lot: a result was in fact undone. */
        UNDONE
    }

    private ClubNightSchedule(long seed) {
        random = new SplittableRandom(seed);
        lan = SimulatedLan.seeded(seed);
        club = new Club(lan);
        new OwnVoice(lan);
        if (seed % 3 == 0) {
            lan.every(2, new Impostor(lan, "bystander", null)::forge);
        }
        TournamentSetup.Format format = TournamentSetup.Format.values()[random.nextInt(2)];
        int size = random.nextInt(3, format == TournamentSetup.Format.KNOCKOUT ? 8 : 5);
        terms = new TournamentSetup(
                "cup",
                format,
                size,
                random.nextInt(1, 3),
                1,
                1,
                BotStyle.ALL_ROUNDER,
                7,
                Setup.Bounce.LIVELY,
                false,
                random.nextBoolean());
        club.organise(terms, 0);
        club.board();
        while (people < size) {
            openAWindow(Math.min(size - people, random.nextInt(1, 4)));
        }
    }

    /** Returns how often each thing happened. */
    static Map<Happening, Long> run(long seed) {
        var schedule = new ClubNightSchedule(seed);
        try {
            schedule.play();
        } catch (AssertionError | RuntimeException broken) {
            throw new AssertionError(
                    "club night seed " + seed + " " + schedule.happened + ": " + broken.getMessage(), broken);
        }
        return schedule.happened;
    }

    private void play() {
        club.firstMatch();
        for (int left = random.nextInt(4, 10);
                left > 0 && club.running().stream().noneMatch(Club.Attendee::knowsTheEnd);
                left--) {
            happen(Happening.values()[random.nextInt(Happening.UNDONE.ordinal())]);
            lan.run(random.nextBoolean() ? random.nextDouble(0.3) : random.nextDouble(12));
        }
        lan.conditions.clear();
        lan.run(15);
        order(new Order.Pause(false));
        // One that is started as the tournament ends finds none.
        lan.run(15);
        club.running().stream()
                .filter(attendee -> attendee.progress == null)
                .forEach(idle -> lan.crash(idle.station.name));
        club.runToTheEnd();
        check();
    }

    private void openAWindow(int seats) {
        String[] names = IntStream.range(people, people + seats)
                .mapToObj(number -> "player " + number)
                .toArray(String[]::new);
        people += seats;
        windows.add(names);
        enter(names);
    }

    private void enter(String[] names) {
        Club.Attendee window = club.shared(Club.HASTY, names);
        window.member().preferAKnockUp(random.nextBoolean());
    }

    private void happen(Happening happening) {
        happened.merge(happening, 1L, Long::sum);
        String[] window = windows.get(random.nextInt(windows.size()));
        Club.Attendee organiser = club.attendee(Club.ORGANISER);
        List<String> names = organiser.progress == null
                ? List.of("nobody")
                : organiser.tournament().names();
        String name = names.get(random.nextInt(names.size()));
        switch (happening) {
            case LATECOMER -> openAWindow(1);
            case PAUSE -> order(new Order.Pause(random.nextBoolean()));
            case RENAME -> order(new Order.Rename(name, "renamed " + random.nextInt(1000)));
            case WITHDRAWAL -> order(new Order.Withdraw(name));
            case AWARD -> order(new Order.Award(name, Order.IMPLIED));
            case UNDO -> {
                undoings++;
                order(new Order.Undo(
                        organiser.results.isEmpty()
                                ? name
                                : organiser
                                        .results
                                        .get(organiser.results.size() - 1)
                                        .winner(),
                        Order.IMPLIED));
            }
            case LOSS -> lan.losing(random.nextDouble(0.1, 0.3)).delaying(0.02, 0.03);
            case ORGANISER_RESTARTED -> {
                lan.crash(Club.ORGANISER);
                lan.run(random.nextDouble(6, 12));
                rejoin();
            }
            case WINDOW_RESTARTED -> {
                lan.crash(window[0]);
                lan.run(random.nextDouble(0.5, 15));
                enter(window);
                lan.run(8);
            }
            default -> {
                lan.running().forEach(station -> station.side = random.nextInt(2));
                lan.run(random.nextDouble(0.5, 40));
                lan.heal();
            }
        }
    }

    /** Through heavy loss it might hear nothing, and found a namesake. */
    private void rejoin() {
        lan.conditions.clear();
        lan.run(4);
        if (club.running().stream().noneMatch(Club.Attendee::knowsTheEnd)) {
            club.organise(terms, 0);
            lan.run(2);
        }
    }

    /** It is not waited for, so that the next fault may meet it on its way. */
    private void order(Order order) {
        club.attendee(Club.ORGANISER).member().order(order, outcome -> {});
    }

    /** Each match has one winner, one that is played again is another match, and only the organiser has that done. */
    private void check() {
        var firstWins = new HashMap<List<Object>, Boolean>();
        for (Club.Attendee attendee : club.attendees) {
            for (Fixture result : attendee.results) {
                boolean won = result.score().firstWins();
                assertThat(firstWins.computeIfAbsent(List.of(result.number(), result.pairing()), first -> won))
                        .as("%s at %s", result, attendee.station)
                        .isEqualTo(won);
            }
            assertThat(attendee.undone).hasSizeLessThanOrEqualTo(undoings);
        }
        for (Club.Attendee attendee : club.running()) {
            Draw draw = attendee.progress.draw();
            assertThat(attendee.results)
                    .as("what %s told", attendee.station)
                    .allMatch(told -> draw.find(told).isPresent()
                            || attendee.undone.stream().anyMatch(told::isThatOf));
            happened.merge(Happening.UNDONE, (long) attendee.undone.size(), Math::max);
        }
        assertThat(club.running().stream()
                        .map(attendee -> attendee.tournament().mark())
                        .distinct())
                .as("the records at the end")
                .hasSize(1);
    }
}
