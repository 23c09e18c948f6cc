package squash.view;

import com.jme3.system.AppSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFW;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Size;
import squash.sim.game.ScreenState;
import squash.sim.player.Intent;
import squash.sim.rules.Setup;
import squash.view.feed.Feed;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/**
 * Measures the window's frame rate at 1280x720 on low, in a cave and in the arcade box, from each viewpoint. Both have
 * four bots and three balls. They take turns in one window, so both meet the same noise.
 *
 * <p>The argument is the number of turns that each gets from each viewpoint. Each turn has another cave.
 */
final class CaveFrameBench extends GameApplication {
    /** The start of a turn builds the court, and is not counted. */
    private static final int SETTLING_FRAMES = 15;

    private static final double TURN_SECONDS = 2;
    private static final double WARM_UP_SECONDS = 6;

    private final Turns feed;
    private final Settings preferences;
    private final int turns;

    /** Shows one court after another. */
    private static final class Turns implements Feed {
        private OfflineFeed current = busy(Setup.cave(0));

        @Override
        public ScreenState state() {
            return current.state();
        }

        @Override
        public CourtTime now() {
            return current.now();
        }

        @Override
        public boolean over() {
            return false;
        }

        @Override
        public void intend(int seat, Intent intent) {}
    }

    private CaveFrameBench(Turns feed, Settings preferences, int turns) {
        super(feed, preferences);
        this.feed = feed;
        this.preferences = preferences;
        this.turns = turns;
    }

    public static void main(String[] args) throws Exception {
        GameWindow.quieten();
        Path file = Files.createTempFile("frame-bench", ".properties");
        Files.writeString(file, "show-keys=off\nquality=low");
        new CaveFrameBench(new Turns(), Settings.load(file, System.err::println), Integer.parseInt(args[0])).runToEnd();
        Files.delete(file);
    }

    private static OfflineFeed busy(Setup setup) {
        var court = new OfflineCourt(setup, 1);
        var bots = IntStream.range(0, 4)
                .mapToObj(number -> court.addBot("Bot " + number, 3))
                .toList();
        IntStream.range(0, 3).forEach(number -> court.addBall());
        court.run(3);
        return new OfflineFeed(court, bots.get(0));
    }

    @Override
    void configure(AppSettings wanted) {
        super.configure(wanted);
        wanted.setVSync(false);
        wanted.setFrameRate(-1);
    }

    @Override
    public void update() {
        Setup.Arcade box = Setup.arcade(6, Size.REGULATION);
        List.of(box, Setup.cave(0)).forEach(setup -> framesASecond(setup, WARM_UP_SECONDS));
        System.out.println("| Camera | Box, frames a second | Cave | Share |\n|---|---|---|---|");
        for (Setting.Viewpoint viewpoint : Setting.Viewpoint.values()) {
            preferences.set(Setting.CAMERA, viewpoint);
            double inBox = 0;
            double inCave = 0;
            for (int seed = 1; seed <= turns; seed++) {
                inBox += framesASecond(box, TURN_SECONDS) / turns;
                inCave += framesASecond(Setup.cave(seed), TURN_SECONDS) / turns;
            }
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f | %.1f | %.0f%% |%n",
                    Setting.CAMERA.writer().apply(viewpoint),
                    inBox,
                    inCave,
                    100 * inCave / inBox);
        }
        stop();
    }

    private double framesASecond(Setup setup, double seconds) {
        feed.current = busy(setup);
        IntStream.range(0, SETTLING_FRAMES).forEach(frame -> frame());
        long start = System.nanoTime();
        int frames = 0;
        while (System.nanoTime() - start < seconds * 1e9) {
            frame();
            frames++;
        }
        return frames * 1e9 / (System.nanoTime() - start);
    }

    private void frame() {
        super.update();
        renderer.postFrame();
        GLFW.glfwSwapBuffers(GLFW.glfwGetCurrentContext());
    }
}
