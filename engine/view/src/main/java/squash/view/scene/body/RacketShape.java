package squash.view.scene.body;

import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.stream.IntStream;
import squash.sim.court.Vec3;
import squash.sim.player.Racket;
import squash.view.scene.body.SkinnedMesh.Ring;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.SceneMath;

/** A squash racket 68 cm long, with a teardrop head. It stands up its frame, from the middle of the hand. */
public final class RacketShape {
    /** To the sweet spot. */
    public static final double TO_STRINGS_METRES = 0.46;

    public static final double BUTT_METRES = -0.07;
    public static final double FRAME_RADIUS_METRES = 0.008;

    private static final double THROAT_METRES = 0.25;
    private static final double TIP_METRES = 0.602;

    /** The middle of the frame, all round the strings. */
    public static final List<Vec3> OUTLINE =
            IntStream.range(0, 16).mapToObj(i -> rim(i / 16.0)).toList();

    private RacketShape() {}

    /** How many times as large as this one it is drawn. */
    public static double scaleOf(Racket racket) {
        return (double) racket.widthCm() / Racket.REAL_CM;
    }

    /** About how far a point, in the racket's own frame, is from its face. */
    public static double fromTheStrings(Vec3 point) {
        double outside = 0;
        for (int i = 0; i < OUTLINE.size(); i++) {
            Vec3 edge =
                    OUTLINE.get((i + 1) % OUTLINE.size()).minus(OUTLINE.get(i)).unit();
            outside = Math.max(
                    outside, SceneMath.cross(point.minus(OUTLINE.get(i)), edge).z());
        }
        return Math.hypot(outside, point.z());
    }

    /** The strings come last in the mesh, since all else shows through them. */
    static void build(SkinnedMesh mesh, Kit kit) {
        BoneFrame racket = Bone.RACKET.atRest();
        mesh.tube(
                racket,
                MeshColouring.of(Kit.LIGHT, Bone.RACKET),
                6,
                1,
                new Ring(BUTT_METRES, 0.002),
                new Ring(BUTT_METRES + 0.004, 0.018),
                new Ring(0.11, 0.015),
                new Ring(0.13, 0.008));
        MeshColouring graphite = MeshColouring.of(Kit.DARK, Bone.RACKET);
        mesh.tube(racket, graphite, 4, 1, new Ring(0.11, 0.011), new Ring(THROAT_METRES + 0.02, 0.01));
        MeshColouring painted = graphite.coloured(point ->
                Colours.mix(Kit.DARK, kit.shirt(), (point.y() - racket.origin().y() - THROAT_METRES) / 0.1));
        mesh.surface(painted, mesh.detail().sides(18), 4, (along, round) -> {
            Vec3 out = SceneMath.cross(rim(along + 0.01).minus(rim(along - 0.01)), racket.back())
                    .unit();
            return racket.at(rim(along)
                    .plus(out, FRAME_RADIUS_METRES * Math.cos(round))
                    .plus(racket.back(), 1.4 * FRAME_RADIUS_METRES * Math.sin(round)));
        });
        // The material draws strings wherever the colour is clear.
        mesh.sheet(
                graphite.coloured(point -> ColorRGBA.BlackNoAlpha),
                racket.back(),
                OUTLINE.stream().map(racket::at).toList());
    }

    /** From the throat, this share of the way round. */
    private static Vec3 rim(double share) {
        double angle = 2 * Math.PI * share;
        double up = (1 - Math.cos(angle)) / 2;
        return new Vec3(
                0.128 * Math.sin(angle) * (0.3 + 0.7 * Math.pow(up, 0.6)),
                THROAT_METRES + (TIP_METRES - THROAT_METRES) * up,
                0);
    }
}
