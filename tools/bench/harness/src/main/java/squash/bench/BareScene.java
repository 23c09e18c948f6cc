package squash.bench;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;

/** The least that jMonkeyEngine can show: one lit box, in a window of the game's size, with no sound. */
final class BareScene extends SimpleApplication {

    private BareScene() {
        super(new AppState[0]);
    }

    public static void main(String[] arguments) {
        var settings = new AppSettings(true);
        settings.setResolution(1280, 720);
        settings.setAudioRenderer(null);
        var scene = new BareScene();
        scene.setSettings(settings);
        scene.setShowSettings(false);
        scene.start();
    }

    @Override
    public void simpleInitApp() {
        var box = new Geometry("box", new Box(1, 1, 1));
        box.setMaterial(new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md"));
        rootNode.attachChild(box);
        rootNode.addLight(new DirectionalLight(new Vector3f(-1, -1, -1)));
    }
}
