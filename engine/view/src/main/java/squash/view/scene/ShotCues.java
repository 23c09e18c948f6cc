package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Aim;
import squash.sim.player.Release;
import squash.view.feed.Moment;
import squash.view.feed.SeatControls;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/**
 * What each player at this screen needs for their shot: rings that close on the ball and on the marker at the moment to
 * let go, and arrows that show their aim.
 */
public final class ShotCues extends AbstractAppState {
    /** The ring closes at a steady pace for this long, so that the eye can tell when it will arrive. */
    private static final double CLOSING_SECONDS = 0.7;

    /** It stays shut, and lit, for this long: a frame at least, on a slow machine. */
    private static final double SHUT_SECONDS = 0.09;

    private static final double MOST_LEAD_SECONDS = 0.1;

    /** Radii on the screen, as shares of half its height. */
    private static final double SHUT = 0.062;

    private static final double OPEN = 0.24;
    private static final double LINE = 0.011;

    /** A ball that is out of the picture has its ring at this share of the way to the edge. */
    private static final double EDGE = 0.78;

    /** At the window, and as many on phones. */
    private static final int MOST_PLAYERS = 2 * SeatControls.MOST;

    private static final int SIDES = 28;
    private static final int ARROWS = 3;
    private static final int QUADS_A_PLAYER = 9 * SIDES + 4 * ARROWS;
    private static final Vec3 OFF_THE_WALL = new Vec3(0, 0, 1);
    private static final ColorRGBA GOLD = Colours.ink(0xFFD23F);

    private final SceneView view;
    private final QuadBatch onTheCourt;
    private final QuadBatch overAll;

    /** A picture is seen a frame after its moment, so the rings run ahead by the usual frame. */
    private double leadSeconds;

    /** A line's colour, and that of the edge which sets it off from any background. */
    private record Pen(ColorRGBA ink, ColorRGBA edge) {
        static Pen of(Colour colour) {
            return new Pen(Colours.ink(colour), Colours.outlineInk(colour).mult(0.8f));
        }

        Pen with(ColorRGBA other) {
            return new Pen(other, of(Colour.WHITE).edge);
        }

        Pen faded(double share) {
            return new Pen(ink.mult((float) share), edge.mult((float) share));
        }
    }

    public ShotCues(SceneView view) {
        this.view = view;
        onTheCourt = view.quads(Layer.RINGS, MOST_PLAYERS * QUADS_A_PLAYER, view.stripes());
        overAll = view.quads(Layer.CUES, MOST_PLAYERS * QUADS_A_PLAYER, view.stripes());
    }

    @Override
    public void update(float seconds) {
        Moment moment = view.moment();
        leadSeconds += 0.1 * (Math.min(MOST_LEAD_SECONDS, moment.elapsedSeconds()) - leadSeconds);
        for (LocalPlayer local : moment.court().locals()) {
            moment.court().player(local.id()).ifPresent(player -> draw(local, player, moment.isShared(), moment));
        }
        for (LocalPlayer guest : view.cuedGuests()) {
            moment.court().player(guest.id()).ifPresent(player -> draw(guest, player, true, moment));
        }
    }

    private void draw(LocalPlayer local, PlayerSnapshot player, boolean inTheirColour, Moment moment) {
        Pen white = Pen.of(Colour.WHITE);
        Pen own = inTheirColour ? Pen.of(player.colour()) : white.with(Colours.ink(0x3DFFA8));
        Marker marker = local.marker();
        if (marker != null && player.preparing() != null) {
            aim(local.aim(), marker.stand(), own, moment);
        }
        CourtTime cue = local.cue();
        double left = cue == null ? CLOSING_SECONDS : cue.secondsSince(moment.now()) - leadSeconds;
        if (cue == null || left >= CLOSING_SECONDS || left < -SHUT_SECONDS) {
            return;
        }
        double open = Math.max(0, left / CLOSING_SECONDS);
        double strength = SceneMath.ease(1, 0.8, open) * (player.preparing() == null ? 0.5 : 1);
        Pen closing = (left > 0 ? white : own.with(GOLD)).faded(strength);
        double boldness = left > 0 ? 1 : 2.2;
        if (marker != null) {
            double radius = 0.86 * Decals.markerRadius(moment);
            ring(onTheCourt, marker.stand().flat(), Vec3.UP, radius * (1 + 2 * open), 0.1 * radius * boldness, closing);
        }
        ballOf(player, cue, moment).map(this::inThePicture).ifPresent(centre -> {
            Vec3 toEye = SceneMath.sim(view.camera().getDirection()).times(-1);
            ring(overAll, centre, toEye, SHUT * halfHeight(), 1.3 * LINE * halfHeight(), own.faded(strength));
            double radius = SceneMath.between(SHUT, OPEN, open);
            ring(overAll, centre, toEye, radius * halfHeight(), boldness * LINE * halfHeight(), closing);
        });
    }

