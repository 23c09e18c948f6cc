package squash.sim.match;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.player.Aim;
import squash.sim.player.Legs;
import squash.sim.player.Racket;
import squash.sim.player.SwingContact;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;
import squash.sim.shots.Flaw;
import squash.sim.shots.MatchShot;
import squash.sim.shots.ShotSolver;
import squash.sim.shots.SwingQuality;

/** Squash by the World Squash rules, with interference if the host wants it. */
public class MatchRules extends Rules {
    /** Enough for a full drive off a ball that hangs at the top of its bounce. */
    static final double MAX_GAIN = 100_000;

    private static final double SPEED_CAP = 80;
    private static final double RECOVERY_SECONDS = 0.25;

    private static final Vec3 TOSS = Vec3.UP;

    private static final Set<Flaw> FLAWS = EnumSet.allOf(Flaw.class);

    private final Racket racket;
    private final ShotSolver solver;

    public MatchRules(Setup.Match setup) {
        this(setup, MatchBall.court(setup.bounce(), setup.size()));
    }

    private MatchRules(Setup.Match setup, Court court) {
        super(setup, court, SPEED_CAP, RECOVERY_SECONDS);
        racket = new Racket(Racket.REAL_CM, new Legs(4.4, 10, setup.size()));
        solver = new ShotSolver(court);
    }

    @Override
    public Racket racket(int wantedCm) {
        return racket;
    }

    @Override
    public Rally open(Opening opening) {
        Flight first = opening.start() instanceof Start.Serve serve
                ? Flight.held(court(), Stroke.zero(opening.at(), serve.toss(), TOSS))
                : Flight.of(court(), KnockUp.feed(opening.at(), (Start.Launch) opening.start()));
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
                        && rally.stroke().isByRacket()
                ? Ruling.on(rally.flight(), serve).turn()
                : Optional.empty();
    }

    @Override
    public Optional<Turn> exposure(Board board, Rally rally, Id player) {
        Stroke stroke = rally.stroke();
        if (!setup().interference()
                || !(rally.opening().start() instanceof Start.Serve serve)
                || !stroke.isByRacket()
                || serve.stanceOf(player).isEmpty()) {
            return Optional.empty();
        }
        CourtTime after = stroke.by().equals(player) ? rally.flight().comesBackAt() : stroke.at();
        CourtTime until = Ruling.on(rally.flight(), serve).verdict().at();
        return after.isBefore(until) ? Optional.of(new Turn(after.plusMicros(1), until)) : Optional.empty();
    }

    @Override
    public Aim aim(Board board, Aim wanted) {
        return MatchShot.aimOf(wanted);
    }

    @Override
    public Set<Flaw> flaws() {
        return FLAWS;
    }

    @Override
    public Hit play(Rally rally, SwingContact swing, RandomGenerator random) {
        SwingQuality quality = rally.awaitsServe() ? SwingQuality.PERFECT : SwingQuality.of(swing);
        var shot = new MatchShot(solver, swing, MatchShot.aimOf(swing.aim()), quality);
        Vec3 velocity = rally.awaitsServe() ? shot.serve(random) : shot.inRally(random);
        Hit hit = Hit.turning(swing.before(), velocity.atMost(SPEED_CAP));
        return Hit.ofRacket(hit.normal(), Math.min(MAX_GAIN, hit.gain()));
    }

    @Override
    public boolean permitsGain(Racket racket, double gain) {
        return gain > 0 && gain <= MAX_GAIN;
    }

    @Override
    public Optional<Verdict> verdict(Rally rally) {
        if (!(rally.opening().start() instanceof Start.Serve serve)) {
            return Optional.of(Verdict.dead(KnockUp.deadAt(rally.flight())));
        }
        Stroke stroke = rally.stroke();
        if (stroke.cause() == Hit.Cause.BODY) {
            return Optional.of(new Verdict(stroke.at(), Why.HIT, serve.opponentOf(stroke.by()), null));
        }
        return rally.awaitsServe()
                ? Optional.empty()
                : Optional.of(Ruling.on(rally.flight(), serve).verdict());
    }

    @Override
    public Board referee(Board board, RefereeInput input, CourtTime now, RandomGenerator random) {
        return new MatchReferee(this, board, input, now, random).decide();
    }

    @Override
    public boolean isSound(Board board) {
        int places = places().orElseThrow();
        List<Seat> seats = board.seats();
        Set<Id> players = seats.stream().map(Seat::player).collect(Collectors.toSet());
        Stream<Start> starts = Stream.concat(
                Stream.ofNullable(board.nextServe()),
                board.inPlay().stream().map(rally -> rally.opening().start()));
        return board.round() == null
                && players.size() == seats.size()
                && Seat.sides(seats).stream()
                        .allMatch(
                                side -> side.size() <= places / 2 && side.get(0).side() <= 2)
                && board.calls().stream().flatMap(call -> call.score().stream()).allMatch(seat -> seat.side() <= 2)
                && starts.allMatch(start -> !(start instanceof Start.Serve serve)
                        || (players.size() == places && players.equals(Set.copyOf(serve.players()))));
    }
}
