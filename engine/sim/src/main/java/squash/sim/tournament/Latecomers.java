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
        int founders = tournament.founders().size();
        int entrants = tournament.entrants().size();
        return founders == entrants
                || (tournament.started()
                        && founders >= TournamentSetup.MIN_PLAYERS
                        && (!tournament.isKnockout()
                                || byes(tournament).size() == KnockoutDraw.sizeFor(founders) - entrants));
    }

    /** The seeds that nobody has. */
    private static List<Integer> byes(Tournament tournament) {
        List<Integer> taken =
                tournament.latecomers().stream().map(Entrant::seed).toList();
        int founders = tournament.founders().size();
        return IntStream.rangeClosed(founders + 1, KnockoutDraw.sizeFor(founders))
                .boxed()
                .filter(seed -> !taken.contains(seed))
                .toList();
    }
}
