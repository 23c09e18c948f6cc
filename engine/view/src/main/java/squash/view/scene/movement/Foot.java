package squash.view.scene.movement;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Vec3;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.body.Rig;
import squash.view.scene.draw.SceneMath;

/** One foot, and the leg above it. Once it is down, its toe stays on that spot until the next step lifts it. */
final class Foot {
    private static final double MOST_HEEL_RADIANS = 1.15;
    private static final double KNEE_ROOM_METRES = 0.065;

    /** A foot that moves is at least this far off the floor. */
    private static final double CLEARANCE_METRES = 0.012;

    private final Bone thigh;
    private final Bone shin;
    private final Bone foot;

    /** -1 for the left foot, and 1 for the right. */
    private final int side;

    private Vec3 toe = Vec3.ZERO;
    private double heading;
    private double heel;
    private @Nullable Step step;
    private double sinceLifted = 1;

    private record Step(Vec3 from, double heading, double heel, double seconds, double height) {}

    Foot(Bone thigh, Bone shin, Bone foot) {
        this.thigh = thigh;
        this.shin = shin;
        this.foot = foot;
        side = thigh.offset().x() < 0 ? -1 : 1;
    }

    boolean isDown() {
        return step == null;
    }

    double sinceLifted() {
        return sinceLifted;
    }

    /** Until it is down again. */
    double secondsLeft() {
        return step == null ? 0 : Math.max(0, step.seconds - sinceLifted);
    }

    /** The spot under the arch. */
    Vec3 place() {
        return toe.flat().plus(SceneMath.facing(heading), -0.75 * Bone.TOE_METRES);
    }

    /** How far it is from standing there under hips that face that way, with a twist counted as a distance. */
    double errorFrom(Vec3 home, double hipsHeading) {
        return place().distanceTo(home) + 0.3 * Math.max(0, Math.abs(splayed(hipsHeading) - heading) - 0.4);
    }

    void put(Vec3 home, double hipsHeading) {
        heading = splayed(hipsHeading);
        toe = home.plus(SceneMath.facing(heading), 0.75 * Bone.TOE_METRES);
        step = null;
    }

    void lift(double seconds, double height) {
        step = new Step(toe, heading, heel, seconds, height);
        sinceLifted = 0;
    }

    /** If it is in the air, carries it on toward that home. */
    void advance(double seconds, Vec3 home, double hipsHeading) {
        sinceLifted += seconds;
        Step flying = step;
        if (flying != null) {
            double share = SceneMath.clamp(sinceLifted / flying.seconds);
            double eased = SceneMath.ease(0, 1, share);
            put(home, hipsHeading);
            if (share < 1) {
                step = flying;
                heading = SceneMath.between(flying.heading, heading, eased);
                heel = (flying.heel + 4 * flying.height * Math.sin(Math.PI * share)) * (1 - eased);
                toe = SceneMath.between(flying.from, toe, eased)
                        .plus(Vec3.UP, flying.height * Math.sin(Math.PI * Math.pow(share, 0.75)));
            }
        }
    }

    /** How far the hips must sink for the leg to reach. A foot that trails can rise on its toe instead. */
    double sinkFor(BoneFrame hips) {
        Vec3 hip = hips.at(thigh.offset());
        boolean trails = hip.minus(toe).dot(SceneMath.facing(heading)) > -0.05;
        Vec3 leg = hip.minus(ankle(trails ? 0.7 : 0));
        double reach = 0.985 * Limb.LEG.longest();
        double along = Math.min(reach, leg.flat().length());
        return secondsLeft() > 0.06 ? 0 : leg.y() - Math.sqrt(reach * reach - along * along);
    }

    /** Places the leg. A foot that the leg can no longer reach is lifted, and never dragged. */
    void place(Rig rig, NearbyWalls walls, double stepSeconds) {
        BoneFrame hips = rig.frame(Bone.HIPS);
        Vec3 hip = hips.at(thigh.offset());
        if (step == null) {
            heel = 0;
            while (heel < MOST_HEEL_RADIANS
                    && hip.distanceTo(ankle(heel)) > 0.975 * Limb.LEG.longest()
                    && hip.distanceTo(ankle(heel + 0.03)) < hip.distanceTo(ankle(heel))) {
                heel += 0.03;
            }
            if (hip.distanceTo(ankle(heel)) > Limb.LEG.longest()) {
                lift(stepSeconds, 0.1);
            }
        }
        if (step != null) {
            Vec3 wanted = ankle(heel);
            toe = toe.plus(Limb.LEG.end(hip, wanted).minus(wanted));
            toe = toe.plus(walls.push(toe.plus(Vec3.UP), 0.05).flat())
                    .plus(Vec3.UP, Math.max(0, CLEARANCE_METRES - toe.y()));
            toe = toe.plus(walls.push(ankle(heel).plus(Vec3.UP), 0.11).flat());
        }
        Vec3 ankle = Limb.LEG.end(hip, ankle(heel));
        Vec3 forward = SceneMath.facing(heading);
        Vec3 kneeSide = forward.plus(hips.front()).plus(SceneMath.cross(hips.right(), ankle.minus(hip)), 3);
        Limb.place(rig, thigh, shin, hip, Limb.LEG.hinge(hip, ankle, kneeSide, walls, KNEE_ROOM_METRES), ankle, 1);
        rig.place(
                foot,
                BoneFrame.of(
                        ankle,
                        Vec3.UP.times(Math.cos(heel)).plus(forward, Math.sin(heel)),
                        forward.plus(Vec3.UP, -heel)));
    }

    private Vec3 ankle(double raised) {
        double cos = Math.cos(raised);
        double sin = Math.sin(raised);
        return toe.plus(SceneMath.facing(heading), Bone.ANKLE_METRES * sin - Bone.TOE_METRES * cos)
                .plus(Vec3.UP, Bone.ANKLE_METRES * cos + Bone.TOE_METRES * sin);
    }

    private double splayed(double hipsHeading) {
        return hipsHeading - 0.18 * side;
    }
}
