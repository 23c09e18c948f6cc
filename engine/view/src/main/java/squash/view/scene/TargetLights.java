package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.math.ColorRGBA;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import squash.assets.Textures;
import squash.sim.arcade.Targets;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.rules.Round;
import squash.view.feed.Moment;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/** The targets. One that a ball meets goes dim at once, and bursts when the terrain has lit the next. */
public final class TargetLights extends AbstractAppState {
    private static final ColorRGBA GOLD = Colours.ink(0xFFD23F);
    private static final ColorRGBA HEART = Colours.ink(0xFF4A3D);
    private static final double CHANGE_SECONDS = 0.3;

    /** If the terrain has not agreed by then, the ball had bounced first, or its strike lost. */
    private static final double DIM_SECONDS = 1.5;

    /** The ring's line lies inside its picture's edge. */
    private static final double RING_MARGIN = 1.08;

    private final SceneView view;
    private final QuadBatch glows;
    private final QuadBatch rings;
    private final Map<Round.Target, CourtTime> shownAt = new HashMap<>();
    private final Map<Round.Target, CourtTime> metAt = new HashMap<>();
    private final Map<Round.Target, CourtTime> goneAt = new HashMap<>();

    public TargetLights(SceneView view) {
        this.view = view;
        glows = view.quads(Layer.SHADOWS, 16, view.paint(ImageTexture.of(Textures.blot())));
        rings = view.quads(Layer.RINGS, 16, view.paint(ImageTexture.of(Textures.ring())));
    }

    @Override
    public void update(float seconds) {
        Moment moment = view.moment();
        Court court = moment.shape();
        Round round = moment.board().round();
        if (round != null) {
            var targets = new Targets(court);
            follow(round.targets(), targets, moment);
            court.surfaces().stream()
                    .filter(surface -> surface.side() == Side.FRONT)
                    .forEach(front -> draw(front, targets.radius(), moment.now()));
        }
    }

    private void follow(List<Round.Target> lit, Targets targets, Moment moment) {
        CourtTime now = moment.now();
        shownAt.keySet().stream().filter(old -> !lit.contains(old)).forEach(old -> goneAt.put(old, now));
        shownAt.keySet().retainAll(lit);
        goneAt.values().removeIf(at -> moment.cut() || now.secondsSince(at) > CHANGE_SECONDS);
        metAt.values().removeIf(at -> moment.cut() || now.secondsSince(at) > DIM_SECONDS);
        for (Round.Target target : lit) {
            if (moment.cut()) {
                shownAt.put(target, now.plus(-CHANGE_SECONDS));
            }
            shownAt.putIfAbsent(target, now);
            moment.contacts().stream()
                    .filter(contact -> contact.isOn(Side.FRONT))
                    .filter(contact -> targets.isHit(target, contact.point(), contact.at()))
                    .forEach(contact -> metAt.put(target, now));
        }
    }

    private void draw(Surface front, double radius, CourtTime now) {
        shownAt.forEach((target, at) -> {
            double grown = radius * SceneMath.ease(-0.1, 1, now.secondsSince(at) / CHANGE_SECONDS);
            float strength = metAt.containsKey(target) ? 0.3f : 1;
            double pulse = 0.45 + 0.12 * Math.sin(5 * now.seconds());
            glows.decal(front, target.centre(), 1.6 * grown, GOLD.mult((float) (pulse * strength)));
            rings.decal(front, target.centre(), RING_MARGIN * grown, GOLD.mult(strength));
            rings.decal(front, target.centre(), 0.6 * grown, ColorRGBA.White.mult(strength));
            rings.decal(front, target.centre(), 0.22 * grown, HEART.mult(strength));
        });
        metAt.forEach((target, at) -> burst(front, target, radius, now.secondsSince(at), ColorRGBA.White));
        goneAt.forEach((target, at) -> burst(front, target, radius, now.secondsSince(at), GOLD));
    }

    private void burst(Surface front, Round.Target target, double radius, double age, ColorRGBA colour) {
        double spread = age / CHANGE_SECONDS;
        if (spread < 1) {
            rings.decal(front, target.centre(), radius * (1 + 1.5 * spread), colour.mult((float) (1 - spread)));
        }
    }
}
