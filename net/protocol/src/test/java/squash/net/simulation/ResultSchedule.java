package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Plan;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;
import squash.sim.rules.Withdrawal;

/** One seeded run of short matches, with splits of any length and other faults that come as a match is about to end. */
final class ResultSchedule {
    private static final int FAULTS = 3;
    static final Intent SITTING_OUT = new Intent(
            Vec3.ZERO, null, Aim.STRAIGHT, false, new Wishes(false, true, false, false, null, 0, null), LetRequest.NO);

    private final SimulatedLan lan;
    private final SplittableRandom random;
    private final Map<Check, Long> checked = new EnumMap<>(Check.class);
    private final Setup.Match setup;
    private final List<String> story = new ArrayList<>();
    private final List<String> names;

    private ResultSchedule(long seed) {
        lan = SimulatedLan.seeded(seed);
        random = new SplittableRandom(seed * 31 + 7);

        int points = random.nextInt(1, 4);
        setup = random.nextInt(4) == 0
                ? Setup.doubles(points, 1, Setup.Bounce.LIVELY)
                : Setup.match(points, 1, Setup.Bounce.LIVELY);
        names = IntStream.range(0, random.nextInt(2, 6))
                .mapToObj(number -> "player " + number)
                .toList();
    }

    /** Returns how often each check was made. */
    static Map<Check, Long> run(long seed) {
        var schedule = new ResultSchedule(seed);
        try {
            schedule.play();
        } catch (AssertionError broken) {
            throw new AssertionError(
                    "seed " + seed + ", in short matches " + schedule.story + ": " + broken.getMessage(), broken);
        }
        return schedule.checked;
    }

    /**
     * A results file takes no second row for a match, so only a player's first counts. Returns how many it compared.
     */
    static long checkThereIsOneResult(SimulatedLan lan) {
        var winners = new HashMap<List<Object>, Integer>();
        var rows = new HashSet<List<Object>>();
        for (Station station : lan.stations) {
            for (Station.Stored row : station.stored) {
                List<Object> match = List.of(row.match().court(), row.match().begunAt());
                if (rows.add(List.of(match, row.me().id()))) {
                    assertThat(row.winningSide())
                            .as("the winner of %s at %s, on %s", match, station, lan)
                            .isEqualTo(winners.computeIfAbsent(match, first -> row.winningSide()));
                }
            }
        }
        return rows.size() - winners.size();
    }

    private void play() {
        int bots = setup.players() - 2;
        boolean byPlay = random.nextBoolean();
        if (!byPlay) {
            lan.join("terrain", Plans.terrain(setup, bots, 1));
        }
        for (String name : names) {
            Plan guest = Plans.person(name);
            var host = new Plan.Host("court", setup, bots, 1, 1, true);
            lan.join(
                    name,
                    byPlay && name.equals(names.get(0))
                            ? new Plan(host, guest.guests(), Plan.Wanted.ANY, null, 0)
                            : guest);
        }
        lan.run(1);
        names.forEach(name -> lan.station(name).node.intend(0, Club.HASTY));
        lan.losing(random.nextBoolean() ? 0 : random.nextDouble(0.3));
        for (int fault = 0; fault < FAULTS; fault++) {
            awaitMatchBall();
            misfortune(true);
        }
        lan.conditions.clear();
        lan.run(6);
        checkThatTheNextMatchIsStored();
        checked.put(Check.ONE_RESULT, checkThereIsOneResult(lan));
        lan.stations.forEach(this::checkTheWalkovers);
    }

    private void awaitMatchBall() {
        for (int step = 0; step < 100 && board().filter(this::isMatchBall).isEmpty(); step++) {
            lan.run(0.2);
        }
        lan.run(random.nextDouble(4));
    }

    private boolean isMatchBall(Board board) {
        return board.nextServe() != null
                && !board.inPlay().isEmpty()
                && board.seats().stream().anyMatch(seat -> seat.points() + 1 >= setup.points());
    }

