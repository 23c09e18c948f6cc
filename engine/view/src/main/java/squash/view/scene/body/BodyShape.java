package squash.view.scene.body;

import com.jme3.scene.Mesh;
import java.util.function.Function;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.view.scene.body.SkinnedMesh.Ring;
import squash.view.scene.draw.SceneMath;

/** A whole athlete as one mesh: trunk, limbs and kit here, with a head and a racket. Measures are in metres. */
public final class BodyShape {
    private final SkinnedMesh mesh;
    private final Look look;
    private final Kit kit;
    private final double girth;

    private BodyShape(Look look, Kit kit, Detail detail) {
        mesh = new SkinnedMesh(detail);
        this.look = look;
        this.kit = kit;
        girth = look.isSlim() ? 0.9 : 1;
    }

    public static Mesh whole(Look look, Kit kit, Detail detail) {
        var body = new BodyShape(look, kit, detail);
        body.trunk();
        body.leg(Bone.LEFT_THIGH, Bone.LEFT_SHIN, Bone.LEFT_FOOT);
        body.leg(Bone.RIGHT_THIGH, Bone.RIGHT_SHIN, Bone.RIGHT_FOOT);
        body.arm(Bone.LEFT_ARM, Bone.LEFT_FOREARM);
        body.arm(Bone.RIGHT_ARM, Bone.RIGHT_FOREARM);
        body.freeHand();
        new HeadShape(body.mesh, look, kit).build();
        body.racketHand();
        return body.mesh.mesh(look.hand() == Look.Hand.LEFT);
    }

    /** All that a player sees of themselves. */
    public static Mesh handAndRacket(Look look, Kit kit) {
        var body = new BodyShape(look, kit, Detail.FINE);
        body.racketHand();
        return body.mesh.mesh(look.hand() == Look.Hand.LEFT);
    }

    private void trunk() {
        Function<Vec3, MeshColouring.Weights> spine = point -> point.y() < 1.14
                ? MeshColouring.Weights.across(Bone.HIPS, Bone.WAIST, 0.085, point)
                : MeshColouring.Weights.across(Bone.WAIST, Bone.CHEST, 0.085, point);
        double waist = look.isSlim() ? 0.126 : 0.146;
        double chest = look.isSlim() ? 0.158 : 0.178;
        double bust = look.isSlim() ? 0.118 : 0.114;
        mesh.tube(
                BoneFrame.REST,
                MeshColouring.of(kit.shortsColour(), spine),
                12,
                1,
                new Ring(0.845, 0.02, 0.03, 0),
                new Ring(0.87, 0.12, 0.078, 0.008),
                new Ring(0.95, 0.16, 0.102, 0.012),
                new Ring(1.04, 0.14, 0.094, 0.004));
        mesh.tube(
                BoneFrame.REST,
                MeshColouring.of(kit.shirt(), spine).trimmed(kit.pattern()::at),
                14,
                1,
                new Ring(0.965, 0.178, 0.122, 0.008),
                new Ring(1.05, waist + 0.016, 0.108, 0.002),
                new Ring(1.13, waist, 0.098, -0.004),
                new Ring(1.22, (waist + chest) / 2, 0.106, -0.004),
                new Ring(1.32, chest, bust, -0.006),
                new Ring(1.41, 0.2, 0.1, 0.002),
                new Ring(1.458, 0.198, 0.07, 0.006),
                new Ring(1.505, 0.066, 0.058, 0.008));
        mesh.tube(
                BoneFrame.REST,
                MeshColouring.of(kit.trim(), Bone.CHEST),
                10,
                1,
                new Ring(1.49, 0.079, 0.07, 0.004),
                new Ring(1.518, 0.058, 0.058, 0.004));
        mesh.tube(
                BoneFrame.REST,
                MeshColouring.of(
                        Appearance.skin(look),
                        point -> MeshColouring.Weights.across(Bone.CHEST, Bone.HEAD, 0.05, point)),
                8,
                girth,
                new Ring(1.48, 0.06),
                new Ring(1.55, 0.051),
                new Ring(1.64, 0.055));
    }

    private void leg(Bone thigh, Bone shin, Bone foot) {
        BoneFrame hip = thigh.atRest();
        Function<Vec3, MeshColouring.Weights> joints = point -> point.y() > 0.75
                ? MeshColouring.Weights.across(Bone.HIPS, thigh, -0.07, point.plus(Vec3.UP, -0.02))
                : MeshColouring.Weights.across(thigh, shin, -0.055, point);
        double hem = look.isSlim() ? -0.19 : -0.27;
        double side = Math.signum(hip.origin().x());
        int piping = kit.shorts() == Kit.Shorts.MATCHING ? kit.trim() : kit.shirt();
        mesh.tube(
                hip,
                MeshColouring.of(kit.shortsColour(), joints),
                10,
                1,
                new Ring(0.06, 0.04, 0.05, 0),
                new Ring(0, 0.078, 0.098, 0.008),
                new Ring(-0.1, 0.09, 0.099, 0.002),
                new Ring(hem, 0.086, 0.092, -0.004));
        mesh.tube(
                hip,
                MeshColouring.of(piping, joints),
                10,
                1,
                new Ring(hem, 0.086, 0.092, -0.004),
                new Ring(hem - 0.018, 0.085, 0.091, -0.004),
                new Ring(hem - 0.014, 0.05, 0.05, -0.004));
        mesh.tube(
                hip,
                MeshColouring.of(Appearance.skin(look), joints),
                8,
                (1 + girth) / 2,
                new Ring(-0.16, 0.078, 0.085, -0.004),
                new Ring(-0.3, 0.07, 0.078, -0.006),
                new Ring(-0.4, 0.055, 0.06, -0.004),
                new Ring(-0.45, 0.052, 0.057, -0.004),
                new Ring(-0.5, 0.049, 0.053, 0.002),
                new Ring(-0.59, 0.057, 0.063, 0.012),
                new Ring(-0.69, 0.043, 0.047, 0.008),
                new Ring(-0.77, 0.033, 0.036, 0.002));
        mesh.tube(
                hip,
                MeshColouring.of(Kit.LIGHT, point -> MeshColouring.Weights.across(shin, foot, -0.04, point)),
                8,
                1,
                new Ring(-0.73, 0.042, 0.046, 0.005),
                new Ring(-0.82, 0.035, 0.039, 0.002),
                new Ring(-0.89, 0.037, 0.044, 0));
        shoe(foot, side);
    }

