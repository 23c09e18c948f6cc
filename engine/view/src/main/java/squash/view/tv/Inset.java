package squash.view.tv;

import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.assets.Textures;
import squash.sim.court.Colour;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.view.feed.Contact;
import squash.view.scene.Balls;
import squash.view.scene.Cameras;
import squash.view.scene.Decals;
import squash.view.scene.Players;
import squash.view.scene.court.CourtScene;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.OffScreen;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneView;
import squash.view.tv.Clip.Showing;

/** A small second picture of the court, in the window's top right corner. */
public final class Inset {
    private static final double WIDTH_POINTS = 368;
    private static final double MARGIN_POINTS = 16;
    private static final double MARK_METRES = 0.012;

    private final SceneView window;
    private final SceneView view;
    private final List<AppState> parts;
    private final Geometry screen = new Geometry("Inset", new Quad(1, 1));
    private final QuadBatch mark;

    Inset(SceneView window, CourtScene court) {
        this.window = window;
        view = window.offScreen("Inset");
        court.showIn(view);
        var balls = new Balls(view);
        var players = new Players(view, balls);
        parts = List.of(new Cameras(view), balls, players, new Decals(view, balls, players, Optional::empty));

        var disc = new ImageTexture();
        disc.show(Textures.disc());
        mark = view.quads(Layer.RINGS, 3, view.paint(disc.texture()));
        screen.setMaterial(new Material(window.engine().getAssetManager(), "Common/MatDefs/Misc/Unshaded.j3md"));
        window.engine().getGuiNode().attachChild(screen);
    }

    /** Where it is, in pixels from the window's bottom left corner. */
    public static Rectangle2D placeIn(Camera camera) {
        double scale = Math.min(camera.getHeight() / 720.0, camera.getWidth() / 1120.0);
        double width = Math.rint(WIDTH_POINTS * scale);
        double height = Math.rint(width * 9 / 16);
        double margin = Math.rint(MARGIN_POINTS * scale);
        return new Rectangle2D.Double(
                camera.getWidth() - margin - width, camera.getHeight() - margin - height, width, height);
    }

    void show(@Nullable Showing showing, CourtTime now, float seconds) {
        ViewPort port = view.port();
        port.setEnabled(showing != null);
        screen.setCullHint(showing != null ? Spatial.CullHint.Never : Spatial.CullHint.Always);
        if (showing != null) {
            Rectangle2D place = placeIn(window.camera());
            screen.getMaterial()
                    .setTexture("ColorMap", OffScreen.texture(port, (int) place.getWidth(), (int) place.getHeight()));
            screen.setLocalScale((float) place.getWidth(), (float) place.getHeight(), 1);
            screen.setLocalTranslation((float) place.getX(), (float) place.getY(), -0.8f);
            view.show(showing.advance(now), List.of());
            view.direct(showing.clip().shot(), false);
            parts.forEach(part -> part.update(seconds));
            mark(showing.clip().mark());
            view.finish();
            view.root().updateGeometricState();
        }
    }

    /** A disc as big as the ball, with a dot at the point of contact, which is what counts. */
    private void mark(@Nullable Contact contact) {
        if (contact != null && contact.surface() != null) {
            ColorRGBA dark = Colours.ink(0x10131C);
            ColorRGBA yellow = Colours.ink(Colour.YELLOW);
            mark.decal(contact.surface(), contact.point(), 1.15 * Court.BALL_RADIUS_METRES, dark.mult(0.7f));
            mark.decal(contact.surface(), contact.point(), Court.BALL_RADIUS_METRES, yellow.mult(0.9f));
            mark.decal(contact.surface(), contact.point(), MARK_METRES / 2, dark);
        }
    }
}
