package squash.view;

import com.jme3.renderer.Camera;
import com.jme3.system.NanoTimer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.ScreenState;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.view.settings.Settings;

/** The real window on a rehearsed court, with both clocks in a script's hands. It opens no socket. */
final class ScriptedWindow extends GameApplication {
    static final double TICK_SECONDS = 1.0 / 60;

    /** What to film. It runs on the render thread. */
    interface Script {
        void run(ScriptedWindow studio) throws IOException;
    }

    final OfflineCourt court;
    private final Script script;

    /** Its time moves only when the court is run. */
    private static final class Stepped extends OfflineFeed {
        Stepped(OfflineCourt court, Id me) {
            super(court, me);
        }

        @Override
        public ScreenState state() {
            Snapshot all = snapshot();
            return new Snapshot(
                    "Centre Court", all.rules(), all.board(), all.balls(), all.players(), all.locals(), all.link());
        }

        @Override
        public void intend(int seat, Intent intent) {}
    }

    private ScriptedWindow(OfflineCourt court, Id me, Settings settings, Script script) {
        super(new Stepped(court, me), settings);
        this.court = court;
        this.script = script;
        setTimer(new NanoTimer() {
            @Override
            public float getTimePerFrame() {
                return (float) TICK_SECONDS;
            }
        });
    }

    /** {@code me} is null for a watcher, and {@code settings} is the text of a settings file. */
    static void film(OfflineCourt court, Id me, String settings, Script script) throws IOException, WindowFailure {
        GameWindow.quieten();
        Path file = Files.createTempDirectory("studio").resolve("settings.properties");
        Files.writeString(file, settings);
        new ScriptedWindow(court, me, Settings.load(file, System.err::println), script).runToEnd();
    }

    @Override
    public void update() {
        try {
            script.run(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        stop();
    }

    /** Plays on for this long, and draws nothing. */
    void skip(double seconds) {
        for (long tick = Math.round(seconds / TICK_SECONDS); tick > 0; tick--) {
            court.run(TICK_SECONDS);
            stateManager.update((float) TICK_SECONDS);
        }
    }

    void skipUntil(BooleanSupplier condition) {
        CourtTime limit = court.now().plus(3600);
        while (!condition.getAsBoolean()) {
            if (court.now().isAfter(limit)) {
                throw new IllegalStateException("an hour of play did not bring the picture");
            }
            skip(TICK_SECONDS);
        }
    }

    /** Draws the court as it is now. */
    BufferedImage picture() {
        super.update();
        Camera window = guiViewPort.getCamera();
        return Screenshots.read(window.getWidth(), window.getHeight());
    }
}
