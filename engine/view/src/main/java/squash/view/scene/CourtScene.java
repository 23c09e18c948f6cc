package squash.view.scene;

import static java.util.Objects.requireNonNull;

import com.jme3.app.state.AbstractAppState;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.assets.Textures;
import squash.sim.cave.Cave;
import squash.sim.court.Court;
import squash.view.scene.cave.CaveView;
import squash.view.scene.cave.Vantage;
import squash.view.scene.court.CourtImageCache;
import squash.view.scene.court.CourtLook;
import squash.view.scene.court.CourtMeshes;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.QuadBatch;

/** The court as the terrain described it, built again whenever that changes. */
public final class CourtScene extends AbstractAppState {
    private final View view;
    private final Stage stage;
    private final BooleanSupplier fine;

    /** What lies behind everything that moves, and so can be cached. */
    private final Node node = new Node();

    private final Node outside = new Node();

    /** What is drawn over the players. */
    private final Node front = new Node();

    private final Texture2D maple;
    private final Texture2D lettering;
    private final Texture2D glow = Picture.of(Textures.blot());
    private final Arena arena;
    private final Map<View, CourtImageCache> caches = new LinkedHashMap<>();
    private final Map<View, CaveView> caves = new LinkedHashMap<>();
    private @Nullable Court built;
    private boolean opened;

    /** The pictures that are slow to draw, and need no window. */
    public record Artwork(Texture2D maple, Texture2D lettering) {
        public static Artwork draw() {
            return new Artwork(Picture.of(Textures.maple()), Picture.of(Textures.lettering()));
        }
    }

    public CourtScene(Stage stage, Artwork artwork, BooleanSupplier fine) {
        this(new View(stage), artwork, fine);
    }

    public CourtScene(View view, Artwork artwork, BooleanSupplier fine) {
        maple = artwork.maple();
        lettering = artwork.lettering();
        this.view = view;
        this.fine = fine;
        stage = view.stage();
        arena = new Arena(view);
        maple.setWrap(Texture.WrapMode.Repeat);
        lettering.setAnisotropicFilter(4);
        node.setCullHint(Node.CullHint.Never);
        view.graph().root().attachChild(front);
        showIn(view);
    }

    /** Has one more view show this court. */
    public void showIn(View other) {
        ViewPort port = other.graph().port();
        other.graph().root().setCullHint(Node.CullHint.Never);
        port.setBackgroundColor(Colours.ink(CourtMeshes.NIGHT));
        port.getQueue().setGeometryComparator(RenderQueue.Bucket.Opaque, LayeredGeometry.ORDER);
        caches.put(other, new CourtImageCache(port, node));
        caves.put(other, new CaveView(other.graph(), glow));
    }

    @Override
    public void update(float seconds) {
        Court court = view.moment().court().rules().court();
        if (!court.equals(built)) {
            build(court);
            // The arena is slow to build, so the very first frame goes without it.
            built = opened ? court : null;
            caches.values().forEach(CourtImageCache::invalidate);
        }
        if (opened) {
            arena.follow();
        }
        opened = true;
    }

    @Override
    public void render(RenderManager renderManager) {
        // Through a player's eyes the court is drawn in every frame, and low quality must leave something out.
        boolean sharp = view.lender().isEmpty() || fine.getAsBoolean();
        outside.setCullHint(sharp ? Node.CullHint.Never : Node.CullHint.Always);
        maple.setMinFilter(sharp ? Texture.MinFilter.Trilinear : Texture.MinFilter.BilinearNearestMipMap);
        maple.setAnisotropicFilter(view.isStill() || fine.getAsBoolean() ? 8 : 1);
        node.updateGeometricState();
        caches.forEach((each, cache) -> {
            if (each.graph().port().isEnabled() && !renderCave(renderManager, each)) {
                cache.render(renderManager, each.isStill(), each == view ? List.of(sharp, arena.mood()) : sharp);
            }
        });
    }

    /** False if the court is no cave. */
    private boolean renderCave(RenderManager renderManager, View each) {
        CaveView drawn = requireNonNull(caves.get(each));
        if (built == null || !(built.rock() instanceof Cave cave)) {
            drawn.hide();
            return false;
        }
        Vantage vantage = each.lender().isPresent()
                ? new Vantage.FirstPerson(Cameras.EYE_HEIGHT_METRES, fine.getAsBoolean())
                : each.isStill() ? new Vantage.Fixed(each.graph().eye()) : new Vantage.Roving();
        drawn.render(renderManager, cave, vantage, each.isStill() && !(each == view && fine.getAsBoolean()));
        return true;
    }

    private CourtLook look() {
        if (view.moment().isMatch()) {
            return opened ? CourtLook.SHOW_COURT : CourtLook.GLASS_ALONE;
        }
        return CourtLook.NEON_BOX;
    }

    private void build(Court court) {
        var meshes = new CourtMeshes();
        if (court.rock() == null) {
            look().build(court, meshes);
        }
        Material stripes = view.graph().stripes();
        Stream.of(node, outside, front).forEach(Node::detachAllChildren);
        node.attachChild(outside);
        add(outside, LayeredGeometry.Layer.OUTSIDE, meshes.outside, solid(stage.paint()));
        add(outside, LayeredGeometry.Layer.OUTSIDE, meshes.crowd, arena.crowd());
        add(outside, LayeredGeometry.Layer.OUTSIDE, meshes.hoardings, stage.paint());
        add(outside, LayeredGeometry.Layer.OUTSIDE, meshes.hoardingLettering, stage.paint(lettering));
        add(outside, LayeredGeometry.Layer.OUTSIDE_LINES, meshes.outsideLines, stripes);
        add(outside, LayeredGeometry.Layer.OUTSIDE_LINES, meshes.glows, stage.paint(glow));
        add(node, LayeredGeometry.Layer.WALLS, meshes.boards, solid(stage.paint(maple)));
        add(node, LayeredGeometry.Layer.WALLS, meshes.walls, stage.paint());
        add(node, LayeredGeometry.Layer.WALLS, meshes.mirroredBoards, stage.paint(maple));
        add(node, LayeredGeometry.Layer.WALLS, meshes.gleams, stage.paint());
        add(node, LayeredGeometry.Layer.LINES, meshes.lines, stripes);
        add(node, LayeredGeometry.Layer.LINES, meshes.lettering, stage.paint(lettering));
        add(node, LayeredGeometry.Layer.GLASS, meshes.glass, stage.paint());
        add(front, LayeredGeometry.Layer.GLASS, meshes.glassLines, stripes);
    }

    /** Within a layer, what is added later is drawn later. */
    private static void add(Node parent, LayeredGeometry.Layer layer, QuadBatch quads, Material material) {
        var geometry = new LayeredGeometry(layer, quads.mesh(), material);
        geometry.setDistance(-parent.getQuantity());
        quads.showOn(geometry);
        parent.attachChild(geometry);
    }

    private static Material solid(Material paint) {
        paint.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Off);
        return paint;
    }
}
