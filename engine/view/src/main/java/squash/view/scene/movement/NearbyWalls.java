package squash.view.scene.movement;

import java.util.ArrayList;
import java.util.List;
import squash.sim.court.Court;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/** The surfaces that no part of an athlete may pass through. */
record NearbyWalls(List<Wall> surfaces) {
    /** The plane of one, with a point on it. */
    record Wall(Vec3 corner, Vec3 normal) {
        double distanceTo(Vec3 point) {
            return point.minus(corner).dot(normal);
        }
    }

    /** Those of the court that someone here could touch, as the mirror shows them. */
    static NearbyWalls near(Court court, Vec3 place, double metres, Mirror mirror) {
        var near = new ArrayList<Wall>();
        for (Surface surface : court.surfaces()) {
            if (surface.distanceTo(place) < metres) {
                near.add(new Wall(mirror.flip(surface.corner()), mirror.flip(surface.normal())));
            }
        }
        return new NearbyWalls(near);
    }

    /** The least move that leaves this much room round the point. */
    Vec3 push(Vec3 point, double room) {
        Vec3 push = Vec3.ZERO;
        for (Wall surface : surfaces) {
            double lacking = room - surface.distanceTo(point);
            push = lacking > 0 ? push.plus(surface.normal(), lacking) : push;
        }
        return push;
    }

    Vec3 inside(Vec3 point, double room) {
        return point.plus(push(point, room));
    }
}
