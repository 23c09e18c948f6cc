package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.practice.Coaching;
import squash.sim.practice.Exercise;
import squash.sim.practice.ExerciseResult;
import squash.sim.practice.Feeder;
import squash.sim.practice.Zone;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneView;

/** Lights the zones of the exercise that is on, and draws the feeder's hatch in the front wall. */
public final class DrillZones extends AbstractAppState {
    private static final double EDGE_METRES = 0.07;
    private static final float FILL = 0.4f;
    private static final int HATCH_SIDES = 16;
    private static final double HATCH_METRES = 0.22;
    private static final Vec3 OFF_THE_WALL = new Vec3(0, 0, 1);

    private final Supplier<Optional<Coaching>> coaching;
    private final QuadBatch quads = new QuadBatch(64);
    private @Nullable Coaching drawn;

    public DrillZones(SceneView view, Supplier<Optional<Coaching>> coaching) {
        this.coaching = coaching;
        new LayeredGeometry(Layer.SHADOWS, quads, view.paint()).in(view.root());
    }

    @Override
    public void update(float seconds) {
        coaching.get().filter(now -> !now.equals(drawn)).ifPresent(this::draw);
    }

    private void draw(Coaching now) {
        drawn = now;
        quads.clear();
        Exercise exercise = now.exercise();
        if (exercise != null) {
            for (Zone zone : exercise.zones()) {
                // The floor is pale, and the wall dark blue.
                int waiting = zone.on() == Side.FLOOR ? 0x1E90FF : 0xA8F0FF;
                light(zone, Colours.ink(now.outcome() == ExerciseResult.GOOD ? 0x00B870 : waiting));
            }
        }
        disc(HATCH_METRES, Colours.ink(0xA3ACC2));
        disc(0.75 * HATCH_METRES, Colours.ink(0x10141F));
        quads.finish();
    }

    private void light(Zone zone, ColorRGBA ink) {
        Vec3 normal = zone.on() == Side.FLOOR ? Vec3.UP : OFF_THE_WALL;
        List<Vec3> outer = zone.corners();
        List<Vec3> inner = new Zone(
                        zone.on(),
                        zone.left() + EDGE_METRES,
                        zone.right() - EDGE_METRES,
                        zone.from() + EDGE_METRES,
                        zone.to() - EDGE_METRES)
                .corners();
        quads.flat(normal, ink.mult(FILL), inner.toArray(Vec3[]::new));
        for (int corner = 0; corner < outer.size(); corner++) {
            int next = (corner + 1) % outer.size();
            quads.flat(normal, ink, outer.get(corner), outer.get(next), inner.get(next), inner.get(corner));
        }
    }

    private void disc(double radius, ColorRGBA ink) {
        Vec3 centre = new Vec3(Feeder.MOUTH.x(), Feeder.MOUTH.y(), 0);
        List<Vec3> rim = IntStream.range(0, HATCH_SIDES)
                .mapToDouble(step -> 2 * Math.PI * step / HATCH_SIDES)
                .mapToObj(angle -> centre.plus(new Vec3(Math.cos(angle), Math.sin(angle), 0), radius))
                .toList();
        quads.fan(OFF_THE_WALL, ink, centre, rim);
    }
}
