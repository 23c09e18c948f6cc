package squash.view.scene.movement;

import java.util.ArrayList;
import java.util.List;
import squash.sim.court.Vec3;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.draw.SceneMath;

/**
 * The posture of a stroke, from the backswing to the follow-through. A player turns to the side wall, steps to the
 * ball, and lunges if it is low or far. A high ball is volleyed, upright.
 */
final class SwingPosture {
    /** The top of the backswing, the butt leading, the ball, the racket going through, and the finish. */
    private static final double[] SECONDS = {-0.2, -0.075, 0, 0.075, 0.26};

    /**
     * The racket at each of those instants but the ball's, as (out to the ball's side, up, toward the front wall).
     *
     * @param grips from the shoulder
     * @param turns of the chest from the hips, toward the back wall
     */
    private record Keys(List<Vec3> grips, List<Vec3> shafts, List<Double> turns) {}

    private static final Keys FOREHAND = new Keys(
            List.of(v(0.2, 0.16, -0.32), v(0.3, -0.24, -0.22), v(0.2, -0.2, 0.48), v(-0.22, 0.1, 0.36)),
            List.of(v(0.05, 0.92, 0.3), v(0.4, 0.4, -0.82), v(0.3, 0.25, 0.9), v(-0.55, 0.8, -0.1)),
            List.of(0.65, 0.35, -0.15, -0.75, -1.15));

    private static final Keys BACKHAND = new Keys(
            List.of(v(0.14, 0.04, -0.38), v(0.32, -0.3, -0.16), v(0.16, -0.16, 0.52), v(-0.14, 0.24, 0.44)),
            List.of(v(-0.3, 0.85, -0.4), v(0.25, 0.4, -0.88), v(0.4, 0.35, 0.85), v(-0.35, 0.9, 0.2)),
            List.of(1.0, 0.7, 0.3, -0.15, -0.45));

    private final VisibleStroke play;
    private final double shaftMetres;
    private final double side;
    private final Vec3 ball;
    private final Vec3 toward;
    private final Vec3 out;
    private final Vec3 ahead;

    /** From 0 for a ground stroke to 1 for a ball overhead. */
    private final double high;

    SwingPosture(VisibleStroke play, double shaftMetres) {
        this.play = play;
        this.shaftMetres = shaftMetres;
        side = play.side();
        ball = play.ball().minus(play.stance());
        toward = ball.flat().plus(SceneMath.RIGHT, 0.35 * side).unit();
        out = toward.plus(SceneMath.RIGHT, 0.9 * side).unit();
        ahead = SceneMath.turned(out, side * Math.PI / 2);
        high = SceneMath.ease(1.2, 2.3, ball.y());
    }

    /** This long after the strike, for a player who would otherwise be in that posture, at that speed. */
    Posture at(double seconds, Posture base, double speed) {
        double recovered = SceneMath.ease(0.24, VisibleStroke.RECOVERY_SECONDS, seconds);
        double committed = SceneMath.ease(-0.46, -0.1, seconds) * (1 - recovered);
        double turned = Math.max(committed, (1 - recovered) * (0.7 - 0.5 * SceneMath.ease(1, 3, speed)));
        Keys keys = side > 0 ? FOREHAND : BACKHAND;
        double phase = phase(seconds);

        Posture lunge = lunge(keys, phase, base.arms());
        Posture.Trunk low = base.trunk().toward(lunge.trunk(), committed);
        Posture.Trunk round = base.trunk().toward(lunge.trunk(), turned);
        var trunk = new Posture.Trunk(low.hips(), round.hipsHeading(), round.chestHeading(), low.lean());

        // The arms go with the chest, however little of the turn it has made.
        double unturned = trunk.chestHeading() - lunge.trunk().chestHeading();
        Posture.Arms arms = arms(keys, phase, lunge.trunk().chest()).turned(unturned);
        double stepped = SceneMath.ease(-0.42, -0.3, seconds) * (1 - SceneMath.ease(0.3, 0.45, seconds));
        return new Posture(
                trunk,
                arms.toward(base.arms(), recovered),
                base.stance().toward(lunge.stance(), stepped * (1 - 0.7 * SceneMath.ease(2, 4, speed))));
    }

