package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.console.Terminal;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.Wishes;
import squash.sim.practice.Drill;
import squash.sim.practice.Exercise;
import squash.view.settings.Settings;

class DrillFeedTest {
    private static final double FRAME_SECONDS = 0.04;

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private double seconds;

    @Test
    void theLessonCountsAsTakenOnceItIsShownAndADrillDoesNot() {
        DrillFeed feed = open(Drill.DRIVES);
        feed.state();
        assertThat(stored().get(PracticeSettings.LESSON_TAKEN)).isFalse();

        feed.start(Drill.LESSON.ordinal());
        feed.state();
        assertThat(stored().get(PracticeSettings.LESSON_TAKEN)).isTrue();
    }

    @Test
    void aPersonalBestIsStoredAndOutlastsAWorseRun() {
        int best = finish(open(Drill.DRIVES), /* swinging= */ true);
        assertThat(best).isPositive();
        assertThat(stored().get(PracticeSettings.best(Drill.DRIVES))).isEqualTo(best);

        assertThat(finish(open(Drill.DRIVES), /* swinging= */ false)).isZero();
        assertThat(stored().get(PracticeSettings.best(Drill.DRIVES))).isEqualTo(best);
        assertThat(stored().get(PracticeSettings.best(Drill.DROPS))).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8)).contains("Drives: 0 out of 20. Your best is " + best);
    }

    /** Returns the score. */
    private int finish(DrillFeed feed, boolean swinging) {
        for (double end = seconds + 600; seconds < end; seconds += FRAME_SECONDS) {
            var view = (Snapshot) feed.state();
            var coaching = feed.coaching().orElseThrow();
            if (coaching.progress().isOver()) {
                return coaching.progress().score();
            }
            Exercise exercise = coaching.exercise();
            boolean isUp = view.rallies().stream()
                    .anyMatch(rally -> rally.stroke().number() == 0
                            && !rally.opening().at().isAfter(feed.now()));
            feed.intend(
                    0,
                    swinging && isUp && exercise != null
                            ? new Intent(
                                    new Vec3(exercise.side(), 0, 0),
                                    exercise.shot(),
                                    Aim.STRAIGHT,
                                    true,
                                    Wishes.NONE,
                                    LetRequest.NO)
                            : new Intent(Vec3.ZERO, null, Aim.STRAIGHT, true, Wishes.READY, LetRequest.NO));
        }
        throw new AssertionError("the drill never ended");
    }

    private DrillFeed open(Drill drill) {
        var output = new DrillFeed.Output(new Terminal(out, out), false);
        var player = new Plan.Guest(Part.PERSON, "Ann", null, Racket.REAL_CM, 1, Plan.Updates.CHANGE);
        return new DrillFeed(drill, stored(), player, 1, output, () -> seconds);
    }

    private Settings stored() {
        return Settings.load(folder.resolve("settings"), line -> {
            throw new AssertionError(line);
        });
    }
}
