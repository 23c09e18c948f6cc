package squash.sim.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The fixtures of a round robin, by the circle method. A latecomer's are numbered after all that there were. */
final class RoundRobinDraw {
    private RoundRobinDraw() {}

    /** Round by round, and none is due yet. {@code seeds} are those who were there at the start. */
    static List<Fixture> of(Tournament tournament, List<Entrant> seeds) {
        var circle = new ArrayList<>(
                IntStream.range(0, seeds.size() + seeds.size() % 2).boxed().toList());
        var fixtures = new ArrayList<Fixture>();
        var resting = new ArrayList<Entrant>();
        for (int round = 1; round < circle.size(); round++) {
            for (int seat = 0; seat < circle.size() / 2; seat++) {
                int first = circle.get(seat);
                int second = circle.get(circle.size() - 1 - seat);
                if (Math.max(first, second) < seeds.size()) {
                    fixtures.add(Fixture.between(
                            fixtures.size(),
                            Fixture.Section.MAIN,
                            round,
                            seeds.get(first),
                            seeds.get(second),
                            tournament));
                } else {
                    resting.add(seeds.get(Math.min(first, second)));
                }
            }
            Collections.rotate(circle.subList(1, circle.size()), 1);
        }
        // A latecomer begins in the second round, and meets whoever would rest in each.
        var opponents = new ArrayList<>(resting.isEmpty() ? seeds : resting);
        Collections.rotate(opponents, -1);
        for (Entrant late : tournament.latecomers()) {
            for (int index = 0; index < opponents.size(); index++) {
                fixtures.add(Fixture.between(
                        fixtures.size(), Fixture.Section.MAIN, index + 2, opponents.get(index), late, tournament));
            }
            opponents.add(late);
            Collections.rotate(opponents, 1);
        }
        fixtures.sort(Comparator.comparingInt(Fixture::round));
        return fixtures;
    }
}
