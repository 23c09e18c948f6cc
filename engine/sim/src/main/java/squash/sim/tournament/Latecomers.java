package squash.sim.tournament;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds a place for someone who comes after the start. */
public final class Latecomers {
    private Latecomers() {}

    /**
     * In a knockout that is a bye whose holder has not begun the next match, the lowest seed's first. A round robin has
     * room while its first round lasts.
     */
    public static Optional<Tournament> admit(Tournament tournament, Entrant comer, Predicate<Fixture> begun) {
        Draw draw = Draw.of(tournament);
        Entrant late = comer.with(Entrant.Flag.LATE, true);
        if (tournament.entrants().size() == TournamentSetup.MAX_PLAYERS) {
            return Optional.empty();
        } else if (!tournament.isKnockout()) {
            return Optional.of(
                            tournament.with(late).with(tournament.proceedings().calling(draw.due())))
                    .filter(more ->
                            draw.fixtures().stream().anyMatch(fixture -> fixture.round() == 1 && fixture.isAhead()));
        }
        return byes(tournament).stream()
                .map(seed -> tournament.with(late.seeded(seed)))
                .filter(more -> more.hasRoomFor(tournament) && Draw.of(more).keeps(draw, begun))
                .findFirst();
    }

    /** Whether every latecomer has a place that {@link #admit} can have given. */
    public static boolean areInPlace(Tournament tournament) {
        List<Entrant> late = tournament.entrants().stream()
                .filter(entrant -> entrant.is(Entrant.Flag.LATE))
                .toList();
        int founders = tournament.entrants().size() - late.size();
        return late.isEmpty()
                || (tournament.started()
                        && founders >= TournamentSetup.MIN_PLAYERS
                        && (!tournament.isKnockout()
                                || byes(tournament).size() == KnockoutDraw.sizeFor(founders) - founders - late.size()));
    }

    /** The seeds that nobody has. */
    private static List<Integer> byes(Tournament tournament) {
        List<Integer> taken = tournament.entrants().stream()
                .filter(entrant -> entrant.is(Entrant.Flag.LATE))
                .map(Entrant::seed)
                .toList();
        int founders = tournament.entrants().size() - taken.size();
        return IntStream.rangeClosed(founders + 1, KnockoutDraw.sizeFor(founders))
                .boxed()
                .filter(seed -> !taken.contains(seed))
                .toList();
    }
}
