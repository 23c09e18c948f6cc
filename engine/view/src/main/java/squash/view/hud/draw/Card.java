package squash.view.hud.draw;

import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import squash.sim.court.Vec3;
import squash.view.input.FrameInput;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/** One piece on the screen, pixel for pixel. It is painted again only when it has changed, and fades in and out. */
public final class Card {
    static final double MARGIN_POINTS = 16;

    /** Ordinary text is then 11 pixels high. In a smaller window the cards stay this size, and move apart. */
    private static final double LEAST_SCALE = 0.8;

    private static final double FADE_SECONDS = 0.12;

    /** The prompt goes back and forth between a few lines with every shot. */
    private static final int PAINTINGS_KEPT = 4;

    private record Painting(Piece piece, BufferedImage image) {}

    private final SceneView view;
    private final ImageTexture picture = new ImageTexture();
    private final Geometry quad;
    private final float depth;
    private final Deque<Painting> recent = new ArrayDeque<>();

    private Piece shown = Piece.NOTHING;
    private int windowWidth;
    private int windowHeight;
    private double fittedScale = 1;
    private double opacity;

    /** Cards of greater depth lie on top. */
    public Card(SceneView view, float depth) {
        this.view = view;
        this.depth = depth;
        var square = new QuadBatch(1);
        square.picture(Vec3.UP, SceneMath.RIGHT, Vec3.UP.times(-1), new Vec3(0, 0, 1), ColorRGBA.White);
        square.finish();
        quad = new Geometry("Card", square);
        picture.texture().setMagFilter(Texture.MagFilter.Nearest);
        picture.texture().setMinFilter(Texture.MinFilter.NearestNoMipMaps);
        quad.setMaterial(view.paint(picture.texture()));
        quad.setCullHint(Spatial.CullHint.Always);
        view.engine().getGuiNode().attachChild(quad);
    }

    /** Shows the piece within the window's margins: {@code across} from the left and {@code down} from the top. */
    public void dock(Piece piece, double across, double down, double seconds) {
        show(piece, seconds);
        Camera window = view.camera();
        double margin = MARGIN_POINTS * scale();
        moveTo(
                margin + across * (window.getWidth() - 2 * margin - width()),
                margin + (1 - down) * (window.getHeight() - 2 * margin - height()));
    }

    /** Shows the piece with the middle of its lower edge on this pixel. */
    public void stand(Piece piece, double x, double y, double seconds) {
        show(piece, seconds);
        moveTo(x - width() / 2, y);
    }

    /** Paints the piece, so that its size is known. */
    public void prepare(Piece piece) {
        if (isResized() || !piece.equals(shown)) {
            paint(piece);
            shown = piece;
        }
    }

    /** At once, with no fading. */
    public void hide() {
        opacity = 0;
        quad.setCullHint(Spatial.CullHint.Always);
    }

    /** Stretches the middle of the piece over the whole window. */
    public void cover(Piece piece, double seconds) {
        show(piece, seconds);
        quad.setLocalScale(2f * view.camera().getWidth(), 2f * view.camera().getHeight(), 1);
        moveTo(-0.5 * view.camera().getWidth(), -0.5 * view.camera().getHeight());
    }

    /** In pixels. */
    public double width() {
        return quad.getLocalScale().x;
    }

    public double height() {
        return quad.getLocalScale().y;
    }

    public Optional<Piece.Pick> pick(FrameInput.Pointer pointer) {
        double top = quad.getLocalTranslation().y + height();
        return shown.pick(
                (pointer.x() - quad.getLocalTranslation().x) / fittedScale, (top - pointer.y()) / fittedScale);
    }

    public void remove() {
        quad.removeFromParent();
    }

    private void show(Piece piece, double seconds) {
        boolean wanted = !piece.isNothing();
        if (wanted) {
            prepare(piece);
        }
        double step = seconds / FADE_SECONDS;
        double next = Math.max(opacity - step, Math.min(opacity + step, wanted ? 1 : 0));
        if (next != opacity) {
            opacity = next;
            quad.getMaterial().setColor("Tint", ColorRGBA.White.mult((float) opacity));
            quad.setCullHint(opacity > 0 ? Spatial.CullHint.Never : Spatial.CullHint.Always);
        }
    }

    private void paint(Piece piece) {
        if (isResized()) {
            recent.clear();
            windowWidth = view.camera().getWidth();
            windowHeight = view.camera().getHeight();
        }
        Painting painting = recent.stream()
                .filter(old -> old.piece.equals(piece))
                .findFirst()
                .orElse(null);
        if (painting == null) {

            double margins = 2 * MARGIN_POINTS * scale();
            double toFit = Math.min(
                    (windowWidth - margins) / Math.max(1, piece.width()),
                    (windowHeight - margins) / Math.max(1, piece.height()));
            painting = new Painting(piece, Painter.image(piece, Math.min(scale(), toFit)));
            recent.addFirst(painting);
        }
        if (recent.size() > PAINTINGS_KEPT) {
            recent.removeLast();
        }

        fittedScale = painting.image.getWidth() / Math.max(1, piece.width());
        picture.show(painting.image);
        quad.setLocalScale(painting.image.getWidth(), painting.image.getHeight(), 1);
    }

    private boolean isResized() {
        return windowWidth != view.camera().getWidth()
                || windowHeight != view.camera().getHeight();
    }

    private void moveTo(double x, double y) {
        quad.setLocalTranslation((float) Math.rint(x), (float) Math.rint(y), depth);
    }

    /** Pixels a point. It follows the picture, so a dense screen gets finer letters and not smaller ones. */
    public double scale() {
        return Math.max(
                LEAST_SCALE,
                Math.min(view.camera().getHeight() / 720.0, view.camera().getWidth() / 1120.0));
    }
}
