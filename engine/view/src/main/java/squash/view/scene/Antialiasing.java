package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import java.util.function.BooleanSupplier;
import squash.view.scene.draw.OffScreen;
import squash.view.scene.draw.SceneView;

/** Smooth edges at high quality: the scene is drawn four times a pixel off screen, and copied to the window. */
public final class Antialiasing extends AbstractAppState {
    private static final int SAMPLES = 4;

    private final SceneView view;
    private final BooleanSupplier fine;
    private final ViewPort scene;

    public Antialiasing(SceneView view, BooleanSupplier fine) {
        this.view = view;
        this.fine = fine;
        scene = view.port();
        // An empty view that comes after the scene and before the HUD is the place to copy.
        ViewPort between = view.engine().getRenderManager().createMainView("Smoothing", view.camera());
        var hook = new Node();
        hook.setCullHint(Node.CullHint.Never);
        hook.addControl(new AbstractControl() {
            @Override
            protected void controlUpdate(float seconds) {}

            @Override
            protected void controlRender(RenderManager renderManager, ViewPort port) {
                if (scene.getOutputFrameBuffer() != null) {
                    renderManager.getRenderer().copyFrameBuffer(scene.getOutputFrameBuffer(), null, true, false);
                }
            }
        });
        hook.updateGeometricState();
        between.attachScene(hook);
    }

    @Override
    public void update(float seconds) {
        Camera window = view.engine().getGuiViewPort().getCamera();
        if (fine.getAsBoolean()) {
            OffScreen.fit(scene, window.getWidth(), window.getHeight(), SAMPLES);
        } else if (scene.getOutputFrameBuffer() != null) {
            OffScreen.release(scene);
            view.camera().resize(window.getWidth(), window.getHeight(), false);
        }
    }
}
