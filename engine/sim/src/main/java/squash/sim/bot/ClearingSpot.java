package squash.sim.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.game.Athlete;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.interference.StrikerSpace;
import squash.sim.player.BodySpacing;
import squash.sim.player.Legs;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;

/**
 * Where a bot waits before a referee: as near its home as it can, and out of the way of the ball, of the striker's run
 * and swing, and of the line to the front wall. It tries a fan of places, and runs to each in thought.
 */
final class ClearingSpot {
    private static final double RETHINK_SECONDS = 0.15;
    private static final double STEP_SECONDS = 0.06;
    private static final double HORIZON_SECONDS = 2;

    /** A striker may take the ball this much later than foreseen. */
    private static final double LATER_SECONDS = 0.25;

    /** It keeps off this much of the way ahead of the striker. */
    private static final double STRIDE_METRES = 1.5;

    private static final List<Double> RINGS_METRES = List.of(0.7, 1.4, 2.2);
    private static final int SPOKE_DEGREES = 45;

    // The room that it leaves, in metres from its centre.
    private static final double FROM_THE_BALL = 0.65;
    private static final double FROM_THE_RUN = 0.9;
    private static final double FROM_THE_SWING = 1.4;
    private static final double FROM_THE_LINE = 0.55;

    // What each metre less than that costs, in metres from home. For the run it is each second of that.
    private static final double BALL_COST = 20;
    private static final double RUN_COST = 40;
    private static final double SWING_COST = 6;
    private static final double LINE_COST = 8;

    /** Another place must be this much better than the one that it is making for. */
    private static final double CHANGE_COST = 0.3;

    private int mark;
    private CourtTime rethinkAt = CourtTime.ZERO;
    private @Nullable Vec3 place;

    /** Somebody else's way to the ball. */
    private record Run(Vec3 from, Marker marker) {
        double metres() {
            return from.distanceTo(marker.stand());
        }

        /** The rest of it, after so many metres. */
        Run after(double metres) {
            return new Run(from.plus(marker.stand().minus(from).atMost(metres)), marker);
        }
    }

    /** The ball, and what is left of the striker's run if there is one, at one instant. */
    private record Frame(
            CourtTime at,
            Vec3 ball,
            boolean canHit,
            @Nullable Run run) {}

    Vec3 place(Snapshot court, Rally rally, Start.Serve serve, PlayerSnapshot me, Vec3 home, CourtTime now) {
        Turn exposed = court.exposureOf(me.id(), rally).orElse(null);
        // There is no marker for a ball that is left to a partner.
        boolean isToPlay = serve.returnersOf(rally.stroke()).contains(me.id())
                && court.markerOf(me.id()) != null
                && !Interception.isGoingOut(court, rally, me.id());
        if (exposed == null || isToPlay) {
            return home;
        }
        if (place != null && mark == rally.mark() && now.isBefore(rethinkAt)) {
            return place;
        }
        Run run = runOfTheStriker(court, rally, serve, me.id(), now).orElse(null);
        List<Frame> frames = frames(rally.flight(), exposed, run, me.racket().legs(), now);
        CourtTime free = rally.stroke().by().equals(me.id())
                ? rally.stroke().at().plus(court.rules().recoverySeconds())
                : now;
        CourtTime start = now.plus(Athlete.MOVE_DELAY_SECONDS).orLater(free);
        Vec3 kept = mark == rally.mark() ? place : null;
        Vec3 best = home;
        double least = Double.POSITIVE_INFINITY;
        for (Vec3 option : options(home, me.positionAt(start), kept, me.racket().legs())) {
            Motion way = runTo(me.motion(), start, option);
            double cost = option.distanceTo(home) + (option.equals(kept) ? 0 : CHANGE_COST) + crowding(way, frames);
            cost += run == null ? 0 : hindrance(way, run.marker(), rally.flight());
            if (cost < least) {
                least = cost;
                best = option;
            }
        }
        mark = rally.mark();
        rethinkAt = now.plus(RETHINK_SECONDS);
        place = best;
        return best;
    }

