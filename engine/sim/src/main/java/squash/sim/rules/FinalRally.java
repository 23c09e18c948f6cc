package squash.sim.rules;

import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.interference.Decision;

/**
 * What a ball has declared final about a rally.
 *
 * @param rally with its final strokes alone
 * @param finalUntil no other stroke comes at or before this instant
 * @param excused who, since the last final stroke, had a strike refused or went unheard up to {@code finalUntil}
 */
public record FinalRally(Rally rally, CourtTime finalUntil, Set<Id> excused) {
    public FinalRally {
        excused = Set.copyOf(excused);
    }

    /** How the rally has ended by its flight alone, once that is final. */
    public Optional<Verdict> verdict(Rules rules) {
        return rules.verdict(rally).filter(verdict -> !verdict.at().isAfter(finalUntil));
    }

    /** Nobody loses a rally of a match to the network: that is a let. */
    public Verdict orLet(Verdict verdict, Start.Serve serve, RefereeInput input) {
        Id winner = verdict.winner();
        Decision decision = verdict.decision();
        Predicate<Id> unheard = player -> excused.contains(player) || input.is(player, RosterPlayer::away);
        if (winner == null) {
            return verdict;
        } else if (decision != null) {
            boolean allHeard = serve.players().stream().noneMatch(unheard);
            return allHeard ? verdict : new Verdict(verdict.at(), Why.LET, null, decision.inDoubt());
        }
        boolean wasFair = serve.opponentsOf(winner).stream()
                .noneMatch(loser -> unheard.test(loser) || input.player(loser).isEmpty());
        return wasFair ? verdict : Verdict.let(verdict.at());
    }
}
