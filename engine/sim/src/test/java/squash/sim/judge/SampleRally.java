package squash.sim.judge;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** An arcade rally of two strikes, and the means to make others. */
final class SampleRally {
    static final Id ANN = new Id(1);
    static final Id BOB = new Id(2);
    static final Id CAT = new Id(3);
    static final Rules RULES = RuleSets.of(Setup.arcade(6, Size.REGULATION));
    static final Racket RACKET = RULES.racket(Racket.REAL_CM);
    static final Hit HIT = Hit.ofRacket(new Vec3(0, 0, -1), 200.0 / Racket.REAL_CM);
    static final Opening OPENING = new Opening(new Id(99), 1, CourtTime.ofSeconds(1), new Start.Launch(0));
    static final Rally LAUNCHED = RULES.open(OPENING);
    static final CourtTime AT = OPENING.at().plus(0.6);
    static final Strike FIRST = strike(ANN, LAUNCHED, AT);
    static final Rally AFTER_FIRST = RULES.after(LAUNCHED, FIRST);
    static final Strike SECOND = strike(BOB, AFTER_FIRST, AT.plus(0.1));
    static final Rally AFTER_SECOND = RULES.after(AFTER_FIRST, SECOND);

    private SampleRally() {}

    static Stroke knock(CourtTime at) {
        return new Stroke(0, at, CAT, LAUNCHED.positionAt(at), Hit.ofBall(HIT.normal()), new Vec3(1, 2, 3));
    }

    /** A fair strike, from right under the ball. */
    static Strike strike(Id by, Rally answered, CourtTime at) {
        Vec3 ball = answered.flight().positionAt(at);
        return new Strike(OPENING.ball(), by, answered.stroke().mark(), at, ball, HIT, ball);
    }

    static Strike changed(Strike fair, Vec3 pointOff, Hit hit, Vec3 stanceOff) {
        return new Strike(
                fair.ball(),
                fair.by(),
                fair.answers(),
                fair.at(),
                fair.point().plus(pointOff),
                hit,
                fair.stance().plus(stanceOff));
    }

    static Claimant standing(Id player, Vec3 place, CourtTime at) {
        return new Claimant(player, RACKET, Motion.of(RACKET.legs(), Move.standing(at, place)), at);
    }

    /** Without stroke 0, as a ball tells them. */
    static List<Stroke> strokes(Rally rally) {
        return rally.flights().stream()
                .map(Flight::stroke)
                .filter(stroke -> stroke.number() > 0)
                .toList();
    }

    static List<Id> strikers(Rally rally) {
        return strokes(rally).stream().map(Stroke::by).toList();
    }

    static CourtTime endOf(Rally rally) {
        return RULES.verdict(rally).orElseThrow().at();
    }
}
