package squash.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.FileInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import squash.assets.Sound;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.game.LocalPlayer;
import squash.sim.game.ScreenState;
import squash.sim.player.Aim;
import squash.sim.player.Shot;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Why;
import squash.view.feed.Feed;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** The real window under Xvfb, worked with real key and mouse events. */
@ExtendWith(OnScreen.class)
@Tag("full")
class WindowTest {
    private static final Setup.Match MATCH = Setup.match(11, 2, Setup.Bounce.LIVELY);
    private static final int CUE_GOLD = 0xFFD23F;
    private static final double YELLOW = 53;
    private static final double RED = 357;
    private static final double BLUE = 221;

    @Test
    void aRallyIsPlayedWithTheKeysAndDrawnWhereTheSnapshotSays(@TempDir Path home) throws Exception {
        var ann = new WindowDriver(MATCH);
        ann.court.run(0.5);
        Vec3 start = feet(ann, 0);
        ann.press(
                "keydown w keydown Left",
                intent -> intent.direction().x() < 0 && intent.direction().z() < 0);
        ann.court.run(0.5);
        assertThat(feet(ann, 0).x()).isLessThan(start.x() - 0.3);
        assertThat(feet(ann, 0).z()).isLessThan(start.z() - 0.3);

        ann.press("keyup w keyup Left key Return keydown space", intent -> intent.shot() == Shot.DRIVE);
        var strokes = new ArrayList<Stroke>();
        ann.court.onStrike(rally -> strokes.add(rally.stroke()));
        for (int stroke = 2; stroke <= 4; stroke++) {
            int wanted = stroke;
            strokes.clear();
            BooleanSupplier annReturns =
                    () -> strokes.stream().anyMatch(hit -> hit.by().equals(ann.me) && hit.number() >= wanted);
            assertThat(ann.court.runUntil(annReturns, 120))
                    .as("Ann plays stroke %d or later", stroke)
                    .isTrue();
            assertThat(ann.court.board().phase()).isEqualTo(Board.Phase.PLAY);
            checkThePicture(ann);
        }

        ann.press("keyup space windowsize WINDOW 900 640", intent -> intent.shot() == null);
        ann.await("the new size", () -> Math.round(ann.pixelOf(Vec3.ZERO).getX()) == 450);
        checkThePicture(ann);
        ann.end();
    }

    @Test
    void theRingShutsOnTheBallFromEveryCameraAndLettingGoSwings(@TempDir Path home) throws Exception {
        var ann = new WindowDriver(MATCH);
        Supplier<LocalPlayer> own = () -> ann.court.snapshot(ann.me).locals().get(0);
        ann.press("key Return keydown space", intent -> intent.shot() == Shot.DRIVE);
        BooleanSupplier nearlyDue = () -> own.get().cue() != null
                && ann.court.board().phase() == Board.Phase.PLAY
                && own.get().cue().secondsSince(ann.court.now()) < 0.1;
        assertThat(ann.court.runUntil(nearlyDue, 120)).isTrue();
        assertThat(WindowDriver.pixelsOf(ann.screenshot(), CUE_GOLD))
                .as("before the cue")
                .isLessThan(1000);
        ann.court.runTo(own.get().cue().plus(0.001));

        for (Setting.Viewpoint viewpoint : Setting.Viewpoint.values()) {
            ann.await(viewpoint.name(), () -> Settings.load(System.err::println).get(Setting.CAMERA) == viewpoint);
            assertThat(WindowDriver.pixelsOf(ann.screenshot(), CUE_GOLD))
                    .as(viewpoint.name())
                    .isGreaterThan(1000);
            ann.xdotool("key", "v");
        }
        ann.press("keyup space", intent -> intent.shot() == null && intent.letGoAt() != null);
        ann.court.run(0.5);

        assertThat(own.get().feel().swing().release().isHeld()).isFalse();

        ann.end();
    }

    @Test
    void aMouseThatIsHeldLowServesNoFault(@TempDir Path home) throws Exception {
        var ann = new WindowDriver(MATCH);
        Point2D tin = ann.pixelOf(new Vec3(1, 0.3, 0));
        ann.press(
                "key Return mousemove --window WINDOW 600 300 mousemove --window WINDOW %d %d mousedown 1"
                        .formatted((int) tin.getX(), (int) tin.getY()),
                intent -> intent.shot() == Shot.DRIVE && intent.aim() instanceof Aim.Spot spot && spot.y() < 0.4);
        var serves = new ArrayList<Why>();
        ann.court.onStrike(rally -> {
            if (rally.opening().start() instanceof Start.Serve
                    && rally.stroke().number() == 1
                    && rally.stroke().by().equals(ann.me)) {
                serves.add(ann.court
                        .snapshot()
                        .rules()
                        .verdict(rally)
                        .orElseThrow()
                        .why());
            }
        });

        assertThat(ann.court.runUntil(() -> serves.size() == 4, 900)).isTrue();

        assertThat(serves).containsOnly(Why.NOT_UP);
        ann.end();
    }

