package squash.view.scene.draw;

import com.jme3.material.Material;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.GeometryComparator;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;

/** Something drawn, in world coordinates. Drawing goes layer by layer, and within a layer from far to near. */
public final class LayeredGeometry extends Geometry {
    /** The court is a box seen from within, and hides nothing, so only what moves needs the depth buffer. */
    public enum Layer {
        OUTSIDE,
        OUTSIDE_LINES,
        WALLS,
        LINES,
        SHADOWS,
        RINGS,
        TRAILS,
        BALLS,
        PLAYERS,
        HIDDEN_BALLS,
        GLASS,
        CUES
    }

    public static final GeometryComparator ORDER = new GeometryComparator() {
        @Override
        public int compare(Geometry a, Geometry b) {
            int byLayer = ((LayeredGeometry) a).layer.compareTo(((LayeredGeometry) b).layer);
            return byLayer != 0
                    ? byLayer
                    : Double.compare(((LayeredGeometry) b).distance, ((LayeredGeometry) a).distance);
        }

        @Override
        public void setCamera(Camera camera) {}
    };

    private final Layer layer;
    private double distance;
    private boolean visible = true;

    public LayeredGeometry(Layer layer, Mesh mesh, Material material) {
        super(layer.name(), mesh);
        this.layer = layer;
        setMaterial(material);
    }

    public LayeredGeometry in(Node parent) {
        parent.attachChild(this);
        return this;
    }

    /** Passes what lies in these two layers, or between them. */
    public static Predicate<Geometry> within(Layer first, Layer last) {
        Set<Layer> layers = EnumSet.range(first, last);
        return geometry -> layers.contains(((LayeredGeometry) geometry).layer);
    }

    public void setDistance(double metres) {
        distance = metres;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    /** An empty mesh is left out, so that its material costs nothing until it is needed. */
    @Override
    public CullHint getCullHint() {
        return visible && getVertexCount() > 0 ? CullHint.Never : CullHint.Always;
    }
}
