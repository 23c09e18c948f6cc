package squash.net.wire.message;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import squash.sim.court.Id;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * A tournament's record: from its steward, or from a member who bears witness or has a result that the steward lacks.
 *
 * @param steward the sender that keeps the record
 * @param epoch how often it has changed hands
 * @param revision how often it has changed
 * @param followers the entrants' processes that go by this steward, by which rivals are ranked
 * @param silentMs since the sender last heard the steward
 * @param organiser the sender whose half of two equal ones is the majority
 * @param tentative the numbers of the results that no majority is known to hold, which nobody may be told
 * @param waits whether the steward hears too few of those concerned to decide anything
 * @param unfinished how far each match that is due has got, by its court
 * @param absences for a board, which hears no entries
 */
public record TournamentReport(
        Tournament tournament,
        Id steward,
        int epoch,
        int revision,
        int followers,
        int silentMs,
        Id organiser,
        Set<Integer> tentative,
        boolean waits,
        Map<Id, MatchSoFar> unfinished,
        List<Absence> absences)
        implements Message {
    public static final int MAX_SILENT_MS = 60_000;

    public TournamentReport {
        tentative = Collections.unmodifiableSet(new TreeSet<>(tentative));
        unfinished = Collections.unmodifiableMap(new TreeMap<>(unfinished));
        absences = List.copyOf(absences);
    }

    /** An organiser's first. */
    public static TournamentReport founding(Tournament tournament, Id organiser) {
        return new TournamentReport(tournament, organiser, 0, 0, 0, 0, organiser, Set.of(), false, Map.of(), List.of());
    }

    /** With only the results that will never change. */
    public Tournament agreed() {
        return tournament.without(tentative);
    }

    /** With only the results of these matches, and none that is unfinished. */
    public TournamentReport withResultsOf(Predicate<Fixture> such) {
        Set<Integer> others = Draw.of(tournament).decided().stream()
                .filter(such.negate())
                .map(Fixture::number)
                .collect(Collectors.toSet());
        return withOnly(tournament.without(others));
    }

    /** With every result tentative that this record lacks. */
    public TournamentReport withNoMoreAgreedThan(Tournament agreed) {
        var doubted = new TreeSet<>(tournament.results().keySet());
        doubted.removeAll(agreed.results().keySet());
        doubted.addAll(tentative);
        return with(tournament, doubted, unfinished, absences);
    }

    /** How many have entered, and not who they are. */
    public record Cover(TournamentSetup terms, int entrants, boolean started, boolean over) implements Message.Cover {
        public static Cover of(Tournament tournament) {
            return new Cover(
                    tournament.terms(), tournament.entrants().size(), tournament.started(), tournament.isOver());
        }

        @Override
        public String name() {
            return terms.name();
        }
    }

    @Override
    public Optional<Cover> cover() {
        return Optional.of(Cover.of(tournament));
    }

    /** Whether it is from the same steward as that one, and no older. */
    public boolean continues(TournamentReport known) {
        return steward.equals(known.steward) && revision >= known.revision;
    }

    /** With that record, and no word of unfinished matches or of who is absent. */
    public TournamentReport withOnly(Tournament record) {
        return with(record, tentative, Map.of(), List.of());
    }

    private TournamentReport with(Tournament record, Set<Integer> doubted, Map<Id, MatchSoFar> on, List<Absence> away) {
        return new TournamentReport(
                record, steward, epoch, revision, followers, silentMs, organiser, doubted, waits, on, away);
    }
}
