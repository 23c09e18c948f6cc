package squash.view.scene.court;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Matrix4f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.texture.FrameBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.OffScreen;

/**
 * The court as one view shows it. While the camera is still it is drawn once and then only copied: on a software
 * renderer, drawing it would take most of every frame. A few pictures are kept, for a crowd that claps and cameras
 * that take turns.
 */
final class CourtImageCache {
    private static final int PICTURES_KEPT = 6;

    private record Key(Matrix4f camera, Object state) {}

    private final ViewPort target;
    private final Node court;
    private final ViewPort view;
    private final Map<Key, ScreenCopy> pictures = new LinkedHashMap<>(PICTURES_KEPT, 1, true);
    private final Deque<ScreenCopy> spare = new ArrayDeque<>();

    CourtImageCache(ViewPort target, Node court) {
        this.target = target;
        this.court = court;
        view = new ViewPort("Court", target.getCamera());
        view.attachScene(court);
        view.setClearFlags(true, true, false);
        view.setBackgroundColor(Colours.ink(CourtMeshes.NIGHT));
        view.getQueue().setGeometryComparator(RenderQueue.Bucket.Opaque, LayeredGeometry.ORDER);
    }

    /** The court has changed. */
    void invalidate() {
        spare.addAll(pictures.values());
        pictures.clear();
    }

    /**
     * Before the view is drawn: lays a copy down, or else leaves the court to be drawn with the rest.
     *
     * @param state all else that the picture depends on
     */
    void render(RenderManager renderManager, boolean used, Object state) {
        target.setClearColor(!used);
        target.detachScene(court);
        if (!used) {
            target.attachScene(court);
            return;
        }
        ScreenCopy picture = draw(renderManager, state);
        FrameBuffer output = target.getOutputFrameBuffer();
        renderManager.getRenderer().setFrameBuffer(output);
        renderManager.getRenderer().clearClipRect();
        picture.showOn(output);
    }

    /** The picture of the court as it is now, which is drawn unless it was kept. */
    ScreenCopy draw(RenderManager renderManager, Object state) {
        Camera camera = target.getCamera();
        if (OffScreen.fit(view, camera.getWidth(), camera.getHeight(), 1)) {
            invalidate();
        }
        var key = new Key(camera.getViewProjectionMatrix().clone(), state);
        ScreenCopy picture = pictures.get(key);
        if (picture == null) {
            if (pictures.size() == PICTURES_KEPT) {
                spare.add(requireNonNull(
                        pictures.remove(pictures.keySet().iterator().next())));
            }
            picture = spare.isEmpty() ? new ScreenCopy() : spare.remove();
            renderManager.renderViewPort(view, 0);
            renderManager.getRenderer().setFrameBuffer(null);
            picture.take(view.getOutputFrameBuffer());
            pictures.put(key, picture);
        }
        return picture;
    }
}
