package squash.sim.arcade;

import java.util.Arrays;
import java.util.List;
import squash.sim.cave.Cave;
import squash.sim.cave.CaveId;
import squash.sim.court.Court;
import squash.sim.court.Material;
import squash.sim.court.Rebound;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.rules.Setup;

/** The court of an arcade game: a box with some of its sides, or a cave. */
final class ArcadeCourt {
    /** Big enough to meet another ball, and to be aimed at. */
    private static final double COLLIDING_RADIUS_METRES = 0.1;

    private ArcadeCourt() {}

    /** Of a cave, only the floor and the front face are flat. */
    static Court of(Setup setup) {
        CaveId cave = setup.cave();
        List<Surface> surfaces = Arrays.stream(Side.values())
                .limit(cave == null ? setup.walls() : Setup.MIN_WALLS)
                .map(side -> Surface.of(
                        side,
                        setup.size(),
                        Rebound.mirror(energyKept(side)),
                        cave == null ? Material.ARCADE : Material.ROCK,
                        List.of()))
                .toList();
        return new Court(
                setup.size(),
                surfaces,
                0,
                0,
                setup.collide() ? COLLIDING_RADIUS_METRES : Court.BALL_RADIUS_METRES,
                cave == null ? null : Cave.of(cave.seed()));
    }

    static double energyKept(Side side) {
        return switch (side) {
            case FRONT -> 0.9;
            case FLOOR -> 0.8;
            default -> 0.7;
        };
    }
}
