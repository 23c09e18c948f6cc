package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.Arrays;
import squash.sim.cave.Quad;

/** Faces of blocks as one mesh, for the Rock material: three bytes for a place, in blocks. */
final class FaceBatch extends Mesh {
    /** The light that a colour's largest byte stands for. */
    private static final float BRIGHTEST = 2;

    private byte[] places = new byte[1 << 10];
    private byte[] lights = new byte[1 << 10];
    private int length;

    /** Each four make a face, anticlockwise. The light's alpha is how far the face glows in that colour. */
    void add(int[] corner, Quad face, ColorRGBA light) {
        if (length == places.length) {
            places = Arrays.copyOf(places, 2 * length);
            lights = Arrays.copyOf(lights, 2 * length);
        }
        places[length] = (byte) corner[0];
        places[length + 1] = (byte) corner[1];
        places[length + 2] = (byte) corner[2];
        places[length + 3] = (byte) (2 * face.axis() + (face.way() < 0 ? 1 : 0)); // the side that it looks to
        lights[length] = level(light.r / BRIGHTEST);
        lights[length + 1] = level(light.g / BRIGHTEST);
        lights[length + 2] = level(light.b / BRIGHTEST);
        lights[length + 3] = level(light.a);
        length += 4;
    }

    private static byte level(float share) {
        return (byte) (share >= 1 ? 255 : (int) (share * 255 + 0.5f));
    }

    void finish() {
        int[] triangles = new int[length / 16 * 6];
        for (int first = 0, at = 0; at < triangles.length; first += 4) {
            // Split along the darker diagonal, so that one dark corner makes no wedge.
            int turn = green(first) + green(first + 2) > green(first + 1) + green(first + 3) ? 1 : 0;
            for (int half = 0; half < 4; half += 2) {
                for (int corner = 0; corner < 3; corner++) {
                    triangles[at++] = first + ((turn + half + corner) & 3);
                }
            }
        }

        setBuffer(VertexBuffer.Type.Position, 4, VertexBuffer.Format.UnsignedByte, buffer(places));
        setBuffer(VertexBuffer.Type.Color, 4, VertexBuffer.Format.UnsignedByte, buffer(lights));
        getBuffer(VertexBuffer.Type.Color).setNormalized(true);
        setBuffer(VertexBuffer.Type.Index, 3, BufferUtils.createIntBuffer(triangles));
    }

    private int green(int vertex) {
        return lights[4 * vertex + 1] & 0xFF;
    }

    private ByteBuffer buffer(byte[] bytes) {
        return BufferUtils.createByteBuffer(length).put(bytes, 0, length).flip();
    }
}
