package squash.view.scene;

import static java.util.Objects.requireNonNull;

import com.jme3.app.state.AbstractAppState;
import com.jme3.math.ColorRGBA;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.assets.Textures;
import squash.sim.court.Colour;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Aim;
import squash.view.feed.Contact;
import squash.view.feed.Moment;
import squash.view.scene.body.Bone;
import squash.view.scene.court.CourtLook;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/** What lies on the floor and the walls: shadows, ball marks, the place to stand, and the aim. */
public final class Decals extends AbstractAppState {
    private static final int MAX_MARKS = 48;
    private static final int TRAIL_DOTS = 20;
    private static final double MARK_SECONDS = 12;
    private static final double RIPPLE_SECONDS = 0.3;

    /** A ball further than this from a wall casts no shadow on it. */
    private static final double WALL_SHADOW_METRES = 2.5;

    private static final ColorRGBA SHADE = Colours.ink(0x0B0A18);

    private final SceneView view;
    private final Balls balls;
    private final Players players;
    private final Supplier<Optional<Aim.Spot>> aim;
    private final QuadBatch blots;
    private final QuadBatch rings;
    private final DecisionDiagram diagram;
    private final Deque<Contact> marks = new ArrayDeque<>();

    public Decals(SceneView view, Balls balls, Players players, Supplier<Optional<Aim.Spot>> aim) {
        this.view = view;
        this.balls = balls;
        this.players = players;
        this.aim = aim;
        blots = view.quads(Layer.SHADOWS, 400, view.paint(ImageTexture.of(Textures.blot())));
        rings = view.quads(Layer.RINGS, 96, view.paint(ImageTexture.of(Textures.ring())));
        diagram = new DecisionDiagram(view);
    }

    @Override
    public void update(float seconds) {
        Moment moment = view.moment();
        for (Surface surface : moment.shape().surfaces()) {
            balls.positions().forEach(ball -> shadow(surface, ball));
            if (surface.side() == Side.FLOOR) {
                players.athletes().forEach(athlete -> shade(surface, athlete));
                markers(surface, moment);
            } else if (surface.side() == Side.FRONT) {
                aim.get().ifPresent(spot -> crosshair(surface, new Vec3(spot.x(), spot.y(), 0)));
            }
        }
        marks(moment);
        diagram.update(moment);
    }

    /** Soft under the body, and dark under a foot that is down. */
    private void shade(Surface floor, AthleteModel athlete) {
        blots.decal(floor, athlete.joint(Bone.WAIST), 0.55, SHADE.mult(0.22f));
        for (Bone foot : List.of(Bone.LEFT_FOOT, Bone.RIGHT_FOOT)) {
            Vec3 ankle = athlete.joint(foot);
            blots.decal(floor, ankle, 0.2, SHADE.mult((float) (0.42 * (1 - SceneMath.ease(0.1, 0.5, ankle.y())))));
        }
    }

    /** Small and dark when the ball is near, which is how the eye judges the gap. */
    private void shadow(Surface surface, Vec3 ball) {
        double gap = surface.distanceTo(ball);
        double strength = surface.side() == Side.FLOOR ? 0.4 + 0.35 / (1 + gap) : 0.5 * (1 - gap / WALL_SHADOW_METRES);
        if (gap >= 0 && strength > 0) {
            blots.decal(surface, ball, balls.radius() * (1.6 + 0.3 * Math.min(gap, 4)), SHADE.mult((float) strength));
        }
    }

    /** Someone who plays alone at this screen has a plain marker. */
    private void markers(Surface floor, Moment moment) {
        for (PlayerSnapshot player : moment.onCourt()) {
            Marker marker = moment.court().markerOf(player.id());
            if (moment.isShared() && moment.court().isLocal(player.id())) {
                inTheirColour(floor, player, marker, moment);
            } else if (marker != null) {
                rings.decal(
                        floor,
                        marker.stand(),
                        markerRadius(moment),
                        CourtLook.of(moment).marker());
            }
        }
        for (LocalPlayer guest : view.cuedGuests()) {
            moment.court().player(guest.id()).ifPresent(player -> inTheirColour(floor, player, guest.marker(), moment));
        }
    }

    /** A ring at their feet, and dots from it to their marker. */
    private void inTheirColour(Surface floor, PlayerSnapshot player, @Nullable Marker marker, Moment moment) {
        double radius = markerRadius(moment);
        Vec3 feet = player.positionAt(moment.now());
        outlined(floor, feet, 1.2 * radius, player.colour());
        if (marker != null) {
            trail(floor, feet, marker.stand(), radius, player.colour());
            outlined(floor, marker.stand(), radius, player.colour());
        }
    }

    /** Of the ring that shows where to stand. */
    static double markerRadius(Moment moment) {
        return 0.42 * Math.sqrt(SceneMath.magnification(moment.size()));
    }

    private void outlined(Surface floor, Vec3 centre, double radius, Colour colour) {
        rings.decal(floor, centre, 1.1 * radius, Colours.outlineInk(colour).mult(0.7f));
        rings.decal(floor, centre, radius, Colours.ink(colour));
        rings.decal(floor, centre, 0.9 * radius, Colours.ink(colour));
    }

    private void trail(Surface floor, Vec3 from, Vec3 to, double radius, Colour colour) {
        Vec3 way = from.minus(to);
        for (int dot = 0; dot < TRAIL_DOTS && (1.5 + 0.8 * dot) * radius < way.length() - 1.4 * radius; dot++) {
            blots.decal(floor, to.plus(way.unit(), (1.5 + 0.8 * dot) * radius), 0.3 * radius, Colours.ink(colour));
        }
    }

    private void crosshair(Surface front, Vec3 spot) {
        ColorRGBA colour = CourtLook.of(view.moment()).crosshair();
        rings.decal(front, spot, 3.2 * balls.radius(), colour);
        rings.decal(front, spot, 0.7 * balls.radius(), colour);
    }

    private void marks(Moment moment) {
        marks.removeIf(mark -> moment.cut() || moment.now().secondsSince(mark.at()) > MARK_SECONDS);
        moment.contacts().stream()
                .filter(contact -> contact.surface() != null && !contact.isOn(Side.ROCK) && contact.speed() > 2)
                .forEach(marks::add);
        while (marks.size() > MAX_MARKS) {
            marks.remove();
        }

        for (Contact mark : marks) {
            Surface on = requireNonNull(mark.surface());
            ColorRGBA smudge = CourtLook.of(moment).isPale(on.side()) ? SHADE.mult(0.3f) : ColorRGBA.White.mult(0.4f);
            double age = moment.now().secondsSince(mark.at());
            blots.decal(on, mark.point(), 0.9 * balls.radius(), smudge.mult((float) (0.55 * (1 - age / MARK_SECONDS))));
            if (age < RIPPLE_SECONDS) {
                double spread = age / RIPPLE_SECONDS;
                rings.decal(on, mark.point(), balls.radius() * (1.5 + 3.5 * spread), smudge.mult((float) (1 - spread)));
            }
        }
    }
}
