package squash.sim.rules;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.random.RandomGenerator;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.player.Aim;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.player.SwingContact;
import squash.sim.shots.Flaw;

/** A rule set on its court. It holds no state of play: every answer follows from the arguments. */
public abstract class Rules {
    private final Setup setup;
    private final Court court;
    private final double speedCap;
    private final double recoverySeconds;

    protected Rules(Setup setup, Court court, double speedCap, double recoverySeconds) {
        this.setup = setup;
        this.court = court;
        this.speedCap = speedCap;
        this.recoverySeconds = recoverySeconds;
    }

    public Setup setup() {
        return setup;
    }

    public Court court() {
        return court;
    }

    /** The racket that a player gets who asks for this width. */
    public abstract Racket racket(int wantedCm);

    /** The fastest that a ball leaves a racket, in m/s. */
    public double speedCap() {
        return speedCap;
    }

    /** How long a player cannot run after a swing. */
    public double recoverySeconds() {
        return recoverySeconds;
    }

    /** How many are on court at once, on two sides, while the others wait; empty where everyone plays. */
    public OptionalInt places() {
        return setup instanceof Setup.Match match ? OptionalInt.of(match.players()) : OptionalInt.empty();
    }

    /** Whether a referee of these rules can have made this board. */
    public abstract boolean isSound(Board board);

    /** Whether this player takes part, or only watches. */
    public boolean isOnCourt(Board board, Id player) {
        return places().isEmpty() || board.seatOf(player).isPresent();
    }

    /** The rally at its stroke 0. */
    public abstract Rally open(Opening opening);

    /** When this player may strike the rally's last flight, if at all. */
    public abstract Optional<Turn> turn(Board board, Rally rally, Id player);

    /** When the rally's last flight can hit this player's body, if at all. That includes all of their turn. */
    public Optional<Turn> exposure(Board board, Rally rally, Id player) {
        return Optional.empty();
    }

    /** The aim that a player gets who wants this one, with whatever device. */
    public abstract Aim aim(Board board, Aim wanted);

    /** What can spoil a swing. Players tire only where that is one. */
    public abstract Set<Flaw> flaws();

    /** Whether play costs breath now. A knock-up does not. */
    public boolean tires(Board board) {
        return board.nextServe() != null && flaws().contains(Flaw.TIRED);
    }

    /** What a swing does to the ball. */
    public abstract Hit play(Rally rally, SwingContact swing, RandomGenerator random);

    public abstract boolean permitsGain(Racket racket, double gain);

    /** How the rally ends if nobody strikes again; empty while the ball waits for its serve. */
    public abstract Optional<Verdict> verdict(Rally rally);

    /** The board after all that is due by now. The terrain asks on every change, and at least five times a second. */
    public abstract Board referee(Board board, RefereeInput input, CourtTime now, RandomGenerator random);

    /** The rally with this strike as its next stroke. */
    public Rally after(Rally rally, Strike strike) {
        return rally.then(Flight.of(court(), strokeOf(rally, strike)));
    }

    /** What this strike does to the ball of that rally. */
    public Stroke strokeOf(Rally rally, Strike strike) {
        Vec3 velocity =
                strike.hit().on(rally.flight().velocityBefore(strike.at())).atMost(speedCap());
        int number = rally.stroke().number() + 1;
        return new Stroke(number, strike.at(), strike.by(), strike.point(), strike.hit(), velocity);
    }
}
