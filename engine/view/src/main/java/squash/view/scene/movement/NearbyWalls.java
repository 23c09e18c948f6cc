package squash.view.scene.movement;

import java.util.ArrayList;
import java.util.List;
import squash.sim.court.Court;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/** The surfaces that no part of an athlete may pass through. */
record NearbyWalls(List<Surface> surfaces) {
    /** Those of the court that someone here could touch. */
    static NearbyWalls near(Court court, Vec3 place, double metres) {
        var near = new ArrayList<Surface>();
        for (Surface surface : court.surfaces()) {
            if (surface.distanceTo(place) < metres) {
                near.add(surface);
            }
        }
        return new NearbyWalls(near);
    }

    /** The least move that leaves this much room round the point. */
    Vec3 push(Vec3 point, double room) {
        Vec3 push = Vec3.ZERO;
        for (Surface surface : surfaces) {
            double lacking = room - surface.distanceTo(point);
            push = lacking > 0 ? push.plus(surface.normal(), lacking) : push;
        }
        return push;
    }

    Vec3 inside(Vec3 point, double room) {
        return point.plus(push(point, room));
    }
}
