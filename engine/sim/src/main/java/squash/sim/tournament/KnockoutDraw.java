package squash.sim.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;

/** The fixtures of a knockout. Their numbers depend on its size alone, so a latecomer moves none. */
final class KnockoutDraw {
    private final Tournament tournament;
    private final List<Fixture> fixtures = new ArrayList<>();
    private int nextNumber;

    /** One side of a fixture. */
    private sealed interface Side {}

    private record Known(Entrant entrant) implements Side {}

    private record Awaited(int feeder) implements Side {}

    private record Nobody() implements Side {}

    private record Outcome(Side winner, Side loser) {}

    private KnockoutDraw(Tournament tournament) {
        this.tournament = tournament;
    }

    /** None is due yet. {@code seeds} are those who were there at the start, best first. */
    static List<Fixture> of(Tournament tournament, List<Entrant> seeds) {
        var draw = new KnockoutDraw(tournament);
        List<List<Outcome>> rounds = draw.bracket(Fixture.Section.MAIN, draw.firstRound(seeds));
        if (tournament.terms().plate()) {
            draw.plate(rounds);
        }
        return draw.fixtures;
    }

    /** How many places the first round has, for so many at the start. */
    static int sizeFor(int entrants) {
        return 2 * Integer.highestOneBit(entrants - 1);
    }

    private List<Side> firstRound(List<Entrant> seeds) {
        var bySeed = new HashMap<Integer, Side>();
        seeds.forEach(entrant -> bySeed.put(bySeed.size(), new Known(entrant)));
        tournament.latecomers().forEach(late -> bySeed.putIfAbsent(late.seed() - 1, new Known(late)));
        List<Integer> order = List.of(0);
        while (order.size() < seeds.size()) {
            int last = 2 * order.size() - 1;
            order = order.stream().flatMap(seed -> Stream.of(seed, last - seed)).toList();
        }
        return order.stream()
                .map(seed -> bySeed.getOrDefault(seed, new Nobody()))
                .toList();
    }

    private List<List<Outcome>> bracket(Fixture.Section section, List<Side> first) {
        var rounds = new ArrayList<List<Outcome>>();
        List<Side> sides = first;
        while (sides.size() > 1) {
            var round = new ArrayList<Outcome>();
            for (int side = 0; side < sides.size(); side += 2) {
                round.add(match(section, rounds.size() + 1, sides.get(side), sides.get(side + 1)));
            }
            rounds.add(round);
            sides = round.stream().map(Outcome::winner).toList();
        }
        return rounds;
    }

    /** Each match of the first round gives the plate one player, unless they play for third place. */
    private void plate(List<List<Outcome>> rounds) {
        List<Outcome> first = rounds.get(0);
        List<Outcome> semis = rounds.get(rounds.size() - 2);
        Outcome third = match(
                Fixture.Section.THIRD_PLACE,
                rounds.size(),
                semis.get(0).loser(),
                semis.get(1).loser());
        int size = tournament.entrants().size();
        var sides = new ArrayList<Side>();
        for (int place = 0; place < first.size(); place++) {
            Outcome opener = first.get(place);
            boolean hadABye = opener.loser() instanceof Nobody;
            sides.add(
                    hadABye && rounds.size() > 3
                            ? ifBeaten(opener.winner(), rounds.get(1).get(place / 2))
                            : opener.loser());
        }
        // Of three or of five, one would have nobody to play. With three, the holder of the bye lacks a match too.
        if (size == 3) {
            Side beaten = rounds.get(1).get(0).loser();
            sides.set(0, beaten instanceof Known ? first.get(0).winner() : beaten);
        } else if (size == 5) {
            sides.set(sides.size() - 1, third.loser());
        }
        if (size != 4) {
            bracket(Fixture.Section.PLATE, sides);
        }
    }

    private static Side ifBeaten(Side player, Outcome match) {
        return match.loser() instanceof Known && !match.loser().equals(player) ? new Nobody() : match.loser();
    }

    private Outcome match(Fixture.Section section, int round, Side first, Side second) {
        int number = nextNumber++;
        if (first instanceof Nobody || second instanceof Nobody) {
            Side through = first instanceof Nobody ? second : first;
            if (!(through instanceof Nobody) && section != Fixture.Section.THIRD_PLACE) {
                fixtures.add(unpaired(number, section, round, through, new Nobody()));
            }
            return new Outcome(through, new Nobody());
        }
        Fixture fixture = first instanceof Known one && second instanceof Known other
                ? Fixture.between(number, section, round, one.entrant(), other.entrant(), tournament)
                : unpaired(number, section, round, first, second);
        fixtures.add(fixture);
        Score score = fixture.score();
        if (score == null) {
            return new Outcome(new Awaited(number), new Awaited(number));
        }
        return score.firstWins() ? new Outcome(first, second) : new Outcome(second, first);
    }

    private static Fixture unpaired(int number, Fixture.Section section, int round, Side first, Side second) {
        Side unknown = first instanceof Awaited ? first : second;
        return new Fixture(
                number,
                section,
                round,
                nameOf(first),
                nameOf(second),
                second instanceof Nobody ? Fixture.State.BYE : Fixture.State.LATER,
                null,
                new Fixture.Pairing(0, 0, -1),
                unknown instanceof Awaited awaited ? awaited.feeder() : -1);
    }

    private static String nameOf(Side side) {
        return side instanceof Known known ? known.entrant().name() : "";
    }
}
