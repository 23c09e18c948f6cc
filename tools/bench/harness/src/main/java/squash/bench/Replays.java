package squash.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** How soon the window shows a capture, and a place in it. */
final class Replays {
    private static final int STARTS = 3;
    private static final int JUMPS = 10;
    private static final int BAR_LEFT = 500;
    private static final int BAR_RIGHT = 820;
    private static final int BAR_Y = 686;

    private Replays() {}

    static void firstFrame() throws IOException, InterruptedException {
        var screen = new Screen();
        for (Edition edition : Edition.ready()) {
            List<Sample> seconds = List.of(new Sample(), new Sample());
            for (int start = 0; start < 2 * STARTS; start++) {
                List<String> replay = edition.command("replay", Recording.of(Recording.MINUTES.get(start % 2)));
                seconds.get(start % 2).add(Windows.secondsTo(screen, replay, () -> Windows.showsTheFloor(screen)));
            }
            Table.goal(
                    "`replay` of " + Recording.MINUTES + " minutes, from " + edition + ", to the first frame, s",
                    seconds,
                    "the same, within 10%",
                    seconds.get(1).median() <= 1.1 * seconds.get(0).median());
        }
        screen.close();
    }

    /** From a click on the bar of a paused replay, until the court changes. */
    static void jumps() throws IOException, InterruptedException {
        var screen = new Screen();
        Guest mouse = screen.beside(List.of("xdotool", "-"));
        var random = new SplittableRandom(1);
        for (int minutes : Recording.MINUTES) {
            Guest replay = screen.show(Edition.SCRIPT.command("replay", Recording.of(minutes)));
            screen.await(() -> Windows.showsTheFloor(screen));
            mouse.tell("search --name ^LAN.Squash$ windowfocus");
            mouse.tell("key space");
            while (replay.hasThread("index")) {
                TimeUnit.MILLISECONDS.sleep(100);
            }
            double indexed = (System.nanoTime() - replay.await("began")) / 1e9;
            var seconds = new Sample();
            for (int jump = 0; jump < JUMPS; jump++) {
                mouse.tell("mousemove " + random.nextInt(BAR_LEFT, BAR_RIGHT) + " " + BAR_Y);
                int[] before = awaitStillness(screen);
                long clicked = System.nanoTime();
                mouse.tell("click --delay 0 1");
                seconds.add((screen.await(() -> !Arrays.equals(Windows.look(screen), before)) - clicked) / 1e9);
            }
            Table.goal(
                    "a jump in " + minutes + " minutes, whose bar is whole after " + Sample.figure(indexed) + " s, s",
                    seconds,
                    "within 0.3",
                    seconds.percentile(100) <= 0.3);
            replay.stop();
        }
        screen.close();
    }

    private static int[] awaitStillness(Screen screen) throws InterruptedException {
        int[] before = Windows.look(screen);
        TimeUnit.MILLISECONDS.sleep(500);
        return Arrays.equals(Windows.look(screen), before) ? before : awaitStillness(screen);
    }
}
