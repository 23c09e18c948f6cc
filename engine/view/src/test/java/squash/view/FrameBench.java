package squash.view;

import com.jme3.app.state.AppStateManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Quad;
import com.jme3.system.AppSettings;
import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Id;
import squash.sim.court.Rebound;
import squash.sim.court.Regulation;
import squash.sim.court.Size;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.game.ScreenState;
import squash.sim.player.Intent;
import squash.sim.rules.Setup;
import squash.view.settings.Settings;

/**
 * Measures the window at 1280x720 on a match between two bots: the game's own work in a frame, its memory, and its
 * frame rate beside a bare scene of five lit walls. The two take turns in one window, so both meet the same noise.
 *
 * <p>Arguments: the seconds to measure (60), the quality (low), and the scene: match, as one of its players sees it;
 * watch, the same with the director; or crowd, 16 players and 4 balls in arcade.
 */
final class FrameBench extends GameApplication {
    private static final double WARM_UP_SECONDS = 30;
    private static final double TURN_SECONDS = 0.5;
    private static final int MEMORY_READINGS = 4;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Metered feed;
    private final double seconds;
    private final Tally game = new Tally();
    private final Tally bare = new Tally();
    private final double[] workMillis = new double[1 << 18];
    private final List<String> memory = new ArrayList<>();
    private ViewPort bareView;
    private double clock;
    private long cpuNanos;
    private boolean bareTurn;

    private static final class Tally {
        int frames;
        double seconds;
        long cpuNanos;
    }

    /** Keeps the bots' thinking, which a real game does on another thread, out of the frame's account. */
    private static final class Metered extends OfflineFeed {
        long nanos;
        long elapsedNanos;

        Metered(OfflineCourt court, Id me) {
            super(court, me);
        }

        static Metered of(String scene) {
            boolean crowd = scene.equals("crowd");
            var court = new OfflineCourt(
                    crowd ? Setup.arcade(6, Size.REGULATION) : Setup.match(11, 2, Setup.Bounce.LIVELY), 1);
            Id first = court.addBot("Ann", 4);
            IntStream.range(1, crowd ? 16 : 2).forEach(number -> court.addBot("Bot " + number, 4));
            IntStream.range(0, crowd ? 4 : 1).forEach(number -> court.addBall());
            return new Metered(court, scene.equals("watch") ? null : first);
        }

        @Override
        public ScreenState state() {
            long start = THREADS.getCurrentThreadCpuTime();
            long began = System.nanoTime();
            ScreenState outlook = super.state();
            elapsedNanos = System.nanoTime() - began;
            nanos = THREADS.getCurrentThreadCpuTime() - start;
            return outlook;
        }

        @Override
        public void intend(int seat, Intent intent) {}
    }

    private FrameBench(Metered feed, Settings preferences, double seconds) {
        super(feed, preferences);
        this.feed = feed;
        this.seconds = seconds;
        clock = -Math.min(WARM_UP_SECONDS, seconds);
        stateManager = new AppStateManager(this) {
            @Override
            public void update(float frameSeconds) {
                frame(frameSeconds, () -> super.update(frameSeconds));
            }

            @Override
            public void render(RenderManager renderManager) {
                if (!bareTurn) {
                    super.render(renderManager);
                }
            }
        };
    }

    public static void main(String[] args) throws Exception {
        GameWindow.quieten();
        Settings settings = settings(args.length > 1 ? args[1] : "low");
        var feed = Metered.of(args.length > 2 ? args[2] : "match");
        var bench = new FrameBench(feed, settings, args.length > 0 ? Double.parseDouble(args[0]) : 60);
        bench.runToEnd();
        bench.report();
    }

    static Settings settings(String quality) throws IOException {
        Path file = Files.createTempFile("frame-bench", ".properties");
        Files.writeString(file, "show-keys=off\nquality=" + quality);
        var settings = Settings.load(file, System.err::println);
        Files.delete(file);
        return settings;
    }

