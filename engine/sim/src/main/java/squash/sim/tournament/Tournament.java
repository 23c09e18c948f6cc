package squash.sim.tournament;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * All that is stored of a tournament. The rest is in its {@link Draw}.
 *
 * @param entrants in the order of entering
 * @param results by the fixture's number
 */
public record Tournament(TournamentSetup terms, List<Entrant> entrants, boolean started, Map<Integer, Score> results) {
    public Tournament {
        entrants = List.copyOf(entrants);
        results = Map.copyOf(results);
    }

    /** Open for entries, with this many house bots. */
    public static Tournament open(TournamentSetup terms, int bots) {
        List<Entrant> house = IntStream.rangeClosed(1, bots)
                .mapToObj(number -> Entrant.houseBot("Bot " + number))
                .toList();
        return new Tournament(terms, house, false, Map.of());
    }

    public Optional<Entrant> entrant(String name) {
        return entrants.stream().filter(entrant -> entrant.name().equals(name)).findFirst();
    }

    public List<String> names() {
        return entrants.stream().map(Entrant::name).toList();
    }

    /** The level of each house bot, by its name. */
    public Map<String, Integer> houseBots() {
        return entrants.stream()
                .filter(Entrant::isHouse)
                .collect(Collectors.toMap(Entrant::name, bot -> terms.skill()));
    }

    public boolean isKnockout() {
        return terms.format() == TournamentSetup.Format.KNOCKOUT;
    }

    public boolean isOver() {
        int size = entrants.size();
        return started && results.size() == (isKnockout() ? size - 1 : size * (size - 1) / 2);
    }

    public Tournament withEntrants(List<Entrant> others) {
        return new Tournament(terms, others, started, results);
    }

    public Tournament start() {
        return new Tournament(terms, entrants, true, results);
    }

    /** A fixture keeps the first result that it gets. */
    public Tournament with(Fixture fixture, Score score) {
        var more = new HashMap<>(results);
        more.putIfAbsent(fixture.number(), score);
        return new Tournament(terms, entrants, started, more);
    }

    /** Without the results of these fixtures, nor any that followed from them. */
    public Tournament without(Set<Integer> numbers) {
        var kept = new HashMap<>(results);
        return kept.keySet().removeAll(numbers)
                ? new Tournament(terms, entrants, started, Map.of())
                        .withResultsOf(new Tournament(terms, entrants, started, kept))
                : this;
    }

    public Tournament named(String name) {
        return new Tournament(terms.named(name), entrants, started, results);
    }

    /** Whether both have started, with one draw. */
    public boolean hasTheDrawOf(Tournament other) {
        return started
                && other.started
                && terms.equals(other.terms.named(terms.name()))
                && names().equals(other.names());
    }

    /** With each result of the other copy whose match, between the same two, is undecided in this one. */
    public Tournament withResultsOf(Tournament other) {
        if (results.keySet().containsAll(other.results.keySet()) || !hasTheDrawOf(other)) {
            return this;
        }
        Tournament merged = this;
        for (Fixture theirs : Draw.of(other).fixtures()) {
            Score score = theirs.score();
            if (score != null
                    && !results.containsKey(theirs.number())
                    && (!isKnockout()
                            || Draw.of(merged).fixtures().get(theirs.number()).isThatOf(theirs))) {
                merged = merged.with(theirs, score);
            }
        }
        return merged;
    }

    /** Two copies that have the same draw and the same winners have the same mark, on any Java. */
    public int mark() {
        int mark = started ? names().hashCode() : 0;
        for (Map.Entry<Integer, Score> result : new TreeMap<>(results).entrySet()) {
            mark = 1_000_003 * mark + 2 * result.getKey() + (result.getValue().firstWins() ? 1 : 2);
        }
        return mark;
    }
}