    /** Its rings run from heel to toe, so their depth is its height. */
    private void shoe(Bone foot, double side) {
        Vec3 ground = foot.atRest().at(0.002 * side, -Bone.ANKLE_METRES, 0);
        BoneFrame frame = BoneFrame.of(ground, SceneMath.FORWARD, Vec3.UP.times(-1));
        mesh.tube(
                frame,
                MeshColouring.of(Kit.LIGHT, foot),
                8,
                1,
                new Ring(-0.072, 0.004, 0.01, 0.04),
                new Ring(-0.056, 0.038, 0.044, 0.054),
                new Ring(0.01, 0.046, 0.052, 0.058),
                new Ring(0.08, 0.051, 0.037, 0.042),
                new Ring(0.15, 0.046, 0.025, 0.031),
                new Ring(0.184, 0.01, 0.006, 0.022));
        mesh.tube(
                frame,
                MeshColouring.of(kit.shirt(), foot),
                6,
                1,
                new Ring(-0.078, 0.006, 0.004, 0.018),
                new Ring(-0.058, 0.047, 0.018, 0.018),
                new Ring(0.09, 0.062, 0.015, 0.015),
                new Ring(0.165, 0.048, 0.012, 0.012),
                new Ring(Bone.TOE_METRES, 0.006, 0.004, 0.012));
    }

    private void arm(Bone upper, Bone forearm) {
        BoneFrame shoulder = upper.atRest();
        MeshColouring sleeve = MeshColouring.of(kit.pattern() == Kit.Pattern.YOKE ? kit.trim() : kit.shirt(), upper);
        mesh.tube(
                shoulder,
                sleeve.trimmed(point -> (point.y() - shoulder.origin().y() + 0.16) / 0.03),
                10,
                girth,
                new Ring(0.04, 0.004),
                new Ring(0.028, 0.036),
                new Ring(-0.012, 0.058),
                new Ring(-0.075, 0.06),
                new Ring(-0.15, 0.056),
                new Ring(-0.146, 0.03));
        mesh.tube(
                shoulder,
                MeshColouring.of(
                        Appearance.skin(look), point -> MeshColouring.Weights.across(upper, forearm, -0.045, point)),
                8,
                girth,
                new Ring(-0.12, 0.047, 0.051, 0),
                new Ring(-0.19, 0.045, 0.05, -0.002),
                new Ring(-0.255, 0.038),
                new Ring(-0.29, 0.039),
                new Ring(-0.325, 0.04),
                new Ring(-0.38, 0.043),
                new Ring(-0.52, 0.027),
                new Ring(-0.6, 0.028));
        if (upper == Bone.RIGHT_ARM) {
            mesh.tube(
                    shoulder,
                    MeshColouring.of(kit.shirt(), forearm),
                    8,
                    girth,
                    new Ring(-0.47, 0.03),
                    new Ring(-0.478, 0.04),
                    new Ring(-0.535, 0.035),
                    new Ring(-0.542, 0.025));
        }
    }

    private void freeHand() {
        BoneFrame hand = BoneFrame.REST.movedTo(Bone.LEFT_FOREARM.atRest().at(0, -Bone.FOREARM_METRES, 0));
        MeshColouring skin = MeshColouring.of(Appearance.skin(look), Bone.LEFT_FOREARM);
        mesh.blob(hand, skin, 6, new Vec3(0, 0.005, 0), 0.026, 0.055, 0.043);
        if (mesh.detail() != Detail.COARSE) {
            mesh.blob(hand, skin, 4, new Vec3(0.02, 0, -0.04), 0.014, 0.036, 0.014);
            BoneFrame curled = BoneFrame.of(hand.at(0.016, -0.05, 0), new Vec3(-0.7, 1, 0), SceneMath.FORWARD);
            for (int finger = 0; finger < 4; finger++) {
                mesh.blob(curled, skin, 4, new Vec3(0, 0, 0.019 * (finger - 1.5)), 0.013, 0.036, 0.012);
            }
        }
    }

    /** Four fingers round the grip, and the thumb along it. */
    private void racketHand() {
        BoneFrame hand = Bone.HAND.atRest();
        MeshColouring skin = MeshColouring.of(Appearance.skin(look), Bone.HAND);
        mesh.blob(hand, skin, 6, new Vec3(0.004, -0.004, 0.006), 0.038, 0.052, 0.034);
        if (mesh.detail() != Detail.COARSE) {
            for (int finger = 0; finger < 4; finger++) {
                mesh.blob(hand, skin, 5, new Vec3(-0.008, 0.021 * (finger - 1.4), -0.004), 0.034, 0.013, 0.032);
            }
            mesh.blob(hand, skin, 4, new Vec3(0.012, 0.045, -0.016), 0.014, 0.034, 0.014);
        }
        RacketShape.build(mesh, kit);
    }
}
