package squash.sim.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Who plays whom, and when. It follows from the entrants, the seed and the results, and is empty before the start. */
public record Draw(Tournament tournament, List<Fixture> fixtures) {
    public Draw {
        fixtures = List.copyOf(fixtures);
    }

    public static Draw of(Tournament tournament) {
        if (!tournament.started()) {
            return new Draw(tournament, List.of());
        }
        List<Entrant> seeds = seeds(tournament);
        return new Draw(
                tournament,
                Timetable.withStates(
                        tournament,
                        tournament.isKnockout()
                                ? KnockoutDraw.of(tournament, seeds)
                                : RoundRobinDraw.of(tournament, seeds)));
    }

    public boolean isKnockout() {
        return tournament.isKnockout();
    }

    /** Of the main draw. */
    public int rounds() {
        return in(Fixture.Section.MAIN).stream().mapToInt(Fixture::round).max().orElse(0);
    }

    public List<Fixture> in(Fixture.Section section) {
        return fixtures.stream().filter(fixture -> fixture.section() == section).toList();
    }

    public Optional<Fixture> numbered(int number) {
        return fixtures.stream().filter(fixture -> fixture.number() == number).findFirst();
    }

    /** That very match, as it stands in this draw. */
    public Optional<Fixture> find(Fixture match) {
        return numbered(match.number()).filter(match::isThatOf);
    }

    /** The matches that could begin, but for a screen or a pause. */
    public List<Fixture> queued() {
        return fixtures.stream()
                .filter(fixture -> fixture.state() == Fixture.State.QUEUED)
                .toList();
    }

    /** The matches that are on, or should be. Nobody is in two. */
    public List<Fixture> due() {
        return fixtures.stream().filter(Fixture::isDue).toList();
    }

    public boolean isDue(Fixture fixture) {
        return find(fixture).filter(Fixture::isDue).isPresent();
    }

    /** Whether it has each match that is under way in the earlier draw. */
    boolean keeps(Draw earlier, Predicate<Fixture> begun) {
        return earlier.fixtures.stream().filter(Fixture::isAhead).filter(begun).allMatch(fixture -> find(fixture)
                .isPresent());
    }

    public List<Fixture> decided() {
        return fixtures.stream().filter(fixture -> fixture.score() != null).toList();
    }

    /** None for someone who is out, or has played everyone. */
    public Optional<Fixture> nextOf(String name) {
        return fixtures.stream()
                .filter(fixture -> fixture.isAhead() && fixture.has(name))
                .min(Comparator.comparing(fixture -> !fixture.isDue()));
    }

    /** The latest of this player's matches to have been decided. */
    public Optional<Fixture> lastOf(String name) {
        return decided().stream().filter(fixture -> fixture.has(name)).reduce((earlier, later) -> later);
    }

    /** The match that must end before this player's next one can begin. */
    public Optional<Fixture> awaitedBy(String name) {
        return nextOf(name)
                .filter(next -> next.state() == Fixture.State.LATER)
                .flatMap(next -> isKnockout() ? numbered(next.feeder()) : nextOf(next.opponentOf(name)));
    }

    /** "final", "semi-final", "round 2", "third place", "plate final" and so on. */
    public String titleOf(Fixture fixture) {
        return switch (fixture.section()) {
            case MAIN -> titleOf(fixture.round());
            case THIRD_PLACE -> "third place";
            case PLATE -> "plate " + titleOf(fixture.round() + 1);
        };
    }

    /** Of a round of the main draw: "final", "semi-final", "quarter-final" or "round 2". */
    public String titleOf(int round) {
        return switch (isKnockout() ? rounds() - round : -1) {
            case 0 -> "final";
            case 1 -> "semi-final";
            case 2 -> "quarter-final";
            default -> "round " + round;
        };
    }

    /** Those who were there at the start, best first. Chance fills the places that the organiser has not. */
    private static List<Entrant> seeds(Tournament tournament) {
        List<Entrant> founders = tournament.founders();
        var order = new ArrayList<>(
                founders.stream().filter(entrant -> entrant.seed() == 0).toList());
        // The numbers of java.util.Random are specified, so they are the same on every Java.
        var random = new Random(tournament.terms().seed());
        for (int last = order.size() - 1; last > 0; last--) {
            Collections.swap(order, last, random.nextInt(last + 1));
        }
        founders.stream()
                .filter(entrant -> entrant.seed() > 0)
                .sorted(Comparator.comparingInt(Entrant::seed))
                .forEachOrdered(entrant -> order.add(Math.min(entrant.seed() - 1, order.size()), entrant));
        return order;
    }
}
