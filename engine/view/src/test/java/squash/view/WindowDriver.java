package squash.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.ScreenState;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.sim.rules.Setup;
import squash.view.feed.Feed;
import squash.view.settings.Settings;

/** A person at the real window, on a court whose time moves only when the test moves it. */
final class WindowDriver implements Feed {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(90);

    final OfflineCourt court;
    final Id me;
    private final GameApplication game;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final AtomicInteger frames = new AtomicInteger();
    private final String window;
    private volatile Shown shown;
    private Shown drawn;
    private volatile Intent intent = Intent.IDLE;
    private volatile boolean over;

    private record Shown(Snapshot court, CourtTime at) {}

    WindowDriver(Setup setup) throws Exception {
        court = new OfflineCourt(setup, 1);
        court.addBall();
        me = court.addPerson("Ann");
        court.addBot("Bob", 1);
        court.runUntil(() -> court.board().seatOf(me).isPresent(), 1);
        show();
        GameWindow.quieten();
        game = new GameApplication(this, Settings.load(System.err::println));
        new Thread(() -> {
                    try {
                        game.runToEnd();
                        ended.complete(null);
                    } catch (WindowFailure e) {
                        ended.completeExceptionally(e);
                    }
                })
                .start();
        awaitFrames(2);
        window = tool("xdotool", "search", "--sync", "--name", "^LAN Squash$").strip();
        xdotool("windowfocus", "--sync", window);
    }

    @Override
    public ScreenState state() {
        frames.incrementAndGet();
        drawn = shown;
        return drawn.court;
    }

    @Override
    public CourtTime now() {
        return drawn.at;
    }

    @Override
    public boolean over() {
        return over;
    }

    @Override
    public void intend(int seat, Intent latest) {
        intent = latest;
    }

    /** Sends real events, waits until the window has made that of them, and hands its intent to the court. */
    void press(String events, Predicate<Intent> effect) throws Exception {
        xdotool(events.replace("WINDOW", window).split(" "));
        await("the effect of " + events, () -> effect.test(intent));
        court.intend(me, intent);
    }

    /** Puts the court on the screen as it is now. */
    void look() throws Exception {
        show();
        awaitFrames(3);
    }

    BufferedImage screenshot() throws Exception {
        look();
        Path file = Path.of(System.getenv("XDG_CONFIG_HOME"), "screenshot.bmp");
        tool("import", "-silent", "-window", window, "-type", "TrueColor", "BMP3:" + file);
        return ImageIO.read(file.toFile());
    }

    Point2D pixelOf(Vec3 point) {
        return CompletableFuture.supplyAsync(
                        () -> {
                            Vector3f pixel = game.getCamera()
                                    .getScreenCoordinates(
                                            new Vector3f((float) point.x(), (float) point.y(), (float) point.z()));
                            return new Point2D.Double(pixel.x, game.getCamera().getHeight() - pixel.y);
                        },
                        game::enqueue)
                .join();
    }

    /** The share of the pixels within this radius whose colour is strong, and of about this hue in degrees. */
    static double share(BufferedImage picture, Point2D centre, int radius, double hue) {
        IntPredicate matches = rgb -> {
            float[] hsb = Color.RGBtoHSB(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, null);
            return Math.abs(Math.IEEEremainder(360 * hsb[0] - hue, 360)) < 8 && hsb[1] > 0.62 && hsb[2] > 0.4;
        };
        int side = 2 * radius + 1;
        int[] pixels =
                picture.getRGB((int) centre.getX() - radius, (int) centre.getY() - radius, side, side, null, 0, side);
        return (double) IntStream.of(pixels).filter(matches).count() / pixels.length;
    }

    /** How many have just this colour, 0xRRGGBB. */
    static long pixelsOf(BufferedImage picture, int rgb) {
        int width = picture.getWidth();
        return IntStream.of(picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width))
                .filter(pixel -> (pixel & 0xFFFFFF) == rgb)
                .count();
    }

    /** Tells the engine what Windows does when the window is minimised, or put back. X11 has no size of 0. */
    void reshape(int width, int height) throws Exception {
        CompletableFuture.runAsync(() -> game.reshape(width, height), game::enqueue)
                .join();
        awaitFrames(3);
    }

    void end() throws Exception {
        over = true;
        awaitEnd();
    }

    void awaitEnd() throws Exception {
        ended.get(PATIENCE_NANOS, TimeUnit.NANOSECONDS);
    }

    void await(String what, BooleanSupplier condition) throws Exception {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (ended.isCompletedExceptionally()) {
                ended.get();
            }
            assertThat(System.nanoTime() - start).as("waiting for " + what).isLessThan(PATIENCE_NANOS);
            Thread.sleep(5);
        }
    }

    void xdotool(String... args) throws Exception {
        tool(Stream.concat(Stream.of("xdotool"), Stream.of(args)).toArray(String[]::new));
    }

    private void show() {
        shown = new Shown(court.snapshot(me), court.now());
    }

    private void awaitFrames(int more) throws Exception {
        int goal = frames.get() + more;
        await("a frame", () -> frames.get() >= goal);
    }

    private static String tool(String... command) throws Exception {
        Process tool = new ProcessBuilder(command).redirectErrorStream(true).start();
        var said = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(tool.waitFor()).as("%s: %s", List.of(command), said).isZero();
        return said;
    }
}
