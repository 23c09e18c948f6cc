package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import java.util.function.BooleanSupplier;

/** Smooth edges at high quality: the scene is drawn four times a pixel off screen, and copied to the window. */
public final class Antialiasing extends AbstractAppState {
    private static final int SAMPLES = 4;

    private final Stage stage;
    private final BooleanSupplier fine;
    private final ViewPort scene;

    public Antialiasing(Stage stage, BooleanSupplier fine) {
        this.stage = stage;
        this.fine = fine;
        scene = stage.engine().getViewPort();
        // An empty view that comes after the scene and before the HUD is the place to copy.
        ViewPort between = stage.engine().getRenderManager().createMainView("Smoothing", stage.camera());
        var hook = new Node();
        hook.setCullHint(Node.CullHint.Never);
        hook.addControl(new AbstractControl() {
            @Override
            protected void controlUpdate(float seconds) {}

            @Override
            protected void controlRender(RenderManager renderManager, ViewPort view) {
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
        Camera window = stage.engine().getGuiViewPort().getCamera();
        FrameBuffer buffer = scene.getOutputFrameBuffer();
        if (buffer != null
                && (!fine.getAsBoolean()
                        || buffer.getWidth() != window.getWidth()
                        || buffer.getHeight() != window.getHeight())) {
            scene.setOutputFrameBuffer(null);
            buffer.dispose();
            stage.camera().resize(window.getWidth(), window.getHeight(), false);
        }
        if (fine.getAsBoolean() && scene.getOutputFrameBuffer() == null) {
            var fresh = new FrameBuffer(window.getWidth(), window.getHeight(), SAMPLES);
            fresh.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA8));
            fresh.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth24));
            scene.setOutputFrameBuffer(fresh);
        }
    }
}
