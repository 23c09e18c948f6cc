package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import squash.assets.Textures;
import squash.sim.court.Court;

/** The court as the terrain described it, built again whenever that changes. */
public final class CourtScene extends AbstractAppState {
    private final Stage stage;
    private final BooleanSupplier fine;
    private final Node node = new Node();
    private final Node outside = new Node();
    private final Texture2D maple;
    private final Texture2D lettering;
    private final Backdrop backdrop;
    private @Nullable Court built;
    private boolean still;

    /** The pictures that are slow to draw, and need no window. */
    public record Artwork(Texture2D maple, Texture2D lettering) {
        public static Artwork draw() {
            return new Artwork(Picture.of(Textures.maple()), Picture.of(Textures.lettering()));
        }
    }

    public CourtScene(Stage stage, Artwork artwork, BooleanSupplier fine) {
        maple = artwork.maple();
        lettering = artwork.lettering();
        this.stage = stage;
        this.fine = fine;
        backdrop = new Backdrop(stage, node);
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
            backdrop.spoil();
        }
        still = !fine.getAsBoolean() && Cameras.lender(stage).isEmpty();
        boolean sharp = still || fine.getAsBoolean();
        outside.setCullHint(sharp ? Node.CullHint.Never : Node.CullHint.Always);
        maple.setMinFilter(sharp ? Texture.MinFilter.Trilinear : Texture.MinFilter.BilinearNearestMipMap);
        maple.setAnisotropicFilter(sharp ? 8 : 1);
    }

    @Override
    public void render(RenderManager renderManager) {
        backdrop.render(renderManager, still);
    }

    private void build(Court court) {
        var scenery = new Scenery();
        if (stage.moment().isMatch()) {
            court.surfaces().forEach(new MatchLook(scenery, court.size())::build);
            new Surroundings(scenery, court.size()).hall();
        } else {
            court.surfaces().forEach(new ArcadeLook(scenery, court.size())::build);
            new Surroundings(scenery, court.size()).space();
        }
        node.detachAllChildren();
        outside.detachAllChildren();
        node.attachChild(outside);
        outside.attachChild(prop(Prop.Layer.OUTSIDE, scenery.outside, solid(stage.paint())));
        outside.attachChild(prop(Prop.Layer.OUTSIDE_LINES, scenery.outsideLines, stage.stripes()));
        add(Prop.Layer.WALLS, scenery.walls, solid(stage.paint()));
        add(Prop.Layer.WALLS, scenery.boards, solid(stage.paint(maple)));
        add(Prop.Layer.LINES, scenery.lines, stage.stripes());
        add(Prop.Layer.LINES, scenery.lettering, stage.paint(lettering));
        add(Prop.Layer.GLASS, scenery.glass, stage.paint());
        add(Prop.Layer.GLASS, scenery.glassLines, stage.stripes());
    }

    private void add(Prop.Layer layer, Sheet sheet, Material material) {
        node.attachChild(prop(layer, sheet, material));
    }

    private static Prop prop(Prop.Layer layer, Sheet sheet, Material material) {
        var prop = new Prop(layer, sheet.mesh(), material);
        sheet.showOn(prop);
        return prop;
    }

    private static Material solid(Material paint) {
        paint.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Off);
        return paint;
    }
}
