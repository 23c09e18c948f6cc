package squash.sim.practice;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Regulation;
import squash.sim.court.Vec3;
import squash.sim.player.Shot;

/**
 * One ball, or one place to run to.
 *
 * @param shot the one to play
 * @param side where it should finish: -1 for the left, 1 for the right, and 0 for anywhere
 * @param feed a point that the fed ball passes through; null where none is fed
 * @param zones where the ball must first meet the floor, and the front wall; or where the player must stand
 */
public record Exercise(
        Skill skill, Shot shot, int side, @Nullable Vec3 feed, List<Zone> zones) {
    private static final double WALL = Regulation.HALF_WIDTH;
    private static final Zone THE_T = Zone.round(0, 5.7, 0.8);
    private static final List<Zone> PLACES =
            List.of(Zone.round(-1.9, 6.6, 0.7), Zone.round(1.7, 3.4, 0.7), Zone.round(0, 7.6, 0.7));

    /** A fed ball is this high just before it lands. */
    private static final double LOW = 0.3;

    /** The lesson's zones are wide, and its sides take turns. {@code done} counts the step's tries that are over. */
    static Exercise of(Skill skill, boolean lesson, int done, RandomGenerator random) {
        boolean takesTurns = lesson || skill == Skill.SERVE;
        boolean left = takesTurns ? done % 2 == 0 : random.nextBoolean();
        int side = left ? -1 : 1;
        double across = lesson ? random.nextDouble(-0.6, 0.6) : random.nextDouble(-1.7, 1.7);
        double deeper = lesson ? 0 : random.nextDouble(-0.7, 0.7);
        return switch (skill) {
            case MOVE -> new Exercise(skill, Shot.DRIVE, 0, null, List.of(PLACES.get(done % PLACES.size())));
            case DRIVE -> new Exercise(skill, Shot.DRIVE, 0, new Vec3(side, LOW, 4.6), List.of());
            case TIMING -> new Exercise(skill, Shot.DRIVE, 0, new Vec3(across, LOW, 4.2 + 1.5 * deeper), List.of());
            case KILL ->
                new Exercise(
                        skill, Shot.DRIVE, 0, new Vec3(side, LOW, 2.6), List.of(Zone.band(Regulation.TIN_TOP, 1.5)));
            case AIM ->
                new Exercise(
                        skill,
                        Shot.DRIVE,
                        side,
                        new Vec3(across, LOW, 4.6 + deeper),
                        List.of(lesson ? Zone.floor(side, 0.9, WALL, 3, 9) : Zone.floor(side, 1.6, WALL, 4.6, 8.4)));
            case DROP ->
                new Exercise(
                        skill,
                        Shot.DROP,
                        lesson ? 0 : side,
                        new Vec3(across, LOW, 2.8 + deeper / 2),
                        List.of(lesson ? Zone.floor(1, -WALL, WALL, 0, 2.5) : Zone.floor(side, 1.9, WALL, 0, 1.6)));
            case LOB ->
                new Exercise(
                        skill, Shot.LOB, 0, new Vec3(across, LOW, 3.2), List.of(Zone.floor(1, -WALL, WALL, 6, 9.75)));
            case BOAST ->
                new Exercise(
                        skill,
                        Shot.BOAST,
                        side,
                        new Vec3(-side * (1.2 + Math.abs(across) / 4), LOW, 4.6 + deeper),
                        List.of(lesson ? Zone.floor(side, -0.5, WALL, 0, 4) : Zone.floor(side, 1.6, WALL, 0, 2.2)));
            case VOLLEY ->
                new Exercise(
                        skill,
                        Shot.DRIVE,
                        side,
                        new Vec3(across, 1.9, 5.4),
                        List.of(Zone.floor(side, 1.4, WALL, 4.4, 8)));
            case SERVE -> serve(side, lesson, !lesson && random.nextBoolean());
            case RECOVER -> new Exercise(skill, Shot.DRIVE, 0, new Vec3(1.7 * side, LOW, 5.4), List.of(THE_T));
            case BREATH -> new Exercise(skill, Shot.LOB, 0, new Vec3(side, LOW, 2.8), List.of(THE_T));
        };
    }

    private static Exercise serve(int side, boolean lesson, boolean high) {
        List<Zone> zones = lesson
                ? List.of(Zone.floor(side, 0, WALL, Regulation.SHORT_LINE_BACK, Regulation.LENGTH))
                : List.of(Zone.floor(side, 1.8, WALL, 7.4, 8.8), high ? Zone.band(3.4, 4.4) : Zone.band(2.3, 3.3));
        return new Exercise(Skill.SERVE, high ? Shot.LOB : Shot.DRIVE, side, null, zones);
    }

    /** Whether its zone is for the player, and not for the ball. */
    boolean isAboutStanding() {
        return skill == Skill.MOVE || skill == Skill.RECOVER || skill == Skill.BREATH;
    }

    /** A serve is judged by where it goes alone, since any key serves. */
    boolean accepts(Shot played) {
        return played == shot || skill == Skill.SERVE || skill == Skill.RECOVER;
    }
}
