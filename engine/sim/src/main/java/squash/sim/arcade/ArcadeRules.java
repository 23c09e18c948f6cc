package squash.sim.arcade;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Size;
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
import squash.sim.rules.Round;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Turn;
import squash.sim.rules.Verdict;
import squash.sim.shots.ArcadeShot;
import squash.sim.shots.Flaw;

/** A box or a cave, everyone on court at once, and a point for each strike that reaches the front wall. */
public final class ArcadeRules extends Rules {
    /** Width times top speed, in cm·m/s. */
    private static final double SIZE_TIMES_SPEED = 300;

    /** Width times gain, in cm. */
    private static final double SIZE_TIMES_GAIN = 200;

    /** From standing to top speed. */
    private static final double START_SECONDS = 0.12;

    private static final double REAL_COURT_CAP = 13;
    private static final double REAL_COURT_LAUNCH = 7.5;
    private static final double LAUNCH_HEIGHT_METRES = 1;
    private static final double REHIT_SECONDS = 0.15;

    public ArcadeRules(Setup.Arcade setup) {
        super(setup, ArcadeCourt.of(setup), REAL_COURT_CAP * scaleOf(setup), /* recoverySeconds= */ 0);
    }

    /** Speeds grow with the root of the length, so that a flight keeps its shape. */
    private static double scaleOf(Setup arcade) {
        return StrictMath.sqrt(arcade.size().length() / Size.REGULATION.length());
    }

    @Override
    public Racket racket(int wantedCm) {
        double topSpeed = SIZE_TIMES_SPEED / wantedCm;
        return new Racket(wantedCm, new Legs(topSpeed, topSpeed / START_SECONDS, setup().size()));
    }

    /** On the flatter of the two arcs that come back to the launch's height over the middle of the court. */
    @Override
    public Rally open(Opening opening) {
        double speed = REAL_COURT_LAUNCH * scaleOf(setup());
        double range = setup().size().length() / 2;
        double angle = StrictMath.asin(range * Court.GRAVITY / (speed * speed)) / 2;
        var point = new Vec3(0, LAUNCH_HEIGHT_METRES, court().ballRadius());
        var velocity = new Vec3(0, speed * StrictMath.sin(angle), speed * StrictMath.cos(angle));
        return new Rally(opening, List.of(Flight.of(court(), Stroke.zero(opening.at(), point, velocity))));
    }

    @Override
    public Optional<Turn> turn(Board board, Rally rally, Id player) {
        CourtTime from = rally.stroke().at().plusMicros(1);
        for (int index = rally.flights().size() - 1; index >= 0; index--) {
            Stroke stroke = rally.flights().get(index).stroke();
            if (from.secondsSince(stroke.at()) > REHIT_SECONDS) {
                break;
            }
            if (stroke.by().equals(player) && stroke.isByRacket()) {
                from = from.orLater(stroke.at().plus(REHIT_SECONDS));
            }
        }
        Round round = board.round();
        if (round == null) {
            return Optional.of(new Turn(from, rally.flight().stopsHoppingAt()));
        }
        from = from.orLater(freeAt(rally.flight(), player));
        // When the time is up, the balls bounce on untouched until they are dead.
        CourtTime until = rally.flight().stopsHoppingAt().orEarlier(round.endsAt());
        return from.isAfter(until) ? Optional.empty() : Optional.of(new Turn(from, until));
    }

    @Override
    public Aim aim(Board board, Aim wanted) {
        Round round = board.round();
        return round == null
                ? wanted
                : new Targets(court()).meantBy(wanted, round).orElse(wanted);
    }

    @Override
    public Set<Flaw> flaws() {
        return ArcadeShot.FLAWS;
    }

    @Override
    public Hit play(Rally rally, SwingContact swing, RandomGenerator random) {
        double gain = gainOf(swing.racket());
        double speed = speedOff(swing.racket(), swing.before(), speedCap());
        Vec3 direction = new ArcadeShot(
                        court(), swing, swing.aim(), speed, StrictMath.sqrt(ArcadeCourt.energyKept(Side.FRONT)))
                .pastTheRock()
                .direction(random);
        return Hit.ofRacket(Hit.turning(swing.before(), direction).normal(), gain);
    }

    @Override
    public boolean permitsGain(Racket racket, double gain) {
        return (float) gain == (float) gainOf(racket);
    }

    @Override
    public Optional<Verdict> verdict(Rally rally) {
        return Optional.of(Verdict.dead(rally.flight().stopsHoppingAt()));
    }

    @Override
    public Board referee(Board board, RefereeInput input, CourtTime now, RandomGenerator random) {
        return new ArcadeReferee(this, board, input, now, random).decide();
    }

    /** How fast a ball that comes with this velocity leaves the racket. */
    public static double speedOff(Racket racket, Vec3 before, double cap) {
        return Math.min(cap, before.length() * StrictMath.sqrt(gainOf(racket)));
    }

    /**
     * In a round a shot is nobody's until it has met the front wall, and not its striker's until it has met the floor.
     * Otherwise whoever stood at the wall would take every shot on its way there, and keep the ball to themselves.
     */
    private static CourtTime freeAt(Flight flight, Id player) {
        Stroke stroke = flight.stroke();
        if (!stroke.isByRacket()) {
            return stroke.at();
        }
        boolean isTheirOwn = stroke.by().equals(player);
        return flight.firstImpact(impact -> impact.side() == Side.FLOOR || (impact.side() == Side.FRONT && !isTheirOwn))
                .map(impact -> impact.at().plusMicros(1))
                .orElse(CourtTime.NEVER);
    }

    private static double gainOf(Racket racket) {
        return SIZE_TIMES_GAIN / racket.widthCm();
    }

    @Override
    public boolean isSound(Board board) {
        boolean hasRound = board.round() != null;
        return (setup().roundSeconds().isPresent() ? hasRound || board.phase() == Board.Phase.WAITING : !hasRound)
                && Seat.sides(board.seats()).size() == board.seats().size();
    }
}
