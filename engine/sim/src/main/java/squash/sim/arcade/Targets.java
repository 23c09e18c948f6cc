package squash.sim.arcade;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Rock;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.rules.Round;

/** The lit targets of a court's front wall: how large they are, and where they may be. */
public record Targets(Court court) {
    /** On top of the point that the strike earns anyway. */
    public static final int BONUS = 9;

    private static final double REAL_COURT_RADIUS_METRES = 0.4;

    /** A new one is this many radii from the last, so that the same shot does not hit it. */
    private static final double MOVES_RADII = 2.5;

    /** A pointer this many radii from a target is aiming at it. */
    private static final double NEAR_RADII = 2.5;

    private static final int TRIES = 30;

    /** In a cave, the air before a target is clear this far. */
    private static final double CLEAR_METRES = 1;

    /** It grows with the length of a shot, as far as the wall has room. */
    public double radius() {
        Size size = court.size();
        double wanted = REAL_COURT_RADIUS_METRES * StrictMath.sqrt(size.length() / Size.REGULATION.length());
        return Math.min(wanted, Math.min(size.width(), size.height()) / 10);
    }

    public boolean isHit(Round.Target target, Vec3 ball, CourtTime at) {
        return at.isAfter(target.litAt())
                && new Vec3(ball.x(), ball.y(), 0).distanceTo(target.centre()) <= radius() + court.ballRadius();
    }

    /** The centre of the target on the side that the keys say, or of one that the mouse is near. */
    public Optional<Aim> meantBy(Aim wanted, Round round) {
        return round.targets().stream()
                .filter(target -> wanted instanceof Aim.Spot spot
                        ? target.centre().distanceTo(new Vec3(spot.x(), spot.y(), 0)) < NEAR_RADII * radius()
                        : target.x() * wanted.sideways() > 0)
                .findFirst()
                .map(target -> new Aim.Spot(target.x(), target.y()));
    }

    /** Whether the straight line to this spot, from the hand of a player who stands there, is free of rock. */
    public boolean isInSight(Aim.Spot spot, Vec3 stand) {
        Vec3 hand = stand.plus(new Vec3(0, 1, 0));
        Vec3 way = new Vec3(spot.x(), spot.y(), 0).minus(hand);
        var margin = new Vec3(0.3, 0.3, 0.3);
        for (double along = 0; along < way.length() - CLEAR_METRES; along += 0.5) {
            Vec3 point = hand.plus(way.unit(), along);
            if (!isClear(point.minus(margin), point.plus(margin))) {
                return false;
            }
        }
        return true;
    }

    List<Round.Target> first(CourtTime litAt, RandomGenerator random) {
        return List.of(place(-1, null, litAt, random), place(1, null, litAt, random));
    }

    Round.Target after(Round.Target hit, CourtTime litAt, RandomGenerator random) {
        return place(Math.signum(hit.x()), hit, litAt, random);
    }

    /** Over the players' heads, no higher than a ball can be sent from the back, and no wider than they stand. */
    private Round.Target place(double side, Round.@Nullable Target last, CourtTime litAt, RandomGenerator random) {
        Size size = court.size();
        double radius = radius();
        double width = Math.max(2 * radius, 0.35 * Math.min(size.width(), size.length()));
        double height = Math.max(3 * radius, Math.min(0.6 * size.height(), 0.33 * size.length()));
        Round.Target best = null;
        for (int tries = 0; tries < TRIES; tries++) {
            var next = new Round.Target(
                    side * random.nextDouble(1.25 * radius, width),
                    random.nextDouble(Math.max(2 * radius, 0.4 * height), height),
                    litAt);
            if (isInTheOpen(next)) {
                best = next;
                if (last == null || next.centre().distanceTo(last.centre()) >= MOVES_RADII * radius) {
                    break;
                }
            }
        }
        return best == null ? new Round.Target(side * 1.25 * radius, 2 * radius, litAt) : best;
    }

    private boolean isInTheOpen(Round.Target target) {
        var reach = new Vec3(radius(), radius(), 0);
        return isClear(target.centre().minus(reach), target.centre().plus(reach).plus(new Vec3(0, 0, CLEAR_METRES)));
    }

    private boolean isClear(Vec3 low, Vec3 high) {
        Rock rock = court.rock();
        return rock == null || rock.blocksWithin(low, high).isEmpty();
    }
}
