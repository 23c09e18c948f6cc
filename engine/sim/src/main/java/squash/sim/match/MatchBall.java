package squash.sim.match;

import squash.sim.court.Court;
import squash.sim.court.Rebound;
import squash.sim.court.Regulation;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

/** How a squash ball, 40 mm and 24 g, flies and bounces. */
final class MatchBall {
    private static final double KILOGRAMS = 0.024;
    private static final double SPHERE_DRAG_COEFFICIENT = 0.47;

    /** In kg/m³. */
    private static final double AIR_DENSITY = 1.2;

    private static final double DRAG = AIR_DENSITY
            * SPHERE_DRAG_COEFFICIENT
            * Math.PI
            * Court.BALL_RADIUS_METRES
            * Court.BALL_RADIUS_METRES
            / (2 * KILOGRAMS);

    private static final double NICK_METRES = 0.025;

    /** At 7 m/s, the speed of the drop test, their restitutions are 0.545 and 0.65. */
    private static final Rebound PRO = new Rebound(0.621, 0.02, 0.65);

    private static final Rebound LIVELY = new Rebound(0.741, 0.02, 0.65);

    private MatchBall() {}

    /** The court, as this ball finds it. */
    static Court court(Setup.Bounce bounce, Size size) {
        Rebound rebound = bounce == Setup.Bounce.PRO ? PRO : LIVELY;
        return new Court(size, Regulation.surfaces(rebound, size), DRAG, NICK_METRES, Court.BALL_RADIUS_METRES, null);
    }
}
