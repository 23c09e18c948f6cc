package squash.view.scene.court;

import com.jme3.app.state.AbstractAppState;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.assets.Textures;
import squash.sim.cave.Cave;
import squash.sim.court.Court;
import squash.sim.court.Vec3;
import squash.view.feed.Moment;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneView;

/** The court as the terrain described it, built again whenever that changes. */
public final class CourtScene extends AbstractAppState {
    private final SceneView view;

    /** What lies behind everything that moves, and so can be cached. */
    private final Node node = new Node();

    private final Node outside = new Node();

    /** What is drawn over the players. */
    private final Node front = new Node();

    private final Texture2D maple;
    private final Texture2D lettering;
    private final Texture2D glow = ImageTexture.of(Textures.blot());
    private final Crowd crowd;
    private final ArenaScoreboard scoreboard;
    private final List<Backdrop> backdrops = new ArrayList<>();
    private @Nullable Court built;
    private boolean opened;
    private int nextMood;

    /** What one view has of its own. */
    private record Backdrop(SceneView view, CourtImageCache cache, CaveView cave) {}

    /** The pictures that are slow to draw, and need no window. */
    public record Artwork(Texture2D maple, Texture2D lettering) {
        public static Artwork draw() {
            return new Artwork(ImageTexture.of(Textures.maple()), ImageTexture.of(Textures.lettering()));
        }
    }

    public CourtScene(SceneView view, Artwork artwork) {
        maple = artwork.maple();
        lettering = artwork.lettering();
        this.view = view;
        crowd = new Crowd(view);
        scoreboard = new ArenaScoreboard(view);
        maple.setWrap(Texture.WrapMode.Repeat);
        lettering.setAnisotropicFilter(4);
        node.setCullHint(Node.CullHint.Never);
        view.root().attachChild(front);
        showIn(view);
    }

    /** Has one more view show this court. */
    public void showIn(SceneView other) {
        other.port().setBackgroundColor(Colours.ink(CourtMeshes.NIGHT));
        backdrops.add(new Backdrop(other, new CourtImageCache(other.port(), node), new CaveView(other, glow)));
    }

    @Override
    public void update(float seconds) {
        Court court = view.moment().shape();
        if (!court.equals(built)) {
            build(court);
            // The arena is slow to build, so the very first frame goes without it.
            built = opened ? court : null;
            backdrops.forEach(backdrop -> backdrop.cache.invalidate());
        }
        if (opened && CourtLook.of(view.moment()).hasSpectators()) {
            crowd.follow(view.moment());
            scoreboard.show(view.moment());
        }
        opened = true;
    }

    @Override
    public void render(RenderManager renderManager) {
        // Through a player's eyes the court is drawn in every frame, and low quality must leave something out.
        boolean sharp = view.firstPerson().isEmpty() || view.isFine();
        outside.setCullHint(sharp ? Node.CullHint.Never : Node.CullHint.Always);
        maple.setMinFilter(sharp ? Texture.MinFilter.Trilinear : Texture.MinFilter.BilinearNearestMipMap);
        // In software this filter takes a frame's time, which a cut to another camera cannot spare.
        maple.setAnisotropicFilter((view.isStill() && view.shot().isEmpty()) || view.isFine() ? 8 : 1);
        node.updateGeometricState();
        for (Backdrop backdrop : backdrops) {
            SceneView each = backdrop.view;
            if (!each.port().isEnabled()) {
                continue;
            }
            if (built != null && built.rock() instanceof Cave cave) {
                boolean cached = each.isStill() && !each.isFine();
                backdrop.cave.render(renderManager, cave, CaveViewpoint.of(each, view.isFine()), cached);
            } else {
                backdrop.cave.hide();
                if (each == view) {
                    drawApplauseAhead(renderManager, backdrop.cache, sharp);
                }
                backdrop.cache.render(
                        renderManager, each.isStill(), each == view ? List.of(sharp, crowd.mood()) : sharp);
            }
        }
    }

    /** A picture takes several frames' time, so a player's are drawn while they wait for a serve, one in each frame. */
    private void drawApplauseAhead(RenderManager renderManager, CourtImageCache cache, boolean sharp) {
        Moment moment = view.moment();
        if (built != null
                && CourtLook.of(moment).hasSpectators()
                && view.isStill()
                && view.shot().isEmpty()
                && moment.me().isPresent()
                && moment.served().isEmpty()) {
            Vec3 mood = Crowd.APPLAUDING.get(nextMood);
            nextMood = (nextMood + 1) % Crowd.APPLAUDING.size();
            crowd.show(mood);
            cache.draw(renderManager, List.of(sharp, mood));
            crowd.show(crowd.mood());
        }
    }

    private void build(Court court) {
        CourtMeshes meshes = CourtLook.of(view.moment()).build(court, opened);
        Material stripes = view.stripes();
        Stream.of(node, outside, front).forEach(Node::detachAllChildren);
        node.attachChild(outside);
        add(outside, Layer.OUTSIDE, meshes.outside, solid(view.paint()));
        add(outside, Layer.OUTSIDE, meshes.crowd, crowd.material());
        add(outside, Layer.OUTSIDE, meshes.hoardings, view.paint());
        add(outside, Layer.OUTSIDE, meshes.hoardingLettering, view.paint(lettering));
        add(outside, Layer.OUTSIDE_LINES, meshes.outsideLines, stripes);
        add(outside, Layer.OUTSIDE_LINES, meshes.glows, view.paint(glow));
        add(node, Layer.WALLS, meshes.boards, solid(view.paint(maple)));
        add(node, Layer.WALLS, meshes.walls, view.paint());
        add(node, Layer.WALLS, meshes.mirroredBoards, view.paint(maple));
        add(node, Layer.WALLS, meshes.gleams, view.paint());
        add(node, Layer.LINES, meshes.lines, stripes);
        add(node, Layer.LINES, meshes.lettering, view.paint(lettering));
        add(node, Layer.GLASS, meshes.glass, view.paint());
        add(front, Layer.GLASS, meshes.glassLines, stripes);
    }

    /** Within a layer, what is added later is drawn later. */
    private static void add(Node parent, Layer layer, QuadBatch quads, Material material) {
        quads.finish();
        new LayeredGeometry(layer, quads, material).in(parent).setDistance(1 - parent.getQuantity());
    }

    private static Material solid(Material paint) {
        paint.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Off);
        return paint;
    }
}
