package squash.view.scene.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import squash.sim.court.Vec3;
import squash.view.feed.Footfall;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.body.Rig;
import squash.view.scene.draw.SceneMath;

/** Decides which foot steps, when, and where to. A foot lands ahead of where the player's motion will have got to. */
final class Steps {
    private static final double STANDING_SLACK_METRES = 0.11;
    private static final double LONGEST_LEAD_METRES = 0.36;
    private static final double WALL_ROOM_METRES = 0.21;

    private final Foot left = new Foot(Bone.LEFT_THIGH, Bone.LEFT_SHIN, Bone.LEFT_FOOT);
    private final Foot right = new Foot(Bone.RIGHT_THIGH, Bone.RIGHT_SHIN, Bone.RIGHT_FOOT);
    private double stepSeconds = 0.2;

    void put(Vec3 place, Posture posture, NearbyWalls walls) {
        left.put(
                onFloor(place.plus(posture.stance().left()), walls),
                posture.trunk().hipsHeading());
        right.put(
                onFloor(place.plus(posture.stance().right()), walls),
                posture.trunk().hipsHeading());
    }

    /** Both feet leave the floor together, for a split step. */
    void hop() {
        left.lift(0.17, 0.05);
        right.lift(0.17, 0.05);
    }

    /** Returns the feet that have come down. {@code path} gives the player's place that many seconds from now. */
    List<Footfall> advance(double seconds, DoubleFunction<Vec3> path, double speed, Posture wanted, NearbyWalls walls) {
        double heading = wanted.trunk().hipsHeading();
        double lead = Math.min(LONGEST_LEAD_METRES, 0.16 * speed);
        double downSeconds = speed < 0.1 ? 0.3 : 2 * lead / speed;
        stepSeconds = 0.19 + 0.1 * SceneMath.ease(0.5, 3.5, speed) - 0.12 * SceneMath.ease(5, 12, speed);

        Vec3 place = path.apply(0);
        double leftError = left.errorFrom(onFloor(place.plus(wanted.stance().left()), walls), heading);
        double rightError = right.errorFrom(onFloor(place.plus(wanted.stance().right()), walls), heading);
        boolean running = speed > 1 && Math.min(left.sinceLifted(), right.sinceLifted()) < 0.5;
        boolean leftNext = running ? left.sinceLifted() > right.sinceLifted() : leftError > rightError;
        Foot next = leftNext ? left : right;
        Foot other = leftNext ? right : left;
        double error = leftNext ? leftError : rightError;
        boolean due = other.sinceLifted() > Math.min(stepSeconds, (stepSeconds + downSeconds) / 2);
        if (seconds > 0 && next.isDown() && due && error > Math.max(STANDING_SLACK_METRES, 0.6 * lead)) {
            next.lift(stepSeconds, 0.035 + 0.05 * SceneMath.clamp(error) + 0.11 * SceneMath.ease(1.5, 4.5, speed));
        }
        var footfalls = new ArrayList<Footfall>();
        for (Foot foot : List.of(left, right)) {
            Vec3 offset =
                    foot == left ? wanted.stance().left() : wanted.stance().right();
            Vec3 then = foot.isDown() ? place : path.apply(Math.max(0, foot.secondsLeft() - seconds) + downSeconds / 2);
            boolean flew = !foot.isDown();
            foot.advance(seconds, onFloor(then.plus(offset), walls), heading);
            if (flew && foot.isDown()) {
                double speedSoon = path.apply(0.15).distanceTo(path.apply(0.1)) / 0.05;
                boolean lunges = offset.length() > 0.45 && speed < 2;
                footfalls.add(new Footfall(
                        foot.place(), lunges ? 1 : SceneMath.clamp(speed / 4), speed - speedSoon > 0.9 && speed < 2.6));
            }
        }
        return footfalls;
    }

    /** About 1 when the left foot is a stride ahead, for someone who faces this way, and -1 when the right is. */
    double stride(double heading) {
        double ahead = left.place().minus(right.place()).dot(SceneMath.facing(heading));
        return Math.max(-1, Math.min(1, ahead / 0.7));
    }

    double sinkFor(BoneFrame hips) {
        return Math.max(0, Math.max(left.sinkFor(hips), right.sinkFor(hips)));
    }

    void place(Rig rig, NearbyWalls walls) {
        left.place(rig, walls, stepSeconds);
        right.place(rig, walls, stepSeconds);
    }

    private static Vec3 onFloor(Vec3 point, NearbyWalls walls) {
        return walls.inside(point.flat().plus(Vec3.UP), WALL_ROOM_METRES).flat();
    }
}
