package squash.sim.match;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.player.Legs;
import squash.sim.player.Racket;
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
import squash.sim.rules.Why;
import squash.sim.shots.MatchShot;
import squash.sim.shots.ShotSolver;
import squash.sim.shots.SwingQuality;

/** Squash by the World Squash rules, with interference if the host wants it. */
public final class Match implements Rules {
    /** Enough for a full drive off a ball that hangs at the top of its bounce. */
    static final double MAX_GAIN = 100_000;

    private static final double SPEED_CAP = 80;
    private static final double RECOVERY_SECONDS = 0.25;

    private static final Vec3 TOSS = Vec3.UP;

    private final Setup setup;
    private final MatchFormat format;
    private final Racket racket;
    private final Court court;
    private final ShotSolver solver;

    public Match(Setup setup) {
        this(setup, new Singles());
    }

    public Match(Setup setup, MatchFormat format) {
        this.setup = setup;
        this.format = format;
        racket = new Racket(Racket.REAL_CM, new Legs(4.4, 10, setup.size()));
        court = MatchBall.court(setup.bounce(), setup.size());
        solver = new ShotSolver(court);
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Court court() {
        return court;
    }

    @Override
    public Racket racket(int wantedCm) {
        return racket;
    }

    @Override
    public double speedCap() {
        return SPEED_CAP;
    }

    @Override
    public double recoverySeconds() {
        return RECOVERY_SECONDS;
    }

    @Override
    public boolean isOnCourt(Board board, Id player) {
        return board.seatOf(player).isPresent();
    }

    @Override
    public Rally open(Opening opening) {
        Flight first = opening.start() instanceof Start.Serve serve
                ? Flight.held(court, Stroke.zero(opening.at(), serve.toss(), TOSS))
                : Flight.of(court, KnockUp.feed(opening.at(), (Start.Launch) opening.start()));
        return new Rally(opening, List.of(first));
    }

    @Override
    public Optional<Turn> turn(Board board, Rally rally, Id player) {
        if (!(rally.opening().start() instanceof Start.Serve serve)) {
            return isOnCourt(board, player) ? KnockUp.turn(rally.flight()) : Optional.empty();
        }
        if (rally.awaitsServe()) {
            return player.equals(serve.server())
                    ? Optional.of(new Turn(rally.opening().at().plusMicros(1), CourtTime.NEVER))
                    : Optional.empty();
        }
        return serve.returnersOf(rally.stroke()).contains(player)
                        && !rally.stroke().isKnock()
                ? Ruling.on(rally.flight(), serve).turn()
                : Optional.empty();
    }

    @Override
    public Optional<Turn> exposure(Board board, Rally rally, Id player) {
        Stroke stroke = rally.stroke();
        if (!setup.extras().interference()
                || !(rally.opening().start() instanceof Start.Serve serve)
                || stroke.number() == 0
                || stroke.isKnock()
                || serve.stanceOf(player).isEmpty()) {
            return Optional.empty();
        }
        CourtTime after = stroke.by().equals(player) ? rally.flight().comesBackAt() : stroke.at();
        CourtTime until = Ruling.on(rally.flight(), serve).verdict().at();
        return after.isBefore(until) ? Optional.of(new Turn(after.plusMicros(1), until)) : Optional.empty();
    }

    @Override
    public Hit play(Rally rally, SwingContact attempt, RandomGenerator random) {
        var shot = new MatchShot(solver, attempt);
        Vec3 velocity = rally.awaitsServe()
                ? SwingQuality.PERFECT.spoil(shot.serve(), random)
                : SwingQuality.of(attempt).spoil(shot.inRally(), random);
        Hit hit = Hit.turning(attempt.before(), velocity.atMost(SPEED_CAP));
        return new Hit(hit.normal(), Math.min(MAX_GAIN, hit.gain()));
    }

    @Override
    public boolean permitsGain(Racket racket, double gain) {
        return gain > 0 && gain <= MAX_GAIN;
    }

    @Override
    public Optional<Verdict> verdict(Rally rally) {
        if (!(rally.opening().start() instanceof Start.Serve serve)) {
            return Optional.of(new Verdict(KnockUp.deadAt(rally.flight()), Why.DEAD, null));
        }
        Stroke stroke = rally.stroke();
        if (stroke.isKnock()) {
            return Optional.of(new Verdict(stroke.at(), Why.HIT, serve.opponentOf(stroke.by())));
        }
        return rally.awaitsServe()
                ? Optional.empty()
                : Optional.of(Ruling.on(rally.flight(), serve).verdict());
    }

    @Override
    public Board referee(Board board, RefereeInput survey, CourtTime now, RandomGenerator random) {
        return new MatchReferee(this, format, board, survey, now, random).decide();
    }
}
