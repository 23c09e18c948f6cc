package squash.sim.practice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.SwingContact;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;
import squash.sim.rules.Verdict;

/** A match's court, racket and shots, with one stroke at each fed ball, and with the coach in the referee's place. */
record FeederRules(Rules match, boolean volleys) implements Rules {
    @Override
    public Optional<Turn> turn(Board board, Rally rally, Id player) {
        if (rally.awaitsServe()) {
            return match.turn(board, rally, player);
        }
        return rally.stroke().number() == 0
                ? Optional.of(new Turn(rally.stroke().at().plusMicros(1), lostAt(rally.flight())))
                : Optional.empty();
    }

    /** When a fed ball can no longer be played. */
    CourtTime lostAt(Flight feed) {
        int bounces = 0;
        for (Impact impact : feed.impacts()) {
            if (impact.side() == Side.FLOOR && (++bounces == 2 || volleys || impact.rolls())) {
                return impact.at();
            }
        }
        return feed.endsAt();
    }

    /** A stroke at a fed ball is ruled on as a return of serve is. */
    @Override
    public Optional<Verdict> verdict(Rally rally) {
        Opening opening = rally.opening();
        Stroke stroke = rally.stroke();
        if (opening.start() instanceof Start.Serve || stroke.number() == 0) {
            return match.verdict(rally);
        }
        var served = new Start.Serve(List.of(Id.NOBODY), List.of(stroke.by()), ServiceBox.RIGHT, false);
        var second = new Stroke(2, stroke.at(), stroke.by(), stroke.point(), stroke.hit(), stroke.velocity());
        return match.verdict(new Rally(
                new Opening(opening.ball(), opening.rally(), opening.at(), served),
                List.of(Flight.of(court(), second))));
    }

    @Override
    public Board referee(Board board, RefereeInput survey, CourtTime now, RandomGenerator random) {
        return board;
    }

    @Override
    public Setup setup() {
        return match.setup();
    }

    @Override
    public Court court() {
        return match.court();
    }

    @Override
    public Racket racket(int wantedCm) {
        return match.racket(wantedCm);
    }

    @Override
    public double speedCap() {
        return match.speedCap();
    }

    @Override
    public double recoverySeconds() {
        return match.recoverySeconds();
    }

    @Override
    public boolean isOnCourt(Board board, Id player) {
        return match.isOnCourt(board, player);
    }

    @Override
    public Rally open(Opening opening) {
        return match.open(opening);
    }

    @Override
    public Hit play(Rally rally, SwingContact attempt, RandomGenerator random) {
        return match.play(rally, attempt, random);
    }

    @Override
    public boolean permitsGain(Racket racket, double gain) {
        return match.permitsGain(racket, gain);
    }

    @Override
    public OptionalInt places() {
        return match.places();
    }

    @Override
    public boolean isSound(Board board) {
        return match.isSound(board);
    }
}
