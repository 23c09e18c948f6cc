package squash.view.scene.draw;

import com.jme3.renderer.ViewPort;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import java.util.Optional;

/** The buffer of a view that is not drawn straight into the window. */
public final class OffScreen {
    private OffScreen() {}

    /** Gives the view a buffer of this size unless it has one, and says whether it is new. */
    public static boolean fit(ViewPort port, int width, int height, int samples) {
        FrameBuffer old = port.getOutputFrameBuffer();
        if (old != null && old.getWidth() == width && old.getHeight() == height) {
            return false;
        }
        release(port);
        var fresh = new FrameBuffer(width, height, samples);
        if (samples == 1) {
            fresh.addColorTarget(FrameBufferTarget.newTarget(new Texture2D(width, height, Image.Format.RGBA8)));
        } else {
            fresh.addColorTarget(FrameBufferTarget.newTarget(Image.Format.RGBA8));
        }
        fresh.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth24));
        port.setOutputFrameBuffer(fresh);
        port.getCamera().resize(width, height, false);
        return true;
    }

    /** What the view is drawn into, at this size. */
    public static Texture texture(ViewPort port, int width, int height) {
        fit(port, width, height, 1);
        return port.getOutputFrameBuffer().getColorTarget().getTexture();
    }

    /** Has the view drawn into the window again. */
    public static void release(ViewPort port) {
        FrameBuffer old = port.getOutputFrameBuffer();
        if (old != null) {
            Optional.ofNullable(old.getColorTarget().getTexture())
                    .ifPresent(texture -> texture.getImage().dispose());
            old.dispose();
            port.setOutputFrameBuffer(null);
        }
    }
}
