package squash.view.scene.court;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.sim.cave.Blocks;
import squash.sim.cave.Cave;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/** The cave in one view. Each view has its own, since each camera cuts away other rock. */
final class CaveView {
    private static final int VIEWPOINTS_KEPT = 4;

    private final SceneView view;
    private final Texture glow;
    private final Node behind = new Node();
    private final Node among = new Node();
    private final CourtImageCache cache;
    private final Map<CaveViewpoint, CaveMeshes> baked = new HashMap<>();
    private final List<LayeredGeometry> slices = new ArrayList<>();
    private @Nullable Cave cave;
    private @Nullable CaveViewpoint shown;

    CaveView(SceneView view, Texture glow) {
        this.view = view;
        this.glow = glow;
        behind.setCullHint(Node.CullHint.Never);
        cache = new CourtImageCache(view.port(), behind);
    }

    /**
     * Before the view is drawn.
     *
     * @param cached whether a picture of it will do, which is quick and has neither depth nor smooth edges
     */
    void render(RenderManager renderManager, Cave next, CaveViewpoint viewpoint, boolean cached) {
        if (!next.equals(cave) || !viewpoint.equals(shown)) {
            show(next, viewpoint);
        }
        double eye = Blocks.inCells(view.eye()).z();
        for (int index = 0; index < slices.size(); index++) {
            boolean passed = viewpoint instanceof CaveViewpoint.FirstPerson && index * CaveMeshes.SLICE_BLOCKS > eye;
            slices.get(index).setVisible(!passed);
        }
        cache.render(renderManager, cached, viewpoint);
    }

    /** The court is no cave. */
    void hide() {
        if (cave != null) {
            cave = null;
            baked.clear();
            view.port().detachScene(behind);
            among.removeFromParent();
            view.root().updateGeometricState();
        }
    }

    private void show(Cave next, CaveViewpoint viewpoint) {
        if (!next.equals(cave) || baked.size() > VIEWPOINTS_KEPT) {
            baked.clear();
            cache.invalidate();
        }
        cave = next;
        shown = viewpoint;
        CaveMeshes meshes = baked.computeIfAbsent(viewpoint, fresh -> new CaveMeshes(next, viewpoint));
        behind.detachAllChildren();
        among.detachAllChildren();
        slices.clear();
        Material rock = deep(solid(meshes.strata, 1), true);
        // A ball is drawn larger than it is, and must not sink into the floor or the front: they have no depth.
        new LayeredGeometry(Layer.OUTSIDE, meshes.front, solid(meshes.veins, 0)).in(behind);
        new LayeredGeometry(Layer.OUTSIDE, meshes.floor, solid(meshes.strata, 1)).in(behind);
        for (Mesh slice : meshes.rock) {
            LayeredGeometry geometry = new LayeredGeometry(Layer.WALLS, slice, rock).in(behind);
            geometry.setDistance(slices.size()); // the nearest first, so that less is painted over
            slices.add(geometry);
        }
        Material glass = deep(blocks(meshes.strata, 1), false);
        glass.setBoolean("Glass", true);
        new LayeredGeometry(Layer.LINES, meshes.glass, glass).in(behind);
        new LayeredGeometry(Layer.LINES, meshes.halos, deep(view.paint(glow), false)).in(behind);
        new LayeredGeometry(Layer.RINGS, meshes.stumps, rock)
                .in(among)
                .setDistance(-1); // over the shadows and the rings
        view.root().attachChild(among);
        behind.updateGeometricState();
        view.root().updateGeometricState();
    }

    private Material solid(Texture picture, float shiftWithDepth) {
        Material material = blocks(picture, shiftWithDepth);
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Off);
        return material;
    }

    private Material blocks(Texture picture, float shiftWithDepth) {
        Material material = view.overlay("Rock");
        material.setTexture("Picture", picture);
        material.setVector3("Across", new Vector3f(1, 0, shiftWithDepth));
        material.setVector3("Origin", SceneMath.jme(Blocks.ORIGIN));
        material.setFloat("Block", (float) Blocks.METRES);
        material.setColor("Night", Colours.ink(CourtMeshes.NIGHT));
        return material;
    }

    private static Material deep(Material material, boolean hides) {
        material.getAdditionalRenderState().setDepthTest(true);
        material.getAdditionalRenderState().setDepthWrite(hides);
        return material;
    }
}
