package squash.sim.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import squash.sim.court.Id;

/**
 * All that is stored of a tournament. The rest is in its {@link Draw}.
 *
 * @param entrants in the order of entering
 * @param results by the fixture's number
 */
public record Tournament(
        TournamentSetup terms,
        List<Entrant> entrants,
        boolean started,
        Map<Integer, Score> results,
        Proceedings proceedings) {
    public Tournament {
        entrants = List.copyOf(entrants);
        results = Map.copyOf(results);
    }

    public Tournament(TournamentSetup terms, List<Entrant> entrants, boolean started, Map<Integer, Score> results) {
        this(terms, entrants, started, results, Proceedings.NONE);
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

    public Optional<Entrant> tagged(int tag) {
        return entrants.stream().filter(entrant -> entrant.tag() == tag).findFirst();
    }

    /** Whoever has this name, or else entered under it. */
    public Optional<Entrant> knownAs(String name) {
        return entrant(name).or(() -> tagged(Entrant.tagOf(name)));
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
        return started
                && results.size() >= (isKnockout() ? size - 1 : size * (size - 1) / 2)
                && (!terms.plate() || Draw.of(this).fixtures().stream().noneMatch(Fixture::isAhead));
    }

    public Tournament withEntrants(List<Entrant> others) {
        return new Tournament(terms, others, started, results, proceedings);
    }

    /** In place of the entrant with that tag, or else as the last to enter. */
    public Tournament with(Entrant entrant) {
        var all = new ArrayList<>(entrants);
        tagged(entrant.tag()).ifPresentOrElse(old -> all.set(all.indexOf(old), entrant), () -> all.add(entrant));
        return withEntrants(all);
    }

    Tournament with(Proceedings next) {
        return new Tournament(terms, entrants, started, results, next);
    }

    /** A fixture keeps the first result that it gets. */
    public Tournament with(Fixture fixture, Score score) {
        var more = new HashMap<>(results);
        more.putIfAbsent(fixture.number(), score);
        return withResults(more);
    }

    public Tournament withResults(Map<Integer, Score> others) {
        return new Tournament(terms, entrants, started, others, proceedings);
    }

    /** Those who have been withdrawn by then have no place in the draw. */
    public Tournament start() {
        return new Tournament(terms, stillIn(), true, results, proceedings);
    }

    /** As it goes on when all its processes have died: any machine may take each place. */
    public Tournament vacated() {
        List<Entrant> places = entrants.stream()
                .map(entrant ->
                        entrant.isHouse() ? entrant : entrant.at(Id.NOBODY).with(Entrant.Flag.MOVABLE, true))
                .toList();
        return new Tournament(terms, places, started, results);
    }

    /** Those who have not been withdrawn. */
    public List<Entrant> stillIn() {
        return entrants.stream()
                .filter(entrant -> !entrant.is(Entrant.Flag.WITHDRAWN))
                .toList();
    }

    /** Those who were there at the start. */
    List<Entrant> founders() {
        return entrants.stream()
                .filter(entrant -> !entrant.is(Entrant.Flag.LATE))
                .toList();
    }

    List<Entrant> latecomers() {
        return entrants.stream()
                .filter(entrant -> entrant.is(Entrant.Flag.LATE))
                .toList();
    }

    /** Without the results of these fixtures, nor any that followed from them. */
    public Tournament without(Set<Integer> numbers) {
        var kept = new HashMap<>(results);
        return kept.keySet().removeAll(numbers) ? withOnlyTheResultsOf(withResults(kept)) : this;
    }

    public Tournament named(String name) {
        return new Tournament(terms.named(name), entrants, started, results, proceedings);
    }

    /** Whether both have started with one draw. They may differ in their latecomers, and in what has been undone. */
    public boolean hasTheDrawOf(Tournament other) {
        return started && other.started && hasTheTermsOf(other) && places(false).equals(other.places(false));
    }

    /** Whether it is as the other in all that only the organiser can change, but for the start and the results. */
    public boolean hasTheOrdersOf(Tournament other) {
        return (other.started ? hasTheDrawOf(other) : hasTheTermsOf(other))
                && proceedings.calling(List.of()).equals(other.proceedings.calling(List.of()))
                && entrants.stream()
                        .allMatch(entrant -> entrant.hasTheOrdersOf(other.tagged(entrant.tag())
                                .orElseGet(() -> new Entrant(entrant.name(), entrant.kind(), entrant.voice()))));
    }

    /** With each result of the other copy whose very match is undecided in this one. */
    public Tournament withResultsOf(Tournament other) {
        if (results.keySet().containsAll(other.results.keySet()) || !hasTheDrawOf(other)) {
            return this;
        }
        var merged = new HashMap<>(results);
        Draw draw = Draw.of(this);
        for (Fixture theirs : Draw.of(other).decided()) {
            if (!merged.containsKey(theirs.number()) && draw.find(theirs).isPresent()) {
                merged.put(theirs.number(), Objects.requireNonNull(theirs.score()));
                draw = isKnockout() ? Draw.of(withResults(merged)) : draw;
            }
        }
        return withResults(merged);
    }

    /** This copy's entrants and proceedings, with those of the other's results that have a match here. */
    public Tournament withOnlyTheResultsOf(Tournament other) {
        return withResults(Map.of()).withResultsOf(other);
    }

    /** Whether each result of the earlier copy has its match in this one, unless that very result has been undone. */
    public boolean hasRoomFor(Tournament earlier) {
        if (!hasTheDrawOf(earlier)) {
            return earlier.results.isEmpty();
        } else if (places(true).equals(earlier.places(true))
                && proceedings.replays().equals(earlier.proceedings.replays())) {
            return true;
        }
        Set<Integer> kept = withOnlyTheResultsOf(earlier).results.keySet();
        return earlier.results.keySet().stream()
                .allMatch(number ->
                        kept.contains(number) || proceedings.replaysOf(number) > earlier.proceedings.replaysOf(number));
    }

    /** Two copies that have the same matches and the same winners have the same mark, on any Java. */
    public int mark() {
        int mark = started
                ? List.of(places(false), places(true), proceedings.undone(), proceedings.replays())
                        .hashCode()
                : 0;
        for (Map.Entry<Integer, Score> result : new TreeMap<>(results).entrySet()) {
            mark = 1_000_003 * mark + 2 * result.getKey() + (result.getValue().firstWins() ? 1 : 2);
        }
        return mark;
    }

    private boolean hasTheTermsOf(Tournament other) {
        return terms.equals(other.terms.named(terms.name()));
    }

    /** What the draw makes of those who were there at the start, or of the latecomers. */
    private List<List<Integer>> places(boolean late) {
        return (late ? latecomers() : founders())
                .stream().map(entrant -> List.of(entrant.tag(), entrant.seed())).toList();
    }
}
