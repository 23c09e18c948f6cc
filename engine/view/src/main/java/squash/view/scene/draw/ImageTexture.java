package squash.view.scene.draw;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A texture that shows a premultiplied Java2D image, top row first. */
public final class ImageTexture {
    private final Texture2D texture = new Texture2D(1, 1, Image.Format.BGRA8);
    private ByteBuffer pixels = BufferUtils.createByteBuffer(4);

    /** For the scene, where it is seen small and at a slant. */
    public static Texture2D of(BufferedImage image) {
        var picture = new ImageTexture();
        picture.show(image);
        picture.texture.setMinFilter(Texture.MinFilter.Trilinear);
        return picture.texture;
    }

    public Texture2D texture() {
        return texture;
    }

    /** Replaces the image, in the same memory where it fits. */
    public void show(BufferedImage image) {
        int[] argb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        if (pixels.capacity() < 4 * argb.length) {
            pixels = BufferUtils.createByteBuffer(4 * argb.length).order(ByteOrder.LITTLE_ENDIAN);
        }
        pixels.clear().asIntBuffer().put(argb);
        pixels.limit(4 * argb.length);
        texture.getImage().setWidth(image.getWidth());
        texture.getImage().setHeight(image.getHeight());
        texture.getImage().setData(pixels);
    }
}
