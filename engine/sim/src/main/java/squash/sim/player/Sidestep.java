package squash.sim.player;

import java.util.List;
import java.util.function.Predicate;
import squash.sim.court.Vec3;

/**
 * Changes a run that would meet somebody, by as little as will do. It tries a fan of short runs, each of which stops
 * by itself, so a lost datagram sends nobody far on another screen.
 */
public final class Sidestep {
    /** The same hand comes first for everyone, so two who meet head on pass each other. */
    private static final List<Integer> TURNS_DEGREES =
            List.of(0, 15, -15, 32, -32, 55, -55, 80, -80, 110, -110, 145, -145, 180);

    private static final List<Pace> PACES = List.of(new Pace(1, 0.45), new Pace(1, 0.2), new Pace(0.25, 0.3));

    /** In metres off the wanted run. A new move must gain this much, which is what keeps a player from trembling. */
    private static final double CHANGE_COST = 0.2;

    private static final double OTHER_HAND_COST = 0.03;

    /** Legs alone are too slow when a run comes this near, so the bump itself changes the player's speed. */
    private static final double BUMP_METRES = 0.52;

    /** In m/s. */
    private static final double MOST_BUMP = 3;

    /** Going round from a standstill gains nothing within the horizon, so standing must cost more than it. */
    private static final double STALL_COST = 1;

    private static final double STALLED_METRES = 0.15;
    private static final double BEYOND_SECONDS = 1.5;

    private final Bystanders bystanders;
    private final boolean meansToPass;
    private final Motion wanted;
    private final List<Vec3> wantedPath;
    private final Predicate<Move> possible;
    private Motion best;
    private double leastCost = Double.POSITIVE_INFINITY;

    private record Pace(double effort, double seconds) {}

    private Sidestep(Bystanders bystanders, Motion wanted, Predicate<Move> possible) {
        this.possible = possible;
        best = wanted;
        this.bystanders = bystanders;
        this.wanted = wanted;
        wantedPath = bystanders.pathOf(wanted);
        Vec3 here = wantedPath.get(0);
        Vec3 nearest = here.minus(bystanders.awayAt(here));
        Vec3 beyond = wanted.positionAt(bystanders.at().plus(BEYOND_SECONDS)).minus(nearest);
        meansToPass = bystanders.eases() && beyond.dot(nearest.minus(here).unit()) > BodySpacing.ROOMY;
    }

    /**
     * The motion to follow in place of the wanted one.
     *
     * @param begun the one that others have been told of
     * @param possible whether a new move stays out of rock
     */
    public static Motion instead(Motion wanted, Motion begun, Bystanders bystanders, Predicate<Move> possible) {
        var sidestep = new Sidestep(bystanders, wanted, possible);
        sidestep.weigh(begun, 0, false);
        sidestep.weigh(wanted, CHANGE_COST / 2, false);
        sidestep.fan(0);
        if (bystanders.nearest(bystanders.pathOf(sidestep.best)) < BUMP_METRES) {
            sidestep.fan(MOST_BUMP);
        }
        return sidestep.best;
    }

    private void fan(double bump) {
        Vec3 here = wantedPath.get(0);
        Vec3 way = wanted.latest().cruise();
        boolean runs = way.length() > 0 && wantedPath.get(BodySpacing.STEPS).distanceTo(here) > 0;
        Vec3 away = bystanders.awayAt(here);
        offer(wanted.running(bystanders.at(), Vec3.ZERO), bump, 0);
        boolean free = bystanders.eases() || away.length() < BodySpacing.TOUCHING;
        if (!free && (!runs || bump > 0)) {
            return;
        }
        Vec3 ahead = runs ? way.unit() : away.length() > 0 ? away.unit() : new Vec3(1, 0, 0);
        for (int degrees : TURNS_DEGREES) {
            if (free || Math.abs(degrees) < 90) {
                for (Pace pace : PACES) {
                    Move run = wanted.running(
                            bystanders.at(), ahead.turned(degrees).times(pace.effort()));
                    offer(run.lasting(pace.seconds()), bump, degrees < 0 ? OTHER_HAND_COST : 0);
                }
            }
        }
    }

    private void offer(Move move, double bump, double cost) {
        Vec3 change = move.cruise().minus(move.velocity()).atMost(bump);
        var bumped = new Move(move.at(), move.from(), move.velocity().plus(change), move.cruise(), move.seconds());
        weigh(wanted.then(bumped), CHANGE_COST + cost + 0.2 * change.length(), true);
    }

    /** Most runs lose by where they end alone, and are not followed step by step. */
    private void weigh(Motion motion, double cost, boolean isNew) {
        Vec3 end = motion.positionAt(bystanders.at().plus(BodySpacing.HORIZON_SECONDS));
        boolean stalls = meansToPass && end.distanceTo(wantedPath.get(0)) < STALLED_METRES;
        double astray = end.distanceTo(wantedPath.get(BodySpacing.STEPS)) + (stalls ? STALL_COST : 0);
        if (cost + astray < leastCost) {
            double whole = cost + astray + bystanders.crowding(bystanders.pathOf(motion));
            if (whole < leastCost && (!isNew || possible.test(motion.latest()))) {
                leastCost = whole;
                best = motion;
            }
        }
    }
}
