package squash.sim.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who plays whom, and when. It follows from the entrants, the seed and the results, and is empty before the start. */
public record Draw(Tournament tournament, List<Fixture> fixtures) {
    public Draw {
        fixtures = List.copyOf(fixtures);
    }

    public static Draw of(Tournament tournament) {
        if (!tournament.started()) {
            return new Draw(tournament, List.of());
        }
        var order = new ArrayList<>(tournament.names());
        // The numbers of java.util.Random are specified, so they are the same on every Java.
        var random = new Random(tournament.terms().seed());
        for (int last = order.size() - 1; last > 0; last--) {
            Collections.swap(order, last, random.nextInt(last + 1));
        }
        return new Draw(
                tournament,
                tournament.isKnockout()
                        ? knockout(order, tournament.results())
                        : roundRobin(order, tournament.results()));
    }

    public boolean isKnockout() {
        return tournament.isKnockout();
    }

    public int rounds() {
        return fixtures.isEmpty() ? 0 : fixtures.get(fixtures.size() - 1).round();
    }

    /** The matches that are on, or should be. Nobody is in two. */
    public List<Fixture> due() {
        return fixtures.stream().filter(Fixture::isDue).toList();
    }

    public boolean isDue(Fixture fixture) {
        return due().stream().anyMatch(fixture::isThatOf);
    }

    public List<Fixture> decided() {
        return fixtures.stream().filter(fixture -> fixture.score() != null).toList();
    }

    /** None for someone who is out, or has played everyone. */
    public Optional<Fixture> nextOf(String name) {
        return fixtures.stream()
                .filter(fixture -> fixture.isAhead() && fixture.has(name))
                .findFirst();
    }

    /** The latest of this player's matches to have been decided. */
    public Optional<Fixture> lastOf(String name) {
        return decided().stream().filter(fixture -> fixture.has(name)).reduce((earlier, later) -> later);
    }

    /** The match that must end before this player's next one can begin. */
    public Optional<Fixture> awaitedBy(String name) {
        return nextOf(name).filter(next -> !next.isDue()).flatMap(next -> {
            if (!isKnockout()) {
                return nextOf(next.opponentOf(name));
            }
            // Each round's fixtures follow the last round's, and take its winners in order.
            int feeder = 2 * next.number() - (fixtures.size() + 1);
            return Optional.of(fixtures.get(next.first().equals(name) ? feeder + 1 : feeder));
        });
    }

    /** "final", "semi-final", "quarter-final" or "round 2". */
    public String titleOf(int round) {
        return switch (isKnockout() ? rounds() - round : -1) {
            case 0 -> "final";
            case 1 -> "semi-final";
            case 2 -> "quarter-final";
            default -> "round " + round;
        };
    }

    private static List<Fixture> knockout(List<String> order, Map<Integer, Score> results) {
        List<Integer> seeds = List.of(0);
        while (seeds.size() < order.size()) {
            int last = 2 * seeds.size() - 1;
            seeds = seeds.stream().flatMap(seed -> Stream.of(seed, last - seed)).toList();
        }
        var names = new ArrayList<String>();
        seeds.forEach(seed -> names.add(seed < order.size() ? order.get(seed) : ""));
        var fixtures = new ArrayList<Fixture>();
        for (int round = 1, matches = seeds.size() / 2; matches > 0; round++, matches /= 2) {
            for (int match = 0; match < matches; match++) {
                int number = fixtures.size();
                String first = names.get(2 * number);
                String second = names.get(2 * number + 1);
                Fixture fixture = first.isEmpty() || second.isEmpty()
                        ? new Fixture(
                                number,
                                round,
                                first,
                                second,
                                round == 1 ? Fixture.State.BYE : Fixture.State.LATER,
                                null)
                        : between(number, round, first, second, true, results.get(number));
                fixtures.add(fixture);
                names.add(fixture.winner());
            }
        }
        return fixtures;
    }

    /** The circle method. No round is waited for: a match is due once its two have played their earlier ones. */
    private static List<Fixture> roundRobin(List<String> order, Map<Integer, Score> results) {
        var circle = new ArrayList<>(order);
        if (circle.size() % 2 == 1) {
            circle.add("");
        }
        var fixtures = new ArrayList<Fixture>();
        var busy = new HashSet<String>();
        for (int round = 1; round < circle.size(); round++) {
            for (int seat = 0; seat < circle.size() / 2; seat++) {
                String first = circle.get(seat);
                String second = circle.get(circle.size() - 1 - seat);
                if (!first.isEmpty() && !second.isEmpty()) {
                    boolean free = !busy.contains(first) && !busy.contains(second);
                    Fixture fixture =
                            between(fixtures.size(), round, first, second, free, results.get(fixtures.size()));
                    fixtures.add(fixture);
                    if (fixture.isAhead()) {
                        busy.addAll(fixture.players());
                    }
                }
            }
            Collections.rotate(circle.subList(1, circle.size()), 1);
        }
        return fixtures;
    }

    private static Fixture between(
            int number, int round, String first, String second, boolean free, @Nullable Score score) {
        Fixture.State state = score != null ? Fixture.State.DECIDED : free ? Fixture.State.DUE : Fixture.State.LATER;
        return new Fixture(number, round, first, second, state, score);
    }
}
