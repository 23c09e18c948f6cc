package squash.view.scene;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.scene.Mesh;
import com.jme3.shader.VarType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.view.feed.Footfall;
import squash.view.feed.Moment;
import squash.view.scene.body.BodyShape;
import squash.view.scene.body.Bone;
import squash.view.scene.body.Detail;
import squash.view.scene.body.Kit;
import squash.view.scene.body.RacketShape;
import squash.view.scene.body.Rig;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;
import squash.view.scene.movement.Animator;

/** One player as drawn: a skinned mesh on a rig that an animator poses. */
final class AthleteModel {
    private static final double SEE_THROUGH = 0.35;

    /** Balls round these bones, of this radius, hold the whole body. */
    private static final List<Bone> BULK = List.of(
            Bone.HEAD,
            Bone.CHEST,
            Bone.HIPS,
            Bone.LEFT_SHIN,
            Bone.RIGHT_SHIN,
            Bone.LEFT_FOOT,
            Bone.RIGHT_FOOT,
            Bone.LEFT_FOREARM,
            Bone.RIGHT_FOREARM);

    private static final double BULK_METRES = 0.28;

    /** From the sweet spot of a real racket, beyond its frame. */
    private static final double RACKET_HEAD_METRES = 0.2;

    private final SceneView view;

    private final Kit kit;
    private final Look look;
    private final Animator animator;
    private final Map<Detail, Mesh> meshes = new EnumMap<>(Detail.class);
    private final LayeredGeometry body;

    /** Drawn first and unseen, so that a see-through body shows its nearest surface and not its insides. */
    private final LayeredGeometry silhouette;

    private @Nullable Mesh handAndRacket;
    private double racketScale = 1;
    private double opacity = 1;

    AthleteModel(SceneView view, PlayerSnapshot player, Kit kit) {
        this.view = view;

        this.kit = kit;
        look = player.look();
        animator = new Animator(look.hand());
        silhouette = new LayeredGeometry(LayeredGeometry.Layer.PLAYERS, new Mesh(), material()).in(view.root());
        body = new LayeredGeometry(LayeredGeometry.Layer.PLAYERS, new Mesh(), material()).in(view.root());

        silhouette.getMaterial().getAdditionalRenderState().setColorWrite(false);
    }

    /** Whether this is still how the player looks. */
    boolean shows(PlayerSnapshot player, Kit worn) {
        return worn.equals(kit) && player.look().equals(look);
    }

    Vec3 feet() {
        return animator.place();
    }

    double winded() {
        return animator.winded();
    }

    /** Where this bone begins. */
    Vec3 joint(Bone bone) {
        return animator.inCourt(animator.rig().frame(bone).origin());
    }

    /** Points that span the body and the racket. */
    List<Vec3> extremes() {
        Rig rig = animator.rig();
        var points = new ArrayList<Vec3>();
        BULK.forEach(bone -> points.add(rig.frame(bone).origin()));
        points.add(rig.frame(Bone.HEAD).at(0, 0.2, 0));
        points.add(rig.frame(Bone.LEFT_FOREARM).at(0, -Bone.FOREARM_METRES, 0));
        points.add(rig.frame(Bone.HAND).origin());
        points.add(rig.frame(Bone.RACKET).at(0, RacketShape.TO_STRINGS_METRES * racketScale, 0));
        return points.stream().map(animator::inCourt).toList();
    }

    /** No part is further than this from those points, however large the racket. */
    double overhang() {
        return Math.max(BULK_METRES, RACKET_HEAD_METRES * racketScale);
    }

    void remove() {
        body.removeFromParent();
        silhouette.removeFromParent();
    }

    /** Returns the footfalls since the moment before. */
    List<Footfall> move(PlayerSnapshot player, Moment moment) {
        racketScale = RacketShape.scaleOf(player.racket());
        return animator.advance(player, moment);
    }

    /** {@code fromWithin} is for a view through the player's own eyes. */
    void draw(Detail detail, boolean fromWithin, boolean faint, double seconds) {
        opacity += ((faint ? SEE_THROUGH : 1) - opacity) * SceneMath.closing(seconds, faint ? 0.04 : 0.12);
        boolean solid = opacity > 0.98;
        if (fromWithin && handAndRacket == null) {
            handAndRacket = BodyShape.handAndRacket(look, kit);
        }
        Mesh mesh = fromWithin && handAndRacket != null ? handAndRacket : mesh(detail);
        double distance = view.eye().distanceTo(feet());
        body.setMesh(mesh);
        body.setDistance(distance);
        body.getMaterial().setFloat("Opacity", solid ? 1 : (float) opacity);
        silhouette.setMesh(mesh);
        silhouette.setDistance(distance + 1e-6);
        silhouette.setVisible(!solid);
    }

    Mesh mesh(Detail detail) {
        return meshes.computeIfAbsent(detail, fresh -> BodyShape.whole(look, kit, detail));
    }

    /** A fresh material that follows this figure's bones. */
    Material material() {
        var material = view.material("Athlete");
        material.setParam("Bones", VarType.Matrix4Array, animator.rig().skinning());
        material.setColor("Trim", Colours.ink(kit.trim()));
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.PremultAlpha);
        return material;
    }

    /** Whether the body would fill the picture. */
    boolean crowdsTheEye() {
        return feet().distanceTo(view.eye().flat()) < 1.8 && view.eye().y() < 2;
    }

    /** Whether the body is between the eye and this point. */
    boolean hides(Vec3 point) {
        Vec3 eye = view.eye();
        Vec3 sight = point.minus(eye).unit();
        for (Bone bone : BULK) {
            Vec3 part = joint(bone).minus(eye);
            double along = part.dot(sight);
            if (along > 0
                    && along < eye.distanceTo(point)
                    && part.plus(sight, -along).length() < BULK_METRES) {
                return true;
            }
        }
        return false;
    }
}
