package squash.sim.bot;

import java.util.Optional;
import squash.sim.arcade.ArcadeRules;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.rules.Rally;

/** Aims an arcade shot through another ball, when one will cross the way to the front wall. */
record ShotThroughBall(Snapshot court, PlayerSnapshot me) {
    private static final double STEP_SECONDS = 0.01;
    private static final double LONGEST_SECONDS = 0.3;
    /** The cosine of the widest angle from straight ahead. */
    private static final double FORWARD = 0.8;

    /** For the swing that this plan leads to; none if no other ball will be in the way. */
    Optional<Aim> aim(Marker plan, CourtTime now) {
        return court.rallies().stream()
                .filter(rally -> rally.mark() == plan.mark())
                .findFirst()
                .flatMap(own -> court.contactOf(me, own, now, plan.at().plus(LONGEST_SECONDS))
                        .flatMap(at -> throughAny(own, at)));
    }

    private Optional<Aim> throughAny(Rally own, CourtTime at) {
        return court.rallies().stream()
                .filter(other -> !other.opening().equals(own.opening())
                        && other.opening().at().isBefore(at))
                .flatMap(other -> through(other.flight(), own, at).stream())
                .findFirst();
    }

    /** The shot's speed is given, so it looks for the first instant at which that is enough to get there. */
    private Optional<Aim> through(Flight target, Rally own, CourtTime at) {
        Vec3 from = own.flight().positionAt(at);
        double speed = ArcadeRules.speedOff(
                me.racket(), own.flight().velocityBefore(at), court.rules().speedCap());
        for (double seconds = STEP_SECONDS; seconds < LONGEST_SECONDS; seconds += STEP_SECONDS) {
            Vec3 velocity = target.positionAt(at.plus(seconds))
                    .minus(from)
                    .times(1 / seconds)
                    .plus(Vec3.UP, Court.GRAVITY * seconds / 2);
            if (velocity.length() <= speed) {
                return spotOf(from, velocity.unit().times(speed));
            }
        }
        return Optional.empty();
    }

    /** None unless a miss would score as well. */
    private Optional<Aim> spotOf(Vec3 from, Vec3 velocity) {
        double seconds = from.z() / -velocity.z();
        Vec3 spot = from.plus(velocity, seconds).plus(Vec3.UP, -Court.GRAVITY * seconds * seconds / 2);
        boolean isOn = -velocity.unit().z() > FORWARD
                && spot.y() > 0
                && spot.y() < court.rules().court().size().height()
                && Math.abs(spot.x()) < court.rules().court().size().width() / 2;
        return isOn ? Optional.of(new Aim.Spot(spot.x(), spot.y())) : Optional.empty();
    }
}
