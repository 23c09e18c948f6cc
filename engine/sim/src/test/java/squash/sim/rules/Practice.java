package squash.sim.rules;

import java.util.List;
import java.util.random.RandomGenerator;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;

/** Sets up single strokes of a match. Ann serves, and Bob receives and plays the second stroke. */
public record Practice(Rules rules) {
    public static final Id ANN = new Id(1);
    public static final Id BOB = new Id(2);
    public static final Id BALL = new Id(100);

    public Practice(Setup.Bounce bounce) {
        this(RuleSets.of(Setup.match(11, 2, bounce)));
    }

    public Rally held(ServiceBox box) {
        return rules.open(
                new Opening(BALL, 1, CourtTime.ZERO, new Start.Serve(List.of(ANN), List.of(BOB), box, false)));
    }

    /** The rally whose stroke of this number leaves that point at that velocity, one second in. */
    public Rally stroke(ServiceBox box, int number, Vec3 point, Vec3 velocity) {
        var stroke = new Stroke(
                number, CourtTime.ofSeconds(1), number % 2 == 1 ? ANN : BOB, point, Hit.ofRacket(Vec3.UP, 1), velocity);
        return held(box).then(Flight.of(rules.court(), stroke));
    }

    /** A swing that is prepared, still and at an easy reach. */
    public SwingContact poised(Shot shot, Aim aim, Vec3 point) {
        Vec3 stance = point.flat().plus(new Vec3(-Math.copySign(0.6, point.x()), 0, 0));
        return SwingContact.poised(shot, aim, point, new Vec3(0, -1, 5), rules.racket(Racket.REAL_CM), stance);
    }

    /** The rally after Bob has answered the serve with this swing. */
    public Rally swing(SwingContact attempt, RandomGenerator random) {
        Hit hit = rules.play(stroke(ServiceBox.RIGHT, 1, attempt.point(), attempt.before()), attempt, random);
        return stroke(ServiceBox.RIGHT, 2, attempt.point(), hit.on(attempt.before()));
    }

    public Verdict verdict(Rally rally) {
        return rules.verdict(rally).orElseThrow();
    }
}
