package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import squash.sim.court.Court;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.view.scene.body.Detail;
import squash.view.scene.court.CourtLook;
import squash.view.scene.court.LightingRig;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.OffScreen;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/**
 * At high quality, the athletes' shadows from the rig's lamps, and their images in the floor and the glass. All are
 * drawn small and off screen, and laid on the court blurred, which makes them soft.
 */
public final class Reflections extends AbstractAppState {
    private static final int SHRINK = 2;

    /** With more than this many on court, each has one shadow and one image. */
    private static final int FEW = 4;

    /** How far from the feet a shadow or an image still shows. */
    private static final double SPREAD_METRES = 2.2;

    private final SceneView view;
    private final Players players;
    private final SceneView small;
    private final Map<AthleteModel, List<LayeredGeometry>> copies = new HashMap<>();
    private final QuadBatch mirrors = new QuadBatch(Side.values().length);
    private final LayeredGeometry laid;

    public Reflections(SceneView view, Players players) {
        this.view = view;
        this.players = players;
        small = view.offScreen("Reflections");

        small.port().setBackgroundColor(ColorRGBA.BlackNoAlpha);
        laid = new LayeredGeometry(LayeredGeometry.Layer.SHADOWS, mirrors, view.overlay("Blurred"));
        laid.setDistance(1);
        view.root().attachChild(laid);
    }

    @Override
    public void update(float seconds) {
        Collection<AthleteModel> athletes = view.isFine() ? players.athletes() : List.of();
        copies.keySet().retainAll(athletes);
        small.root().detachAllChildren();
        mirrors.clear();
        small.port().setEnabled(!athletes.isEmpty());
        if (!athletes.isEmpty()) {
            Court court = view.moment().shape();
            List<Vec3> lamps = LightingRig.keyLamps(court.size());
            boolean few = athletes.size() <= FEW;
            for (Surface surface : court.surfaces()) {
                if (CourtLook.of(view.moment()).mirrors(surface.side()) && (few || surface.side() == Side.FLOOR)) {
                    mirror(surface, athletes);
                }
            }
            athletes.forEach(athlete -> shadows(athlete, few ? lamps : lamps.subList(0, 1)));
            follow(view.camera());
        }
        mirrors.finish();
        small.root().updateGeometricState();
    }

    private void mirror(Surface surface, Collection<AthleteModel> athletes) {
        boolean floor = surface.side() == Side.FLOOR;
        Vec3 normal = surface.normal();
        var touched = new ArrayList<Vec3>();
        for (AthleteModel athlete : athletes) {
            if (surface.distanceTo(athlete.feet()) < SPREAD_METRES) {
                Material image = copy(athlete, floor ? 0 : normal.x() > 0 ? 1 : 2, 1);
                image.setVector4("Mirror", vector(normal, -surface.corner().dot(normal)));
                image.setFloat("Opacity", floor ? 0.42f : 0.55f);
                image.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Front);
                touched.add(athlete.feet());
                // The image is seen between the player and the eye.
                touched.add(SceneMath.between(athlete.feet(), view.eye().flat(), floor ? 0.15 : 0.3));
            }
        }
        mirrors.cover(surface, touched, SPREAD_METRES);
    }

    private void shadows(AthleteModel athlete, List<Vec3> lamps) {
        for (int lamp = 0; lamp < lamps.size(); lamp++) {
            Material shadow = copy(athlete, 3 + lamp, -lamp);
            shadow.setVector4("Lamp", vector(lamps.get(lamp), 0.1 - 0.01 * lamp));
            shadow.setFloat("Opacity", 0.16f + 0.3f / lamps.size());
            shadow.getAdditionalRenderState().setDepthFunc(RenderState.TestFunction.Less);
        }
    }

    /** Has this copy of the athlete drawn, before those of a lower order, and gives its material. */
    private Material copy(AthleteModel athlete, int number, double order) {
        List<LayeredGeometry> all = copies.computeIfAbsent(athlete, fresh -> new ArrayList<>());
        while (all.size() <= number) {
            all.add(new LayeredGeometry(
                    LayeredGeometry.Layer.PLAYERS, athlete.mesh(Detail.COARSE), athlete.material()));
        }
        all.get(number).setDistance(order);
        small.root().attachChild(all.get(number));
        return all.get(number).getMaterial();
    }

    private void follow(Camera main) {
        int width = Math.max(1, main.getWidth() / SHRINK);
        int height = Math.max(1, main.getHeight() / SHRINK);
        small.camera().copyFrom(main);
        small.camera().resize(width, height, false);
        laid.getMaterial().setTexture("Picture", OffScreen.texture(small.port(), width, height));
    }

    private static Vector4f vector(Vec3 v, double w) {
        return new Vector4f((float) v.x(), (float) v.y(), (float) v.z(), (float) w);
    }
}
