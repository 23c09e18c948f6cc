package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import squash.assets.Textures;
import squash.sim.court.Court;
import squash.sim.court.Surface;

/** The court as the terrain described it, built again whenever that changes. */
public final class CourtScene extends AbstractAppState {
    private final Stage stage;
    private final BooleanSupplier fine;
    private final Node node = new Node();
    private final Texture2D maple = Picture.of(Textures.maple());
    private final Texture2D lettering = Picture.of(Textures.lettering());
    private @Nullable Court built;

    public CourtScene(Stage stage, BooleanSupplier fine) {
        this.stage = stage;
        this.fine = fine;
        maple.setWrap(Texture.WrapMode.Repeat);
        stage.root().attachChild(node);
        stage.root().setCullHint(Node.CullHint.Never);
        stage.engine().getViewPort().setBackgroundColor(Palette.ink(Scenery.NIGHT));
        stage.engine().getViewPort().getQueue().setGeometryComparator(RenderQueue.Bucket.Opaque, Prop.ORDER);
    }

    @Override
    public void update(float seconds) {
        Court court = stage.moment().court().rules().court();
        if (!court.equals(built)) {
            build(court);
            built = court;
        }
        maple.setMinFilter(fine.getAsBoolean() ? Texture.MinFilter.Trilinear : Texture.MinFilter.BilinearNearestMipMap);
        maple.setAnisotropicFilter(fine.getAsBoolean() ? 8 : 1);
    }

    private void build(Court court) {
        var scenery = new Scenery();
        for (Surface surface : court.surfaces()) {
            if (surface.material() == squash.sim.court.Material.ARCADE) {
                new ArcadeLook(scenery, court.size()).build(surface);
            } else {
                new MatchLook(scenery, court.size()).build(surface);
            }
        }
        node.detachAllChildren();
        add(Prop.Layer.WALLS, scenery.walls, solid(stage.paint()));
        add(Prop.Layer.WALLS, scenery.boards, solid(stage.paint(maple)));
        add(Prop.Layer.LINES, scenery.lines, stage.stripes());
        add(Prop.Layer.LINES, scenery.lettering, stage.paint(lettering));
        add(Prop.Layer.GLASS, scenery.glass, stage.paint());
        add(Prop.Layer.GLASS, scenery.glassLines, stage.stripes());
    }

    private void add(Prop.Layer layer, Sheet sheet, Material material) {
        var prop = new Prop(layer, sheet.mesh(), material);
        sheet.showOn(prop);
        node.attachChild(prop);
    }

    private static Material solid(Material paint) {
        paint.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Off);
        return paint;
    }
}