    private Optional<Board> board() {
        return lan.running().stream()
                .filter(station -> station.isTerrain && station.screenUpdate().state() instanceof Snapshot)
                .map(station -> station.court().board())
                .findFirst();
    }

    private void misfortune(boolean maySplit) {
        List<Station> players = lan.running().stream()
                .filter(station -> names.contains(station.name))
                .toList();
        Station victim = players.get(random.nextInt(players.size()));
        double seconds = random.nextInt(3) == 0 ? random.nextDouble(55, 70) : 0.3 * Math.pow(400, random.nextDouble());
        int kind = random.nextInt(maySplit ? 8 : 4);
        story.add("%.2f %s %s for %.2f"
                .formatted(
                        lan.now(),
                        kind < 4 ? List.of("crash", "quit", "sit out", "sleep").get(kind) : "split",
                        victim,
                        seconds));
        switch (kind) {
            case 0, 1 -> restart(victim, kind == 0, seconds);
            case 2 -> {
                victim.node.intend(0, SITTING_OUT);
                lan.run(3);
                victim.node.intend(0, Club.HASTY);
            }
            case 3 -> {
                victim.suspend(seconds);
                lan.run(seconds);
            }
            default -> {
                lan.running().forEach(station -> station.side = station == victim || random.nextInt(3) == 0 ? 1 : 0);
                lan.run(seconds);
                if (random.nextInt(3) == 0) {
                    misfortune(false);
                }
                lan.heal();
            }
        }
    }

    private void restart(Station old, boolean crashes, double seconds) {
        if (crashes) {
            lan.crash(old.name);
        } else {
            lan.quit(old.name);
        }
        lan.run(seconds);
        Station again = lan.start(old.name, Plans.person(old.name));
        again.side = old.side;
        again.node.intend(0, Club.HASTY);
    }

    private void checkThatTheNextMatchIsStored() {
        for (int step = 0;
                step < 50 && board().filter(board -> board.nextServe() == null).isEmpty();
                step++) {
            lan.run(0.5);
        }
        for (int step = 0;
                step < 60 && board().filter(board -> board.nextServe() != null).isEmpty();
                step++) {
            lan.run(0.5);
        }
        for (int step = 0;
                step < 80
                        && board().filter(board -> board.phase() != Board.Phase.OVER)
                                .isPresent();
                step++) {
            lan.run(0.5);
        }
        Board end = board().filter(board -> board.phase() == Board.Phase.OVER).orElse(Board.EMPTY);
        lan.run(1);
        for (Station station : lan.running()) {
            if (!station.events.isEmpty() && end.seatOf(station.id()).isPresent()) {
                assertThat(station.stored)
                        .as("the results of %s, on %s", station, lan)
                        .anyMatch(row -> row.match().begunAt().equals(end.matchBegunAt()));
                checked.merge(Check.STORED_WHEN_WHOLE, 1L, Long::sum);
            }
        }
    }

    /** One of two is no majority, whoever else is on the court. */
    private void checkTheWalkovers(Station station) {
        for (CourtEvent.Walkover walkover : station.all(CourtEvent.Walkover.class)) {
            Withdrawal match = walkover.withdrawal();
            if (match.why() == Withdrawal.Reason.SILENT) {
                assertThat(match.score())
                        .as("those who played for a walkover by silence, on %s", lan)
                        .hasSize(4);
            } else if (match.why() == Withdrawal.Reason.QUIT) {
                assertThat(lan.stations)
                        .as("who quit for %s, on %s", match, lan)
                        .anyMatch(loser -> !loser.crashed
                                && !loser.isRunning()
                                && loser.all(CourtEvent.Ready.class).stream()
                                        .anyMatch(ready -> ready.id().equals(match.player())));
            }
            checked.merge(Check.NO_WIN_BY_SILENCE, 1L, Long::sum);
        }
    }
}