    /** A soft shot has a short backswing, and hardly any follow-through. */
    private double phase(double seconds) {
        double phase = 0;
        for (int key = 1; key < SECONDS.length; key++) {
            phase += SceneMath.clamp((seconds - SECONDS[key - 1]) / (SECONDS[key] - SECONDS[key - 1]));
        }
        return 2 + (phase - 2) * (0.62 + 0.38 * play.power());
    }

    private Posture lunge(Keys keys, double phase, Posture.Arms arms) {
        double reach = Limb.ARM.longest() + shaftMetres;
        double far = SceneMath.ease(0.7, 1.3, ball.flat().length() / reach);
        double depth = SceneMath.clamp((1.5 - ball.y()) / 1.35 + 0.55 * far) * (1 - high);
        Vec3 under = ball.flat().plus(toward, -reach * (0.86 - 0.55 * high)).atMost(0.75);
        double heading = SceneMath.heading(toward.plus(SceneMath.RIGHT, 0.25 * side));
        Vec3[] turns = keys.turns.stream().map(Vec3.UP::times).toArray(Vec3[]::new);
        var trunk = new Posture.Trunk(
                under.plus(Vec3.UP, 0.91 - 0.33 * depth),
                heading,
                heading - side * SceneMath.spline(turns, phase).y(),
                toward.times(0.1 + 0.62 * depth - 0.14 * high));
        Vec3 frontward = SceneMath.turned(toward, side * Math.PI / 2);
        Vec3 leading = under.plus(toward, 0.12 + 0.4 * depth).plus(frontward, 0.22 - 0.06 * depth);
        Vec3 trailing = under.plus(toward, -0.1 - 0.55 * depth).plus(frontward, -0.2);
        return new Posture(
                trunk, arms, side > 0 ? new Posture.Stance(leading, trailing) : new Posture.Stance(trailing, leading));
    }

    private Posture.Arms arms(Keys keys, double phase, BoneFrame chest) {
        Vec3 toBall = ball.minus(chest.at(Bone.RIGHT_ARM.offset()));
        Vec3 grip = RacketArm.grip(
                Vec3.ZERO,
                toBall,
                toBall.length() - 0.8 * shaftMetres,
                shaftMetres,
                v(0, -1, 0).plus(ahead, 0.3));
        var grips = new ArrayList<Vec3>();
        var shafts = new ArrayList<Vec3>();
        for (int key = 0; key < keys.grips.size(); key++) {
            double raised = high * (key == 1 || key == 2 ? 0.5 : key == 0 ? 0.12 : -0.25);
            grips.add(inCourt(keys.grips.get(key)).plus(Vec3.UP, raised));
            shafts.add(inCourt(keys.shafts.get(key)).plus(Vec3.UP, raised));
        }
        grips.add(2, grip);
        shafts.add(2, toBall.minus(grip).unit());

        // The free arm points at a forehand, and then both kinds throw it back for balance.
        Vec3 before = side > 0 ? chest.way(-0.16, -0.16, -0.46) : chest.way(-0.14, -0.46, 0.06);
        Vec3 after = side > 0 ? chest.way(-0.34, -0.36, 0.04) : chest.way(-0.46, -0.2, 0.26);
        return new Posture.Arms(
                SceneMath.spline(grips.toArray(Vec3[]::new), phase),
                SceneMath.spline(shafts.toArray(Vec3[]::new), phase),
                SceneMath.between(before, after, SceneMath.ease(0.5, 3, phase)));
    }

    private Vec3 inCourt(Vec3 key) {
        return out.times(key.x()).plus(Vec3.UP, key.y()).plus(ahead, key.z());
    }

    private static Vec3 v(double x, double y, double z) {
        return new Vec3(x, y, z);
    }
}