    private static Optional<Run> runOfTheStriker(Snapshot court, Rally rally, Start.Serve serve, Id me, CourtTime now) {
        return serve.returnersOf(rally.stroke()).stream()
                .filter(other -> !other.equals(me))
                .flatMap(other -> court.player(other).stream())
                .flatMap(other -> (other.bot()
                                ? Interception.choose(court, rally, other, BotStyle.ALL_ROUNDER, now)
                                : court.chanceOf(other, rally, now))
                        .map(marker -> new Run(other.positionAt(now), marker)).stream())
                .min(Comparator.comparingDouble(Run::metres));
    }

    private static List<Frame> frames(Flight flight, Turn exposed, @Nullable Run run, Legs legs, CourtTime now) {
        CourtTime end = exposed.until()
                .orEarlier(now.plus(HORIZON_SECONDS))
                .orEarlier(run == null ? CourtTime.NEVER : run.marker().at().plus(LATER_SECONDS));
        var frames = new ArrayList<Frame>();
        for (CourtTime at = now; at.isBefore(end.plus(STEP_SECONDS)); at = at.plus(STEP_SECONDS)) {
            Vec3 ball = flight.positionAt(at);
            boolean canHit = exposed.from().isBefore(at) && ball.y() < StrikerSpace.BODY_HEIGHT + 0.3;
            Run rest = run == null ? null : run.after(0.7 * legs.topSpeed() * at.secondsSince(now));
            frames.add(new Frame(at, ball.flat(), canHit, rest));
        }
        return frames;
    }

    private static List<Vec3> options(Vec3 home, Vec3 here, @Nullable Vec3 kept, Legs legs) {
        var options = new ArrayList<>(List.of(home, here, Objects.requireNonNullElse(kept, home)));
        for (int degrees = 0; degrees < 360; degrees += SPOKE_DEGREES) {
            Vec3 spoke = new Vec3(1, 0, 0).turned(degrees);
            RINGS_METRES.forEach(metres -> options.add(legs.confine(home.plus(spoke, metres))));
            options.add(legs.confine(here.plus(spoke, 1.2)));
        }
        return options;
    }

    /** Near enough to the real run for a guess, and far cheaper. */
    private static Motion runTo(Motion motion, CourtTime start, Vec3 place) {
        Move stop = motion.running(start, Vec3.ZERO);
        Legs legs = motion.legs();
        Vec3 way = place.minus(stop.from().plus(stop.velocity(), stop.velocity().length() / (2 * legs.acceleration())));
        double seconds = Math.max(way.length() / legs.topSpeed(), StrictMath.sqrt(way.length() / legs.acceleration()));
        return motion.then(
                new Move(start, stop.from(), stop.velocity(), way.unit().times(legs.topSpeed()), seconds));
    }

    private static double crowding(Motion way, List<Frame> frames) {
        double toBall = FROM_THE_BALL;
        double inTheWay = 0;
        Vec3 offsetBefore = null;
        for (Frame frame : frames) {
            Vec3 me = way.positionAt(frame.at());
            Vec3 offset = frame.ball().minus(me);
            if (offsetBefore != null && frame.canHit()) {
                toBall = Math.min(toBall, BodySpacing.least(offsetBefore, offset));
            }
            Run run = frame.run();
            if (run != null) {
                Vec3 ahead = run.after(STRIDE_METRES).from();
                inTheWay += STEP_SECONDS * Math.max(0, FROM_THE_RUN - BodySpacing.toLine(me, run.from(), ahead));
            }
            offsetBefore = offset;
        }
        return BALL_COST * (FROM_THE_BALL - toBall) + RUN_COST * inTheWay;
    }

    private static double hindrance(Motion way, Marker marker, Flight flight) {
        Vec3 me = way.positionAt(marker.at());
        Vec3 ball = flight.positionAt(marker.at());
        return SWING_COST * Math.max(0, FROM_THE_SWING - BodySpacing.toLine(me, marker.stand(), ball))
                + LINE_COST
                        * Math.max(
                                0,
                                FROM_THE_LINE
                                        - StrikerSpace.toTriangle(
                                                me, ball, way.legs().court()));
    }
}
