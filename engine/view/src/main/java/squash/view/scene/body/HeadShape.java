package squash.view.scene.body;

import com.jme3.math.ColorRGBA;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.view.scene.body.SkinnedMesh.Ring;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.SceneMath;

/** A head, with its face and hair. A place on it is an angle down from the crown, and one round from the nose. */
record HeadShape(SkinnedMesh mesh, Look look, Kit kit) {
    private static final BoneFrame SKULL =
            BoneFrame.REST.movedTo(Bone.HEAD.atRest().at(0, 0.118, -0.008));

    void build() {
        int sides = mesh.detail().sides(12);
        mesh.surface(
                colouring(Appearance.skin(look)), sides - 2, sides, (along, round) -> scalp(Math.PI * along, round, 0));
        hair();
        if (mesh.detail() != Detail.COARSE) {
            face();
        }
        if (look.beard()) {
            mesh.surface(colouring(Appearance.hair(look)), sides / 3, sides, (along, round) -> {
                double front = Math.cos(round);
                double top = 1.85 + 0.5 * SceneMath.ease(0.4, 0.95, front);
                return scalp(top + (Math.PI - top) * along, round, along == 0 || front < -0.1 ? -0.004 : 0.006);
            });
        }
        if (look.headband()) {
            double over = thickness(1, 0) + 0.006;
            mesh.surface(colouring(kit.shirt()), 3, sides, (along, round) -> {
                double down = 1.2 - 0.19 * Math.cos(round) + (along < 0.5 ? -0.1 : 0.12);
                return scalp(down, round, along % 1 == 0 ? 0 : Math.min(over, 0.024) - 0.004 * Math.cos(round));
            });
        }
    }

    private void face() {
        MeshColouring skin = colouring(Appearance.skin(look));
        feature(skin, 6, 1.8, 0, -0.004, new Vec3(0.016, 0.024, 0.019));
        ColorRGBA lips = Colours.mix(Appearance.skin(look), 0x7A2222, 0.55);
        feature(skin.coloured(point -> lips), 6, 2.14, 0, -0.001, new Vec3(0.023, 0.005, 0.006));
        for (int side = -1; side <= 1; side += 2) {
            feature(skin, 4, 1.68, side * 1.6, 0, new Vec3(0.017, 0.027, 0.012));
            feature(colouring(0xFAFAFA), 6, 1.56, side * 0.41, -0.003, new Vec3(0.018, 0.012, 0.007));
            feature(colouring(0x20160F), 6, 1.56, side * 0.39, 0, new Vec3(0.009, 0.011, 0.006));
            feature(
                    colouring(Appearance.hair(look)),
                    4,
                    1.33,
                    side * 0.43,
                    0,
                    new Vec3(0.025, look.isSlim() ? 0.004 : 0.006, 0.006));
        }
    }

    private void feature(MeshColouring colouring, int sides, double down, double round, double raised, Vec3 size) {
        BoneFrame frame =
                BoneFrame.of(scalp(down, round, raised), Vec3.UP, SceneMath.turned(SceneMath.FORWARD, -0.9 * round));
        mesh.blob(frame, colouring, sides, Vec3.ZERO, size.x(), size.y(), size.z());
    }

    private void hair() {
        MeshColouring hair = colouring(Appearance.hair(look));
        int sides = mesh.detail().sides(14);
        mesh.surface(hair, sides / 2, sides, (along, round) -> {
            double down = hairline(round) * Math.min(1, along * 1.08);
            return scalp(down, round, along == 1 ? -0.003 : thickness(down, round));
        });
        if (look.haircut() == Look.Haircut.BUN) {
            mesh.blob(SKULL, hair, 8, new Vec3(0, 0.105, 0.092), 0.05, 0.048, 0.05);
        } else if (look.haircut() == Look.Haircut.PONYTAIL) {
            mesh.blob(SKULL, colouring(kit.shirt()), 6, new Vec3(0, 0.058, 0.108), 0.026, 0.026, 0.016);
            mesh.tube(
                    SKULL,
                    hair,
                    6,
                    1,
                    new Ring(0.085, 0.004, 0.004, 0.13),
                    new Ring(0.06, 0.027, 0.03, 0.14),
                    new Ring(-0.01, 0.036, 0.032, 0.166),
                    new Ring(-0.1, 0.025, 0.022, 0.166),
                    new Ring(-0.18, 0.002, 0.002, 0.176));
        }
    }

    /** How far down the hair comes: to the brow in front, over the ears, and to the nape behind. */
    private double hairline(double round) {
        double behind = Math.acos(Math.cos(round));
        return look.haircut() == Look.Haircut.BOB
                ? 1.15 + 1.15 * SceneMath.ease(0.6, 1.15, behind)
                : 0.98 + 0.5 * SceneMath.ease(0.55, 1.3, behind) + 0.68 * SceneMath.ease(1.6, 2.5, behind);
    }

    private double thickness(double down, double round) {
        double top = 1 - SceneMath.ease(0.7, 1.6, down);
        return switch (look.haircut()) {
            case CROPPED -> 0.006;
            case SHORT -> 0.008 + top * (0.014 + 0.004 * Math.sin(down) * Math.sin(3 * round + 1));
            case QUIFF -> 0.007 + top * (0.012 + 0.04 * Math.sin(down) * Math.max(0, Math.cos(round - 0.3)));
            case CURLS -> 0.018 + 0.016 * top + 0.006 * Math.sin(9 * down) * Math.cos(7 * round);
            case PONYTAIL, BUN -> 0.011;
            case BOB -> 0.014 + 0.022 * SceneMath.ease(1.3, 2.3, down);
        };
    }

    /** An egg, whose jaw narrows and juts, grown by this much. */
    private Vec3 scalp(double down, double round, double grown) {
        double jaw = SceneMath.ease(1.7, Math.PI, down);
        double out = Math.pow(Math.abs(Math.sin(down)), 0.85);
        return SKULL.at(
                (0.088 + grown) * (1 - (look.isSlim() ? 0.26 : 0.14) * jaw) * out * Math.sin(round),
                (0.122 + grown) * Math.cos(down),
                -(0.103 + grown) * (1 - 0.25 * jaw) * out * Math.cos(round) - 0.036 * jaw);
    }

    private static MeshColouring colouring(int rgb) {
        return MeshColouring.of(rgb, Bone.HEAD);
    }
}