    /** Where the ball is now that will be nearest them when they swing. */
    private static Optional<Vec3> ballOf(PlayerSnapshot player, CourtTime cue, Moment moment) {
        CourtTime contact = cue.plus(Release.SWING_SECONDS);
        return moment.court().rallies().stream()
                .min(Comparator.comparingDouble(
                        rally -> rally.positionAt(contact).flat().distanceTo(player.positionAt(contact))))
                .map(rally -> rally.positionAt(moment.now()));
    }

    /** The place a metre before the eye that covers this point, or the nearest that is in the picture. */
    private Vec3 inThePicture(Vec3 point) {
        Camera camera = view.camera();
        Vec3 ahead = SceneMath.sim(camera.getDirection());
        Vec3 left = SceneMath.sim(camera.getLeft());
        Vec3 up = SceneMath.sim(camera.getUp());
        Vec3 way = point.minus(view.eye());
        double depth = Math.max(0.05, way.dot(ahead));
        double high = EDGE * halfHeight();
        double aspect = (double) camera.getWidth() / camera.getHeight();
        // In first person the ball is often out of sight, and its ring keeps clear of the cards in the corners.
        double wide = halfHeight() * (view.firstPerson().isPresent() ? 0.55 * aspect : aspect - 1 + EDGE);
        return view.eye()
                .plus(ahead)
                .plus(left, Math.max(-wide, Math.min(wide, way.dot(left) / depth)))
                .plus(up, Math.max(-high, Math.min(high, way.dot(up) / depth)));
    }

    /** Of the picture, a metre before the eye. */
    private double halfHeight() {
        return view.camera().getFrustumTop() / view.camera().getFrustumNear();
    }

    /** A sign on the front wall, and arrows along the floor that lead to it. */
    private void aim(Aim aim, Vec3 stand, Pen pen, Moment moment) {
        double size = Decals.markerRadius(moment);
        Vec3 spot = placeOf(aim, stand, moment.size());
        Vec3 way = spot.minus(stand).flat().unit();
        for (int arrow = 0; arrow < ARROWS; arrow++) {
            arrow(
                    stand.flat().plus(way, size * (2.4 + 1.3 * arrow)),
                    way,
                    Vec3.UP,
                    0.6 * size,
                    pen.faded(0.9 - 0.2 * arrow));
        }
        // A diamond, so that it is not taken for the ring on the ball.
        onTheCourt.circle(spot, OFF_THE_WALL, 1.3 * size, 4, 0.36 * size, pen.edge);
        onTheCourt.circle(spot, OFF_THE_WALL, 1.3 * size, 4, 0.19 * size, pen.ink);
        if (aim instanceof Aim.Toward toward && !aim.equals(Aim.STRAIGHT)) {
            var points = new Vec3(toward.sideways(), toward.height().compareTo(Aim.Height.USUAL), 0).unit();
            arrow(spot.plus(points, 0.3 * size), points, OFF_THE_WALL, 0.42 * size, pen);
        }
    }

    /** The nine aims lie where the mouse chooses them, but for a straight one, which is ahead of its player. */
    private static Vec3 placeOf(Aim aim, Vec3 stand, Size court) {
        if (aim instanceof Aim.Spot spot) {
            return new Vec3(spot.x(), spot.y(), 0);
        }
        double span = Math.min(court.width(), court.length());
        double height = Math.min(court.height(), 0.6 * court.length())
                * switch (((Aim.Toward) aim).height()) {
                    case LOW -> 0.17;
                    case USUAL -> 0.38;
                    case HIGH -> 0.62;
                };
        double ahead = Math.max(-0.4 * span, Math.min(0.4 * span, stand.x()));
        return new Vec3(aim.sideways() == 0 ? ahead : 0.33 * span * aim.sideways(), height, 0);
    }

    private void arrow(Vec3 tip, Vec3 way, Vec3 normal, double size, Pen pen) {
        Vec3 side = SceneMath.cross(way, normal).times(size);
        Vec3 tail = tip.plus(way, -size);
        for (int pass = 0; pass < 2; pass++) {
            for (Vec3 end : List.of(tail.plus(side), tail.minus(side))) {
                onTheCourt.stripe(end, tip, normal, size * (pass == 0 ? 0.5 : 0.32), pass == 0 ? pen.edge : pen.ink);
            }
        }
    }

    private static void ring(QuadBatch quads, Vec3 centre, Vec3 normal, double radius, double width, Pen pen) {
        quads.circle(centre, normal, radius, SIDES, 1.9 * width, pen.edge);
        quads.circle(centre, normal, radius, SIDES, width, pen.ink);
    }
}
