package squash.view.scene;

import com.jme3.material.Material;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.GeometryComparator;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;

/** Something drawn, in world coordinates. Props are drawn layer by layer, and within a layer from far to near. */
final class Prop extends Geometry {
    /** The court is a box seen from within, and hides nothing, so only what moves needs the depth buffer. */
    enum Layer {
        OUTSIDE,
        OUTSIDE_LINES,
        WALLS,
        LINES,
        SHADOWS,
        RINGS,
        TRAILS,
        BALLS,
        PLAYERS,
        GLASS
    }

    static final GeometryComparator ORDER = new GeometryComparator() {
        @Override
        public int compare(Geometry a, Geometry b) {
            int byLayer = ((Prop) a).layer.compareTo(((Prop) b).layer);
            return byLayer != 0 ? byLayer : Double.compare(((Prop) b).distance, ((Prop) a).distance);
        }

        @Override
        public void setCamera(Camera camera) {}
    };

    private final Layer layer;
    private double distance;

    Prop(Layer layer, Mesh mesh, Material material) {
        super(layer.name(), mesh);
        this.layer = layer;
        setMaterial(material);
        setVisible(true);
    }

    void setDistance(double metres) {
        distance = metres;
    }

    void setVisible(boolean visible) {
        setCullHint(visible ? CullHint.Never : CullHint.Always);
    }
}