    @Test
    void aServeIsHeardFromItsSideUnlessMuted(@TempDir Path home) throws Exception {
        var ann = new WindowDriver(MATCH);
        var recording = new SoundRecording(home.resolve(OnScreen.RECORDING));
        ann.press("key Return keydown space", intent -> intent.shot() == Shot.DRIVE);
        serve(ann);
        ann.await("a second of sound", recording.growsBy(1));
        assertThat(recording.firstSound()).as("a sound").isPresent();
        int hit = recording.firstSound().getAsInt();
        assertThat(hit).as("silence before it").isGreaterThan(4410);
        assertThat(recording.mostLike(hit)).isEqualTo(Sound.RACKET);
        assertThat(recording.loudness(hit, 1)).as("the right channel").isGreaterThan(1.2 * recording.loudness(hit, 0));

        ann.press("key m keyup space keydown k", intent -> intent.shot() == Shot.LOB);
        int mutedAt = recording.length();
        ann.court.runUntil(() -> ann.court.board().callCount() > 0, 120);
        serve(ann);
        ann.await("a second of sound", recording.growsBy(1));
        assertThat(recording.firstSoundAfter(mutedAt)).isEmpty();
        ann.end();
    }

    @Test
    void soundComesBackAfterItsDeviceIsUnplugged(@TempDir Path home) throws Exception {
        // OpenAL takes a pipe that has lost its reader for an unplugged device. Opened anew, the path is a plain file.
        Path device = home.resolve(OnScreen.RECORDING);
        assertThat(new ProcessBuilder("mkfifo", device.toString()).start().waitFor())
                .isZero();
        var unplugging = new FutureTask<>(() -> {
            try (var headphones = new FileInputStream(device.toFile())) {
                Files.delete(device);
                return headphones.read();
            }
        });
        new Thread(unplugging).start();
        var ann = new WindowDriver(MATCH);
        assertThat(unplugging.get()).as("the first byte played").isNotNegative();

        var recording = new SoundRecording(device);
        ann.await("the next device", () -> recording.length() > 0);
        ann.press("key Return keydown space", intent -> intent.shot() == Shot.DRIVE);
        serve(ann);
        ann.await("a second of sound", recording.growsBy(1));
        assertThat(recording.mostLike(recording.firstSound().orElseThrow())).isEqualTo(Sound.RACKET);
        ann.end();
    }

    @Test
    void theWindowSurvivesBeingMinimisedAtEitherQuality(@TempDir Path home) throws Exception {
        for (var quality : List.of(Setting.Quality.HIGH, Setting.Quality.LOW)) {
            Settings.load(System.err::println).set(Setting.QUALITY, quality);
            var ann = new WindowDriver(MATCH);
            Point2D halfCourtLine = ann.pixelOf(new Vec3(0, 0, 9));

            ann.reshape(0, 0);
            ann.reshape(1280, 0);
            assertThat(ann.pixelOf(new Vec3(0, 0, 9))).isEqualTo(halfCourtLine);
            ann.reshape(1280, 720);

            assertThat(WindowDriver.share(ann.screenshot(), halfCourtLine, 1, 352))
                    .isGreaterThan(0.6);
            ann.end();
        }
    }

    @Test
    void theMouseAimsAndTheMenuRebindsAKeyAndLeaves(@TempDir Path home) throws Exception {
        var ann = new WindowDriver(MATCH);
        Point2D target = ann.pixelOf(new Vec3(-2, 3, 0));
        String point = "mousemove --window WINDOW 600 300 mousemove --window WINDOW %d %d"
                .formatted((int) target.getX(), (int) target.getY());
        ann.press(
                point + " mousedown 3",
                intent -> intent.shot() == Shot.DROP
                        && intent.aim() instanceof Aim.Spot spot
                        && Math.hypot(spot.x() + 2, spot.y() - 3) < 0.05);
        assertThat(WindowDriver.share(ann.screenshot(), target, 16, 157))
                .as("the crosshair")
                .isGreaterThan(0.05);

        ann.press("mouseup 3 key Escape", intent -> intent.wishes().pauses());
        ann.press("key Down Return Return Down Down Down Down Return g Escape Escape Escape", intent -> !intent.wishes()
                .pauses());
        ann.press("keydown g", intent -> intent.shot() == Shot.DRIVE);
        assertThat(home.resolve("lan-squash/settings.properties")).content().contains("key.drive=G, Left Click, Pad A");

        ann.xdotool("keyup", "g", "key", "Escape", "Up", "Return");
        ann.awaitEnd();
    }

