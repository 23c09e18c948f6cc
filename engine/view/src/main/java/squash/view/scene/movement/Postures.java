package squash.view.scene.movement;

import squash.sim.court.Vec3;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.draw.SceneMath;

/** The postures between strokes. */
final class Postures {
    /** How long a split step takes, from the opponent's strike. */
    static final double SPLIT_SECONDS = 0.36;

    private Postures() {}

    /** Knees bent and racket up. {@code split} is how far a split step has come, from 0 to 1. */
    static Posture ready(double heading, double split, double seconds) {
        BoneFrame body = upright(heading);
        double bounce = 0.008 * Math.sin(9 * seconds) + 0.09 * split * Math.sin(2 * Math.PI * split);
        double wide = 0.26 + (split > 0 ? 0.09 : 0);
        return new Posture(
                new Posture.Trunk(body.way(0, 0.845 + bounce, 0.07), heading, heading, body.way(0, 0, -0.36)),
                new Posture.Arms(
                        body.way(0.06, -0.33, -0.33), body.way(-0.15, 0.75, -0.6), body.way(-0.03, -0.38, -0.27)),
                new Posture.Stance(body.way(-wide, 0, 0), body.way(wide, 0, 0)));
    }

    /** Between rallies. {@code stride} is 1 when the left foot is well ahead, and -1 when the right is. */
    static Posture relaxed(double heading, double stride, double seconds) {
        BoneFrame body = upright(heading);
        double breath = Math.sin(2.6 * seconds);
        return new Posture(
                new Posture.Trunk(
                        body.way(0, 0.932, 0),
                        heading,
                        heading + 0.12 * stride,
                        body.way(0, 0, -0.05 - 0.012 * breath)),
                new Posture.Arms(
                        body.way(0.09, -0.55, -0.12 - 0.14 * stride),
                        body.way(0.1, -0.4, -0.9),
                        body.way(-0.08, -0.57, -0.06 + 0.2 * stride)),
                new Posture.Stance(body.way(-0.15, 0, -0.02), body.way(0.15, 0, 0.02)));
    }

    /** Facing this way and going that way: a run, a side-step or a back-pedal, as the two differ. */
    static Posture running(double heading, Vec3 velocity, double stride) {
        BoneFrame body = upright(heading);
        double sideways = Math.abs(velocity.unit().dot(body.right()));
        double wide = 0.1 + 0.17 * sideways;
        return new Posture(
                new Posture.Trunk(
                        body.way(0, 0.885 - 0.04 * sideways, 0),
                        heading - 0.14 * stride,
                        heading + 0.24 * stride,
                        body.way(0, 0, -0.2).plus(velocity.atMost(5), 0.035)),
                new Posture.Arms(
                        body.way(0.12, -0.33 + 0.05 * stride, -0.22 - 0.15 * stride),
                        body.way(0.05, 0.8, -0.55),
                        body.way(-0.07, -0.34 - 0.07 * stride, -0.1 + 0.25 * stride)),
                new Posture.Stance(body.way(-wide, 0, 0), body.way(wide, 0, 0)));
    }

    /** Side on, with the ball in the free hand. {@code ball} is from the player's place on the floor. */
    static Posture serving(Vec3 ball) {
        Vec3 toward = ball.flat().unit();
        double heading = SceneMath.heading(toward);
        BoneFrame body = upright(heading);
        var trunk = new Posture.Trunk(body.way(0, 0.88, -0.08), heading, heading - 0.45, body.way(0, 0, -0.2));
        Vec3 hand = ball.plus(Vec3.UP, -0.085).minus(trunk.chest().at(Bone.LEFT_ARM.offset()));
        return new Posture(
                trunk,
                new Posture.Arms(body.way(0.14, -0.22, -0.3), body.way(0.1, 0.95, -0.2), hand),
                new Posture.Stance(body.way(-0.2, 0, -0.14), body.way(0.2, 0, 0.1)));
    }

    /** A fist for a point. For a game the racket goes up as well, and the fist pumps. */
    static Posture winning(Posture base, boolean game, double seconds) {
        Posture.Trunk trunk = base.trunk();
        BoneFrame body = upright(trunk.hipsHeading());
        double pump = Math.sin(9 * seconds);
        if (!game) {
            return base.with(new Posture.Arms(
                    base.arms().grip(), base.arms().shaft(), body.way(0.03, -0.1 + 0.04 * pump, -0.27)));
        }
        return new Posture(
                new Posture.Trunk(trunk.hips(), trunk.hipsHeading(), trunk.chestHeading(), body.way(0, 0, 0.1)),
                new Posture.Arms(
                        body.way(0.25, 0.5, -0.08), body.way(0.15, 1, 0.1), body.way(-0.24, 0.36 + 0.12 * pump, -0.12)),
                base.stance());
    }

    /** Shoulders down, a hand on the hip, and the racket hanging. */
    static Posture losing(Posture base) {
        Posture.Trunk trunk = base.trunk();
        BoneFrame body = upright(trunk.hipsHeading());
        return new Posture(
                new Posture.Trunk(trunk.hips(), trunk.hipsHeading(), trunk.chestHeading(), body.way(0, 0, -0.24)),
                new Posture.Arms(
                        body.way(0.06, -0.58, -0.04), body.way(0.1, -0.9, -0.45), body.way(-0.01, -0.39, 0.07)),
                base.stance());
    }

    private static BoneFrame upright(double heading) {
        return BoneFrame.of(Vec3.ZERO, Vec3.UP, SceneMath.facing(heading));
    }

    /**
     * Shoulders slumped and heaving, and the racket low. {@code rests} is from 0 in a rally to 1 for standing still
     * after it, with the hands on the knees.
     */
    static Posture spent(Posture base, double rests, double seconds) {
        Posture.Trunk trunk = base.trunk();
        BoneFrame body = upright(trunk.hipsHeading());
        double heave = Math.sin(7.5 * seconds);
        return new Posture(
                new Posture.Trunk(
                        trunk.hips().plus(body.way(0, -0.03 - 0.07 * rests, 0.16 * rests)),
                        trunk.hipsHeading(),
                        trunk.chestHeading(),
                        trunk.lean().plus(body.way(0, 0, -0.3 - 0.85 * rests + 0.1 * heave))),
                new Posture.Arms(
                        body.way(0.07, -0.54, -0.08 + 0.2 * rests),
                        body.way(0.25, -0.45, -0.85),
                        body.way(-0.05, -0.53, -0.04 + 0.2 * rests)),
                base.stance());
    }

    /** The shoulders turn and tilt to where the shot is meant: from -1 for the left to 1 for the right. */
    static Posture showing(Posture base, double side) {
        Posture.Trunk trunk = base.trunk();
        return new Posture(
                new Posture.Trunk(
                        trunk.hips(),
                        trunk.hipsHeading() - 0.2 * side,
                        trunk.chestHeading() - 0.65 * side,
                        trunk.lean().plus(SceneMath.RIGHT, 0.2 * side)),
                base.arms().turned(-0.65 * side),
                base.stance());
    }
}
