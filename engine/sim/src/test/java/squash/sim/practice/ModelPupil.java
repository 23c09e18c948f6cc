package squash.sim.practice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import squash.sim.bot.CueFollower;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Motion;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;

/**
 * A model of someone who does as the coach says. They see the screen 350 ms late, and have the direction keys, the
 * shot keys and the assist. {@code habit} changes what they then do.
 */
final class ModelPupil {
    private static final double REACTION_SECONDS = 0.35;
    private static final double USUAL_TIMING_SECONDS = 0.05;
    private static final double GLANCE_SECONDS = 0.04;
    private static final Vec3 THE_T = new Vec3(0, 0, 5.7);

    final DrillCourt court;
    final List<DrillProgress> finished = new ArrayList<>();
    final List<ExerciseResult> outcomes = new ArrayList<>();
    private final Deque<Glance> seen = new ArrayDeque<>();
    private final UnaryOperator<Intent> habit;
    private final CueFollower timing;

    private record Glance(Intent keys, CourtTime cue) {}

    ModelPupil(Drill drill, Setup.Bounce bounce, long seed, UnaryOperator<Intent> habit) {
        this(drill, bounce, seed, habit, USUAL_TIMING_SECONDS);
    }

    /** They let go with a standard error of {@code timingSeconds}. */
    ModelPupil(Drill drill, Setup.Bounce bounce, long seed, UnaryOperator<Intent> habit, double timingSeconds) {
        this.habit = habit;
        timing = new CueFollower(() -> timingSeconds, new SplittableRandom(seed));
        court = new DrillCourt(
                drill, bounce, new DrillCourt.Pupil("Ann", Colour.BLUE, Look.of("Ann"), 0), seed, finished::add);
    }

    /** Until the run is over, for that long at most. */
    DrillProgress practise(double seconds) {
        CourtTime end = court.now().plus(seconds);
        int runs = finished.size();
        while (finished.size() == runs && court.now().isBefore(end)) {
            seen.add(new Glance(
                    habit.apply(respond()), court.snapshot().locals().get(0).cue()));
            if (seen.size() > REACTION_SECONDS / GLANCE_SECONDS) {
                Glance glance = seen.remove();
                court.intend(timing.timed(glance.keys(), glance.cue(), court.now()));
            }
            ExerciseResult before = court.coaching().outcome();
            court.runTo(court.now().plus(GLANCE_SECONDS));
            if (before == null && court.coaching().outcome() != null) {
                outcomes.add(court.coaching().outcome());
            }
        }
        return court.coaching().progress();
    }

    private Intent respond() {
        Snapshot view = court.snapshot();
        Exercise exercise = court.coaching().exercise();
        if (exercise == null) {
            return new Intent(Vec3.ZERO, null, Aim.STRAIGHT, true, Wishes.READY, LetRequest.NO);
        }
        boolean isUp = view.rallies().stream()
                .anyMatch(rally ->
                        rally.stroke().number() == 0 && !rally.opening().at().isAfter(court.now()));
        if (isUp) {
            return new Intent(
                    new Vec3(exercise.side(), 0, exercise.skill() == Skill.KILL ? -1 : 0),
                    exercise.shot(),
                    Aim.STRAIGHT,
                    true,
                    Wishes.NONE,
                    LetRequest.NO);
        }
        Vec3 goal = exercise.isAboutStanding() ? exercise.zones().get(0).centre() : THE_T;
        Motion motion = view.players().get(0).motion();
        // They allow for their own slowness, as anyone who steers does.
        Vec3 way = goal.minus(motion.positionAt(court.now()).plus(motion.velocityAt(court.now()), 0.5));
        return new Intent(
                new Vec3(key(way.x()), 0, key(way.z())).unit(), null, Aim.STRAIGHT, true, Wishes.NONE, LetRequest.NO);
    }

    private static double key(double metres) {
        return Math.abs(metres) < 0.6 ? 0 : Math.signum(metres);
    }
}
