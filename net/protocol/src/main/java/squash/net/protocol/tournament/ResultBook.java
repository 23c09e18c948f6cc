package squash.net.protocol.tournament;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.wire.TournamentForms;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Tournament;

/**
 * One process's results. It holds the first that it learns of each match, which is its vote, until a majority is
 * known to hold one. Only then is that told to anyone, and no other majority can ever hold another.
 */
final class ResultBook {
    private TournamentReport official;
    private Tournament known;
    private Tournament agreed;
    private Draw draw;
    private long digest;
    private final Map<Id, MatchSoFar> unfinished = new HashMap<>();
    private Map<Id, Fixture> dueCourts = Map.of();
    private final Id id;

    ResultBook(Id id, TournamentReport first) {
        this.id = id;
        official = first;
        known = first.tournament();
        agreed = first.agreed();
        index();
        first.unfinished().forEach((court, match) -> note(court, match, any -> true));
    }

    /** The steward's latest word. */
    TournamentReport official() {
        return official;
    }

    /** The word of this process, as the steward. */
    void publish(TournamentReport own) {
        official = own;
    }

    /** With the results that are not agreed yet. */
    Tournament known() {
        return known;
    }

    /** Of what is known. */
    Draw draw() {
        return draw;
    }

    /** Of what is known. */
    long digest() {
        return digest;
    }

    /** What may be told to the user. */
    Tournament agreed() {
        return agreed;
    }

    Set<Integer> tentative() {
        var numbers = new HashSet<>(known.results().keySet());
        numbers.removeAll(agreed.results().keySet());
        return numbers;
    }

    Map<Id, MatchSoFar> unfinished() {
        return unfinished;
    }

    /** How far the match on this court is said to have got, by one who may say so of such matches. */
    void note(Id court, MatchSoFar match, Predicate<Fixture> such) {
        Fixture due = dueCourts.get(court);
        if (due != null && such.test(due) && !match.equals(MatchSoFar.NOT_BEGUN) && match.isPossibleIn(known.terms())) {
            unfinished.merge(court, match, MatchSoFar::orFurther);
        }
    }

    /** The steward's change, or a player's result. What is agreed stays, unless it has been undone. */
    void hold(Tournament next) {
        if (!next.equals(known)) {
            known = next;
            agreed = next.withOnlyTheResultsOf(agreed);

            index();
        }
    }

    void agreeToAll() {
        agreed = known;
    }

    /** Takes the results that this copy lacks, and any that is agreed in place of one that is not. */
    void merge(TournamentReport report) {
        if (known.hasTheDrawOf(report.tournament())) {
            agreed = agreed.withResultsOf(report.agreed());
            hold(agreed.withResultsOf(known).withResultsOf(report.tournament()));
            report.unfinished().forEach((court, match) -> note(court, match, any -> true));
        }
    }

    /** A steward with another draw, as from a start in another half of the network, cannot undo what is agreed. */
    boolean canGoBy(TournamentReport report) {
        return report.tournament().hasRoomFor(agreed);
    }

    /** Takes the steward's name, entrants and proceedings too, and its scores where the winner is the same. */
    void goBy(TournamentReport report) {
        official = report;
        Tournament record = report.tournament();
        if (known.hasTheDrawOf(record)) {
            hold(record.withOnlyTheResultsOf(known));
            merge(report);
            var scores = new HashMap<>(known.results());
            scores.replaceAll(
                    (number, own) -> Optional.ofNullable(record.results().get(number))
                            .filter(theirs -> theirs.firstWins() == own.firstWins())
                            .orElse(own));
            Set<Integer> tentative = tentative();
            hold(record.withResults(scores));
            agreed = known.without(tentative);
        } else {
            hold(record);
            agreed = report.agreed();
        }
    }

    /** Gives up its own votes for the steward's. */
    void giveWay() {
        hold(agreed.withResultsOf(official.tournament()));
    }

    /** Whether it holds a result, or knows that one is agreed, which the steward does not. */
    boolean isAhead() {
        Tournament record = official.tournament();
        return known.hasTheDrawOf(record)
                && (!record.results().keySet().containsAll(known.results().keySet())
                        || agreed.results().keySet().stream().anyMatch(official.tentative()::contains));
    }

    private void index() {
        draw = Draw.of(known);
        digest = TournamentForms.digestOf(known);
        dueCourts = Stream.concat(draw.due().stream(), draw.queued().stream())
                .collect(Collectors.toMap(fixture -> fixture.courtIn(id), fixture -> fixture, (one, other) -> one));
        unfinished.keySet().retainAll(dueCourts.keySet());
    }
}