    @Override
    void configure(AppSettings wanted) {
        super.configure(wanted);
        wanted.setVSync(false);
        wanted.setFrameRate(-1);
    }

    @Override
    void open(long window) {
        super.open(window);
        var walls = new Node();
        var lit = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        for (Surface surface :
                Regulation.surfaces(Rebound.mirror(1), Size.REGULATION).subList(0, 5)) {
            walls.attachChild(wall(surface, lit));
        }
        walls.addLight(new AmbientLight(ColorRGBA.DarkGray));
        walls.addLight(new PointLight(new Vector3f(0, 4, 5)));
        walls.updateGeometricState();
        bareView = renderManager.createPreView("Bare", cam);
        bareView.setClearFlags(true, true, true);
        bareView.attachScene(walls);
    }

    private static Geometry wall(Surface surface, Material lit) {
        Vector3f a = vector(surface.edgeA());
        Vector3f b = vector(surface.edgeB());
        boolean facesIn = a.cross(b).dot(vector(surface.normal())) > 0;
        Vector3f x = facesIn ? a : b;
        Vector3f y = facesIn ? b : a;
        var wall = new Geometry("Wall", new Quad(x.length(), y.length()));
        wall.setMaterial(lit);
        wall.setLocalTranslation(vector(surface.corner()));
        wall.getLocalRotation().fromAxes(x.normalize(), y.normalize(), vector(surface.normal()));
        return wall;
    }

    private static Vector3f vector(Vec3 v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }

    private void frame(double lastSeconds, Runnable gameWork) {
        Tally last = bareTurn ? bare : game;
        long cpuNow = processCpuNanos();
        if (clock >= 0) {
            last.cpuNanos += cpuNow - cpuNanos - (bareTurn ? 0 : feed.nanos);
            last.frames++;
            last.seconds += lastSeconds - (bareTurn ? 0 : feed.elapsedNanos / 1e9);
        }
        cpuNanos = cpuNow;
        clock += lastSeconds;
        if (clock >= seconds * memory.size() / (MEMORY_READINGS - 1)) {
            readMemory();
            cpuNanos = processCpuNanos();
            timer.update(); // the collection is not a frame's time
        }
        bareTurn = Math.floorMod((long) Math.floor(clock / TURN_SECONDS), 2) == 1 && clock > -2;
        // The game's views that are drawn off screen turn themselves on again.
        renderManager.getPreViews().forEach(view -> view.setEnabled(bareTurn && view == bareView));
        renderManager.getMainViews().forEach(view -> view.setEnabled(!bareTurn));
        guiViewPort.setEnabled(!bareTurn);
        if (!bareTurn) {
            long start = THREADS.getCurrentThreadCpuTime();
            gameWork.run();
            workMillis[game.frames % workMillis.length] =
                    (THREADS.getCurrentThreadCpuTime() - start - feed.nanos) / 1e6;
        }
        if (memory.size() == MEMORY_READINGS) {
            stop();
        }
    }

    private static long processCpuNanos() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
    }

    private void readMemory() {
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        long direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
        memory.add(String.format(Locale.ROOT, "%.1f+%.1f", heap / 1e6, direct / 1e6));
    }

    private void report() {
        double[] work = Arrays.stream(workMillis).limit(game.frames).sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "frames a second: game %.1f, five lit walls %.1f%n"
                        + "ms of CPU a frame, on all threads: game %.1f, walls %.1f%n",
                game.frames / game.seconds,
                bare.frames / bare.seconds,
                game.cpuNanos / 1e6 / game.frames,
                bare.cpuNanos / 1e6 / bare.frames);
        System.out.printf(
                Locale.ROOT,
                "own work, ms of CPU a frame: mean %.2f, median %.2f, 99th percentile %.2f (%d frames)%n",
                Arrays.stream(work).average().orElseThrow(),
                work[work.length / 2],
                work[work.length * 99 / 100],
                work.length);
        System.out.println("MB live in heap+buffers, from start to end: " + String.join(", ", memory));
    }
}
