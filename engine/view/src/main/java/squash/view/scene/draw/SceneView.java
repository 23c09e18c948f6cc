package squash.view.scene.draw;

import com.jme3.app.SimpleApplication;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.PlayerSnapshot;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.feed.SeatControls;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** One picture of the court, such as the window's or an inset: the moment that it shows, its camera and its shapes. */
public final class SceneView {
    /** Of the camera in first person. */
    public static final double EYE_HEIGHT_METRES = 1.65;

    private final SimpleApplication engine;
    private final Settings settings;
    private final ViewPort port;
    private final Node root;
    private final BooleanSupplier fine;
    private final List<QuadBatch> batches = new ArrayList<>();
    private Moment moment = new Playhead().moment();
    private boolean directed;
    private @Nullable CameraShot shot;
    private boolean moving;
    private List<LocalPlayer> guests = List.of();

    /** The window's own. {@code fine} says whether it may be drawn at high quality. */
    public SceneView(SimpleApplication engine, Settings settings, BooleanSupplier fine) {
        this(engine, settings, fine, engine.getViewPort(), engine.getRootNode());
    }

    private SceneView(SimpleApplication engine, Settings settings, BooleanSupplier fine, ViewPort port, Node root) {
        this.engine = engine;
        this.settings = settings;
        this.fine = fine;
        this.port = port;
        this.root = root;
        root.setCullHint(Node.CullHint.Never);
        port.getQueue().setGeometryComparator(RenderQueue.Bucket.Opaque, LayeredGeometry.ORDER);
    }

    /** An empty view that is drawn before the window's, for {@link OffScreen#texture}. */
    public SceneView offScreen(String name) {
        ViewPort before = engine.getRenderManager().createPreView(name, new Camera(1, 1));
        var other = new SceneView(engine, settings, () -> false, before, new Node());
        other.port.attachScene(other.root);
        other.port.setClearFlags(true, true, false);
        return other;
    }

    public SimpleApplication engine() {
        return engine;
    }

    public Settings settings() {
        return settings;
    }

    public ViewPort port() {
        return port;
    }

    public Node root() {
        return root;
    }

    public boolean isFine() {
        return fine.getAsBoolean();
    }

    public Moment moment() {
        return moment;
    }

    /** Those on phones who may be steering by this picture. */
    public List<LocalPlayer> guests() {
        return guests;
    }

    /** Begins a frame, with its batches empty. */
    public void show(Moment moment, List<LocalPlayer> guests) {
        this.moment = moment;
        this.guests = guests;
        batches.forEach(QuadBatch::clear);
    }

    /** Once every part has added its quads to the frame. */
    public void finish() {
        batches.forEach(QuadBatch::finish);
    }

    /** The guests who get markers and rings of their own. In a crowd none does, since those would hide the court. */
    public List<LocalPlayer> cuedGuests() {
        List<LocalPlayer> playing = guests.stream()
                .filter(guest -> moment().court().rules().isOnCourt(moment().board(), guest.id()))
                .toList();
        return playing.size() <= SeatControls.MOST ? playing : List.of();
    }

    public Camera camera() {
        return port.getCamera();
    }

    public Vec3 eye() {
        return SceneMath.sim(camera().getLocation());
    }

    /** A batch of at most this many quads, which is drawn in this view and filled anew in each frame. */
    public QuadBatch quads(LayeredGeometry.Layer layer, int most, Material material) {
        var quads = new QuadBatch(most);
        batches.add(quads);
        root.attachChild(new LayeredGeometry(layer, quads, material));
        return quads;
    }

    public Material material(String name) {
        return new Material(engine.getAssetManager(), "squash/materials/" + name + ".j3md");
    }

    /** The material of this name, laid over whatever is behind it. */
    public Material overlay(String name) {
        Material overlay = material(name);
        overlay.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.PremultAlpha);
        overlay.getAdditionalRenderState().setDepthTest(false);
        overlay.getAdditionalRenderState().setDepthWrite(false);
        return overlay;
    }

    /** Flat colour, laid over whatever is behind it. */
    public Material paint() {
        return overlay("Paint");
    }

    public Material paint(Texture picture) {
        Material paint = paint();
        paint.setTexture("Picture", picture);
        return paint;
    }

    /** For strips, whose long edges it smooths. */
    public Material stripes() {
        Material paint = paint();
        paint.setBoolean("Stripe", true);
        return paint;
    }

    /** The pixels, from the bottom left, that hold a ball of this radius round each point. None if one is behind. */
    public Optional<Rectangle2D> box(List<Vec3> points, double radius) {
        Camera camera = camera();
        Vec3 eye = eye();
        Vec3 ahead = SceneMath.sim(camera.getDirection());
        double pixelsPerRadian = camera.getHeight() / 2.0 * camera.getFrustumNear() / camera.getFrustumTop();
        Rectangle2D box = null;
        for (Vec3 point : points) {
            double depth = point.minus(eye).dot(ahead);
            if (depth < camera.getFrustumNear()) {
                return Optional.empty();
            }
            Vector3f pixel = camera.getScreenCoordinates(SceneMath.jme(point));
            double half = radius * pixelsPerRadian / depth;
            var own = new Rectangle2D.Double(pixel.x - half, pixel.y - half, 2 * half, 2 * half);
            box = box == null ? own : box.createUnion(own);
        }
        return Optional.ofNullable(box);
    }

    /** Leaves the camera to the user's setting. */
    public void release() {
        directed = false;
        shot = null;
        moving = false;
    }

    /** Takes the camera, for this shot or with none for the main one from behind. */
    public void direct(@Nullable CameraShot next, boolean pans) {
        directed = true;
        shot = next;
        moving = pans;
    }

    public Optional<CameraShot> shot() {
        return Optional.ofNullable(shot);
    }

    public Setting.Viewpoint viewpoint() {
        Setting.Viewpoint chosen = settings.get(Setting.CAMERA);
        boolean leavesSomeOut = chosen == Setting.Viewpoint.FIRST_PERSON && moment().isShared();
        return directed || leavesSomeOut ? Setting.Viewpoint.BEHIND : chosen;
    }

    /** Whether the camera is among the players, or is taking a portrait of them. */
    public boolean isClose() {
        return firstPerson().isPresent()
                || (shot != null && shot.eye().z() < moment().size().length() + 2);
    }

    /** Whether the camera stays where it is from frame to frame. */
    public boolean isStill() {
        return !moving && firstPerson().isEmpty();
    }

    /** Whose eyes the camera borrows, in first person: the user's, or for a watcher the first player's. */
    public Optional<PlayerSnapshot> firstPerson() {
        if (viewpoint() != Setting.Viewpoint.FIRST_PERSON) {
            return Optional.empty();
        }
        List<PlayerSnapshot> players = moment().onCourt();
        return moment().me().filter(players::contains).or(() -> players.stream().findFirst());
    }
}
