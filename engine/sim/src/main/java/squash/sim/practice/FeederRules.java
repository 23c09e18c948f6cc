package squash.sim.practice;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Flight;
import squash.sim.match.MatchRules;
import squash.sim.match.Ruling;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;
import squash.sim.rules.Verdict;

/** A match's court, racket and shots, with one stroke at each fed ball, and with the coach in the referee's place. */
final class FeederRules extends MatchRules {
    private final boolean volleys;
    private final BooleanSupplier tiring;

    /** {@code tiring} says whether the exercise that is on costs breath, as a rally does. */
    FeederRules(Setup.Match setup, boolean volleys, BooleanSupplier tiring) {
        super(setup);
        this.tiring = tiring;
        this.volleys = volleys;
    }

    @Override
    public Optional<Turn> turn(Board board, Rally rally, Id player) {
        if (rally.awaitsServe()) {
            return super.turn(board, rally, player);
        }
        return rally.stroke().number() == 0
                ? Optional.of(new Turn(rally.stroke().at().plusMicros(1), lostAt(rally.flight())))
                : Optional.empty();
    }

    @Override
    public boolean tires(Board board) {
        return tiring.getAsBoolean();
    }

    /** When a fed ball can no longer be played. */
    CourtTime lostAt(Flight feed) {
        return feed.diesAtBounce(volleys ? 1 : 2);
    }

    /** A stroke at a fed ball is ruled on as a return of serve is. */
    @Override
    public Optional<Verdict> verdict(Rally rally) {
        return rally.opening().start() instanceof Start.Serve || rally.stroke().number() == 0
                ? super.verdict(rally)
                : Optional.of(Ruling.on(rally.flight(), Id.NOBODY, null).verdict());
    }
}
