package squash.view.scene;

import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.interference.Decision;
import squash.sim.interference.Finding;
import squash.sim.interference.Reason;
import squash.sim.interference.StrikerSpace;
import squash.sim.rules.Call;
import squash.sim.rules.Verdict;
import squash.view.feed.Moment;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/** The referee's decision, on the floor while its call is on show: what the striker was owed, and who stood where. */
final class DecisionDiagram {
    private static final double SHOWN_SECONDS = 3;
    private static final double FADE_SECONDS = 0.4;
    private static final double LINE_METRES = 0.06;
    private static final double PATH_METRES = 0.5;
    private static final int CIRCLE_DEGREES = 20;
    private static final float FILL = 0.35f;

    private final QuadBatch quads;

    DecisionDiagram(SceneView view) {
        quads = view.quads(Layer.RINGS, 160, view.paint());
    }

    void update(Moment moment) {
        Verdict verdict = moment.lastCall().map(Call::verdict).orElse(null);
        Decision decision = verdict == null ? null : verdict.decision();
        if (verdict != null && decision != null && moment.served().isEmpty()) {
            double left = SHOWN_SECONDS - moment.now().secondsSince(verdict.at());
            if (left > 0) {
                draw(decision, moment.court(), (float) SceneMath.clamp(left / FADE_SECONDS));
            }
        }
    }

    private void draw(Decision decision, Snapshot court, float strength) {
        ColorRGBA ink = inkOf(decision.finding().outcome()).mult(strength);
        List<Vec3> outline = outline(decision, court.rules().court().size());
        for (int corner = 0; corner < outline.size(); corner++) {
            Vec3 next = outline.get((corner + 1) % outline.size());
            quads.flat(Vec3.UP, ink.mult(FILL), outline.get(0), outline.get(corner), next, outline.get(0));
            quads.flat(
                    Vec3.UP, ink, lane(outline.get(corner), next, LINE_METRES).toArray(Vec3[]::new));
        }
        decision.players().forEach((id, place) -> court.player(id)
                .ifPresent(player -> disc(
                        place,
                        StrikerSpace.BODY_RADIUS + 0.05,
                        Colours.ink(player.colour()).mult(0.85f * strength))));
        disc(
                decision.reason() == Reason.HIT ? decision.ball().flat() : decision.contact(),
                0.09,
                Colours.ink(0x101018).mult(strength));
    }

    /** The swing's arc, the triangle to the front wall, or a lane: to the ball, or along the shot that hit somebody. */
    private static List<Vec3> outline(Decision decision, Size court) {
        Vec3 stance = decision.players().getOrDefault(decision.striker(), decision.contact());
        return switch (decision.reason()) {
            case SWING ->
                Stream.concat(
                                Stream.of(stance),
                                StrikerSpace.arc(stance, decision.contact(), StrikerSpace.SWING_DEGREES).stream())
                        .toList();
            case FRONT_WALL -> StrikerSpace.triangle(decision.contact(), court);
            case ACCESS, NONE -> lane(stance, decision.contact(), PATH_METRES);
            case VIEW -> lane(stance, decision.ball().flat(), 2 * LINE_METRES);
            case HIT ->
                decision.finding() == Finding.HIT_OWN_SIDE || decision.finding() == Finding.HIT_RECEIVER
                        ? circle(decision.ball().flat(), PATH_METRES)
                        : lane(decision.contact(), decision.ball().flat(), 2 * LINE_METRES);
        };
    }

    private static List<Vec3> lane(Vec3 from, Vec3 to, double width) {
        Vec3 side = to.minus(from).unit().turned(90).times(width / 2);
        return List.of(from.plus(side), to.plus(side), to.minus(side), from.minus(side));
    }

    private static List<Vec3> circle(Vec3 centre, double radius) {
        return IntStream.range(0, 360 / CIRCLE_DEGREES)
                .mapToObj(step -> centre.plus(new Vec3(radius, 0, 0).turned(step * CIRCLE_DEGREES)))
                .toList();
    }

    private void disc(Vec3 centre, double radius, ColorRGBA ink) {
        quads.fan(Vec3.UP, ink, centre, circle(centre, radius));
    }

    private static ColorRGBA inkOf(Finding.Outcome outcome) {
        return Colours.ink(
                switch (outcome) {
                    case STROKE, HIT -> 0xE0243C;
                    case LET -> 0x1E78F0;
                    case NO_LET -> 0x3A3F50;
                });
    }
}
