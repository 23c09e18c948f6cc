package squash.view.scene.movement;

import squash.sim.court.Vec3;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.body.Rig;
import squash.view.scene.draw.SceneMath;

/** Inverse kinematics for two links and the hinge between them. */
record Limb(double first, double second) {
    static final Limb LEG = new Limb(Bone.THIGH_METRES, Bone.SHIN_METRES);
    static final Limb ARM = new Limb(Bone.ARM_METRES, Bone.FOREARM_METRES);

    /** A limb never locks straight, and never folds flat. */
    double longest() {
        return 0.99 * (first + second);
    }

    double shortest() {
        return 0.28 * (first + second);
    }

    /** The nearest that the limb's end can come to the goal. */
    Vec3 end(Vec3 root, Vec3 goal) {
        double span = root.distanceTo(goal);
        Vec3 way = span == 0 ? SceneMath.FORWARD : goal.minus(root).times(1 / span);
        return root.plus(way, Math.max(shortest(), Math.min(longest(), span)));
    }

    /** Where the hinge is: toward that side, or as near to it as leaves this much room to the walls. */
    Vec3 hinge(Vec3 root, Vec3 end, Vec3 side, NearbyWalls walls, double room) {
        double span = Math.max(1e-6, root.distanceTo(end));
        Vec3 axis = end.minus(root).times(1 / span);
        double along = Math.max(-first, Math.min(first, (span * span + first * first - second * second) / (2 * span)));
        Vec3 centre = root.plus(axis, along);
        double radius = Math.sqrt(first * first - along * along);
        Vec3 aside = SceneMath.across(side, axis);
        Vec3 best = centre.plus(aside, radius);
        double least = walls.push(best, room).length();
        for (int step = 2; step < 64 && least > 0; step++) {
            int turns = step / 2;
            double angle = 0.1 * turns * (step % 2 == 0 ? 1 : -1);
            Vec3 turned = centre.plus(aside, radius * Math.cos(angle))
                    .plus(SceneMath.cross(axis, aside), radius * Math.sin(angle));
            double lacking = walls.push(turned, room).length();
            if (lacking < least) {
                least = lacking;
                best = turned;
            }
        }
        return best;
    }

    /** Places both bones. The hinge points to their front for a knee (1), and to their back for an elbow (-1). */
    static void place(Rig rig, Bone upper, Bone lower, Vec3 root, Vec3 hinge, Vec3 end, int points) {
        Vec3 front = SceneMath.across(hinge.minus(root), end.minus(root).unit()).times(points);
        rig.place(upper, BoneFrame.of(root, root.minus(hinge), front));
        rig.place(lower, BoneFrame.of(hinge, hinge.minus(end), front));
    }
}
