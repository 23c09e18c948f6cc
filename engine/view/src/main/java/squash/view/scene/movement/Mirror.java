package squash.view.scene.movement;

import squash.sim.court.Look;
import squash.sim.court.Vec3;

/**
 * Between the court and the space in which an athlete is posed. Every pose is a right-hander's, so a left-hander is
 * posed in the court's mirror image. The same mirror leads there and back.
 */
enum Mirror {
    NONE,
    LEFT_TO_RIGHT;

    static Mirror of(Look.Hand hand) {
        return hand == Look.Hand.LEFT ? LEFT_TO_RIGHT : NONE;
    }

    /** A place, or a direction. */
    Vec3 flip(Vec3 point) {
        return this == NONE ? point : new Vec3(-point.x(), point.y(), point.z());
    }

    VisibleStroke flip(VisibleStroke play) {
        return new VisibleStroke(
                play.at(), flip(play.ball()), flip(play.stance()), flip(play.way()), play.power(), play.struck());
    }
}
