package squash.view.scene.movement;

import java.util.List;
import squash.sim.court.Vec3;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.draw.SceneMath;

/**
 * What a body is trying to do, before walls, feet and the ball have their say. Directions are the court's, and angles
 * are in radians to the left of the front wall.
 */
record Posture(Trunk trunk, Arms arms, Stance stance) {
    /**
     * From the hips up.
     *
     * @param hips from the player's place on the floor
     * @param lean along the floor: 1 is half way to lying down
     */
    record Trunk(Vec3 hips, double hipsHeading, double chestHeading, Vec3 lean) {
        Trunk toward(Trunk other, double share) {
            return new Trunk(
                    SceneMath.between(hips, other.hips, share),
                    SceneMath.between(hipsHeading, other.hipsHeading, share),
                    SceneMath.between(chestHeading, other.chestHeading, share),
                    SceneMath.between(lean, other.lean, share));
        }

        /** The hips, the waist and the chest, for hips that are there. */
        List<BoneFrame> spine(Vec3 there) {
            BoneFrame low = BoneFrame.of(there, Vec3.UP.plus(lean, 0.55), SceneMath.facing(hipsHeading));
            BoneFrame middle = BoneFrame.of(
                    low.at(Bone.WAIST.offset()),
                    Vec3.UP.plus(lean, 0.9),
                    SceneMath.facing((hipsHeading + chestHeading) / 2));
            BoneFrame high = BoneFrame.of(
                    middle.at(Bone.CHEST.offset()), Vec3.UP.plus(lean, 1.15), SceneMath.facing(chestHeading));
            return List.of(low, middle, high);
        }

        BoneFrame chest() {
            return spine(hips).get(2);
        }
    }

    /**
     * Both arms.
     *
     * @param grip the racket hand, from its shoulder
     * @param shaft the way that the racket points
     * @param freeHand from its shoulder
     */
    record Arms(Vec3 grip, Vec3 shaft, Vec3 freeHand) {
        Arms toward(Arms other, double share) {
            return new Arms(
                    SceneMath.between(grip, other.grip, share),
                    SceneMath.between(shaft, other.shaft, share),
                    SceneMath.between(freeHand, other.freeHand, share));
        }

        Arms turned(double radians) {
            return new Arms(
                    SceneMath.turned(grip, radians),
                    SceneMath.turned(shaft, radians),
                    SceneMath.turned(freeHand, radians));
        }
    }

    /** Where the feet belong, from the player's place on the floor. */
    record Stance(Vec3 left, Vec3 right) {
        Stance toward(Stance other, double share) {
            return new Stance(SceneMath.between(left, other.left, share), SceneMath.between(right, other.right, share));
        }
    }

    Posture toward(Posture other, double share) {
        return new Posture(
                trunk.toward(other.trunk, share), arms.toward(other.arms, share), stance.toward(other.stance, share));
    }

    Posture with(Arms others) {
        return new Posture(trunk, others, stance);
    }
}
