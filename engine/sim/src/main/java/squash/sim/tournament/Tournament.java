package squash.sim.tournament;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** With each match that was played in the other copy, and is still to be played by the same two in this one. */
    public Tournament withPlayedOf(Tournament other) {
        if (!started
                || results.keySet().containsAll(other.results.keySet())
                || !terms.equals(other.terms)
                || !names().equals(other.names())) {
            return this;
        }
        Tournament merged = this;
        for (Fixture theirs : Draw.of(other).fixtures()) {
            Score score = theirs.score();
            if (score != null
                    && !score.walkover()
                    && !results.containsKey(theirs.number())
                    && Draw.of(merged).fixtures().get(theirs.number()).isThatOf(theirs)) {
                merged = merged.with(theirs, score);
            }
        }
        return merged;
    }
}
