package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.FrameBuffer;
import java.awt.Rectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.OffScreen;
import squash.view.scene.draw.SceneView;

/**
 * Smooth edges at high quality, by drawing four times a pixel off screen and copying that to the window.
 *
 * <p>With no graphics card, doing so for the whole window takes two thirds of a frame. Before a still camera, only
 * athletes and balls have hard edges, except in a cave. So only the patches round them are copied out and back.
 */
public final class Antialiasing extends AbstractAppState implements SceneProcessor {
    private static final int SAMPLES = 4;

    private final SceneView view;
    private final Players players;
    private final RenderManager renderManager;
    private final ViewPort smooth;
    private List<Rectangle> patches = List.of();

    public Antialiasing(SceneView view, Players players) {
        this.view = view;
        this.players = players;
        renderManager = view.engine().getRenderManager();
        smooth = new ViewPort("Smooth", view.camera());
        view.port().addProcessor(this);
    }

    @Override
    public void update(float seconds) {
        Camera window = view.engine().getGuiViewPort().getCamera();
        var whole = new Rectangle(window.getWidth(), window.getHeight());
        patches = List.of();
        if (view.isFine()) {
            OffScreen.fit(smooth, whole.width, whole.height, SAMPLES);
            patches = patchesOf(whole);
        } else if (smooth.getOutputFrameBuffer() != null) {
            OffScreen.release(smooth);
            view.camera().resize(whole.width, whole.height, false);
        }
        view.port().setOutputFrameBuffer(patches.isEmpty() ? smooth.getOutputFrameBuffer() : null);
    }

    /** None where it is better to smooth the whole. */
    private List<Rectangle> patchesOf(Rectangle whole) {
        if (!view.isStill() || view.moment().shape().rock() != null) {
            return List.of();
        }
        List<Rectangle> each = players.solidBounds().stream()
                .map(box ->
                        box.map(known -> known.getBounds().intersection(whole)).orElse(whole))
                .filter(patch -> !patch.isEmpty())
                .toList();
        int pixels = each.stream().mapToInt(patch -> patch.width * patch.height).sum();
        return pixels < whole.width * whole.height / 2 ? each : List.of();
    }

    @Override
    public void postQueue(RenderQueue queue) {
        if (!patches.isEmpty()) {
            renderManager.setRenderFilter(LayeredGeometry.within(Layer.OUTSIDE, Layer.TRAILS));
        }
    }

    @Override
    public void postFrame(@Nullable FrameBuffer drawnInto) {
        if (drawnInto != null) {
            renderManager.getRenderer().copyFrameBuffer(drawnInto, null, true, false);
        } else if (!patches.isEmpty()) {
            FrameBuffer buffer = smooth.getOutputFrameBuffer();
            copyPatches(null, buffer);
            draw(Layer.BALLS, Layer.HIDDEN_BALLS);
            copyPatches(buffer, null);
            draw(Layer.GLASS, Layer.CUES);
            renderManager.setRenderFilter(null);
        }
    }

    /** Null is the window. What is drawn next goes to the same place as the copies. */
    private void copyPatches(@Nullable FrameBuffer from, @Nullable FrameBuffer to) {
        Renderer renderer = renderManager.getRenderer();
        renderer.setFrameBuffer(to);
        for (Rectangle patch : patches) {
            renderer.setClipRect(patch.x, patch.y, patch.width, patch.height);
            renderer.copyFrameBuffer(from, to, true, false);
            renderer.clearBuffers(false, to != null, false);
        }
        renderer.clearClipRect();
    }

    private void draw(Layer first, Layer last) {
        renderManager.setRenderFilter(LayeredGeometry.within(first, last));
        renderManager.renderScene(view.root(), view.port());
        renderManager.flushQueue(view.port());
    }

    @Override
    public void initialize(RenderManager manager, ViewPort port) {}

    @Override
    public void reshape(ViewPort port, int width, int height) {}

    @Override
    public void preFrame(float seconds) {}

    @Override
    public void setProfiler(@Nullable AppProfiler profiler) {}
}