    @Test
    void f12SavesThePictureAndIAsksASoloCourtToWait(@TempDir Path home) throws Exception {
        var ann = new WindowDriver(MATCH);
        ann.press("key Return keydown space", intent -> intent.shot() == Shot.DRIVE);
        serve(ann);
        ann.press("key F12 key i", intent -> intent.wishes().pauses());
        Point2D halfCourtLine = ann.pixelOf(new Vec3(0, 0, 9));

        Path file = home.resolve("lan-squash/squash-001.png");
        ann.await(
                "the screenshot",
                () -> Files.exists(file)
                        && Thread.getAllStackTraces().keySet().stream()
                                .noneMatch(thread -> thread.getName().equals("screenshot")));
        assertThat(WindowDriver.share(ImageIO.read(file.toFile()), halfCourtLine, 1, 352))
                .isGreaterThan(0.6);
        ann.end();
    }

    @Test
    void aFailureInAFrameComesOutAsOneLine(@TempDir Path home) {
        Feed broken = new OfflineFeed(new OfflineCourt(MATCH, 1), null) {
            @Override
            public ScreenState state() {
                throw new IllegalStateException("a broken\nfeed");
            }
        };
        assertThatThrownBy(() -> GameWindow.open(broken, System.err::println))
                .isInstanceOf(WindowFailure.class)
                .hasMessage("the window failed (java.lang.IllegalStateException: a broken feed)");
    }

    /** Shows the instant before the next serve, and then the serve. */
    private static void serve(WindowDriver ann) throws Exception {
        BooleanSupplier held = () -> ann.court.snapshot().rallies().stream().anyMatch(Rally::awaitsServe);
        assertThat(ann.court.runUntil(held, 60)).isTrue();
        while (held.getAsBoolean()) {
            ann.look();
            ann.court.runUntil(() -> !held.getAsBoolean(), 0.8);
        }
        ann.look();
    }

    /** Plays on to an instant when nothing hides anything else, and finds each thing in the picture. */
    private static void checkThePicture(WindowDriver ann) throws Exception {
        BooleanSupplier apart = () -> ann.court.snapshot().rallies().stream()
                        .anyMatch(rally -> rally.stroke().number() > 0)
                && ball(ann).z() < 1.5
                && ball(ann).y() > 1.8
                && Math.min(feet(ann, 0).z(), feet(ann, 1).z()) > 4.5
                && Math.abs(feet(ann, 0).x() - feet(ann, 1).x()) > 1.2;
        assertThat(ann.court.runUntil(apart, 300)).isTrue();
        BufferedImage picture = ann.screenshot();
        assertThat(WindowDriver.share(picture, ann.pixelOf(ball(ann)), 2, YELLOW))
                .as("the ball")
                .isGreaterThan(0.6);
        assertThat(WindowDriver.share(picture, ann.pixelOf(ball(ann)), 20, YELLOW))
                .as("round the ball")
                .isLessThan(0.3);
        double[] kits = {RED, BLUE};
        for (int player = 0; player < 2; player++) {
            Point2D chest = ann.pixelOf(feet(ann, player).plus(Vec3.UP, 1.1));
            assertThat(WindowDriver.share(picture, chest, 20, kits[player]))
                    .as("player %d's shirt", player)
                    .isGreaterThan(0.12);
            assertThat(WindowDriver.share(picture, chest, 20, kits[1 - player]))
                    .as("the other shirt there")
                    .isLessThan(0.1);
        }
        Point2D halfCourtLine = ann.pixelOf(new Vec3(0, 0, 9));
        assertThat(WindowDriver.share(picture, halfCourtLine, 1, 352))
                .as("the half-court line")
                .isGreaterThan(0.6);
    }

    private static Vec3 ball(WindowDriver ann) {
        return ann.court.snapshot().balls().get(0).rally().positionAt(ann.court.now());
    }

    private static Vec3 feet(WindowDriver ann, int player) {
        return ann.court.snapshot().players().get(player).motion().positionAt(ann.court.now());
    }
}
