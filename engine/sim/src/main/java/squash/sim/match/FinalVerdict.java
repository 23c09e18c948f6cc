package squash.sim.match;

import java.util.List;
import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.interference.Decision;
import squash.sim.rules.FinalRally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** How a rally has ended, as far as its ball has made that final. */
record FinalVerdict(Rules rules, FinalRally finalRally) {
    Optional<Verdict> byTheFlight() {
        return rules.verdict(finalRally.rally()).filter(verdict -> !verdict.at().isAfter(finalRally.finalUntil()));
    }

    /** What is to be called, once any interference has been heard. */
    Optional<Verdict> toCall(Start.Serve serve, RefereeInput input, List<RosterPlayer> onCourt, CourtTime now) {
        return byTheFlight()
                .flatMap(verdict -> rules.setup().interference()
                        ? new InterferenceReview(rules, input, serve, finalRally.rally(), now).review(verdict)
                        : Optional.of(verdict))
                .map(verdict -> orLet(verdict, serve, onCourt));
    }

    /** Nobody loses a rally to the network. */
    private Verdict orLet(Verdict verdict, Start.Serve serve, List<RosterPlayer> onCourt) {
        Id winner = verdict.winner();
        Decision decision = verdict.decision();
        if (winner == null) {
            return verdict;
        } else if (decision != null) {
            boolean allHeard = onCourt.stream().noneMatch(RosterPlayer::away)
                    && serve.players().stream().noneMatch(finalRally.excused()::contains);
            return allHeard ? verdict : new Verdict(verdict.at(), Why.LET, null, decision.inDoubt());
        }
        boolean wasFair = serve.opponentsOf(winner).stream()
                .allMatch(loser -> !finalRally.excused().contains(loser)
                        && onCourt.stream().anyMatch(player -> player.id().equals(loser) && !player.away()));
        return wasFair ? verdict : new Verdict(verdict.at(), Why.LET, null, null);
    }
}
