package squash.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import squash.sim.game.Athlete;

/** How soon the windows show things, going by their pixels. */
final class Windows {
    private static final int STARTS = 5;
    private static final int KEYS = 20;
    private static final long BREATH_NANOS = 2_600_000_000L;
    private static final int STRAY_PIXELS = 4;

    private Windows() {}

    /** From the start of {@code squash play}, with no court to join, until the maple floor is on the screen. */
    static void firstFrame() throws IOException, InterruptedException {
        var screen = new Screen();
        var frames =
                new Comparison("`squash play`, from start to the first frame on court, s; the floor is a bare scene");
        for (int repeat = 0; repeat < STARTS; repeat++) {
            frames.of(Contender.SQUASH)
                    .add(secondsTo(screen, Contender.squash(repeat, "play"), () -> showsTheFloor(screen)));
            frames.of(Contender.FLOOR)
                    .add(secondsTo(
                            screen, Java.harness(List.of(), BareScene.class), () -> screen.pixel(640, 360) != 0));
        }
        frames.printAgainst(Contender.FLOOR, 1.3);
        screen.close();
    }

    static boolean showsTheFloor(Screen screen) {
        return screen.pixel(700, 360) >> 16 > 160;
    }

    static boolean offersPlay(Screen screen) {
        int colour = screen.pixel(1060, 210);
        return colour >> 16 > 160 && (colour & 0xFF) < 160;
    }

    /** The first frame of {@code play}, and the launcher with its red Play tile, from each edition. */
    static void editions() throws IOException, InterruptedException {
        var screen = new Screen();
        List<Edition> editions = Edition.ready();
        var frames = new EnumMap<Edition, Sample>(Edition.class);
        var launchers = new EnumMap<Edition, Sample>(Edition.class);
        var bare = new Sample();
        for (int repeat = 0; repeat < STARTS; repeat++) {
            bare.add(secondsTo(screen, Java.harness(List.of(), BareWindow.class), () -> offersPlay(screen)));
            for (Edition edition : editions) {
                frames.computeIfAbsent(edition, first -> new Sample())
                        .add(secondsTo(screen, edition.command("play"), () -> showsTheFloor(screen)));
                launchers
                        .computeIfAbsent(edition, first -> new Sample())
                        .add(secondsTo(screen, edition.command(), () -> offersPlay(screen)));
            }
        }
        Sample script = Objects.requireNonNull(frames.remove(Edition.SCRIPT));
        frames.forEach((edition, seconds) -> Table.goal(
                "`play` from " + edition + ", to the first frame, s",
                seconds,
                "at most 1.3 x the script's " + script,
                seconds.median() <= 1.3 * script.median()));
        launchers.forEach((edition, seconds) -> Table.goal(
                "the launcher from " + edition + ", until it offers Play, s",
                seconds,
                "at most 1.5 x a bare window's " + bare,
                seconds.median() <= 1.5 * bare.median()));
        screen.close();
    }

    /** From a direction key to the first change in the figure of a player who is alone on a court with no ball. */
    static void key() throws IOException, InterruptedException {
        var screen = new Screen();
        Guest game = screen.show(Contender.squash(0, "play --balls 0 --bots 0")).ready();
        Guest keys = screen.beside(List.of("xdotool", "-"));
        TimeUnit.SECONDS.sleep(8);
        keys.tell("search --name ^LAN.Squash$ windowfocus");
        var delays = new Sample();
        var frames = new Sample();
        for (int press = 0; press < KEYS; press++) {
            BooleanSupplier moved = leavesItsStance(screen);
            String key = press % 2 == 0 ? "Right" : "Left";
            long pressed = System.nanoTime();
            keys.tell("keydown --delay 0 " + key);
            long shown = screen.await(moved);
            delays.add((shown - pressed) / 1e6);
            while (shown - pressed < 300e6) {
                // The server takes a moment to copy a frame, which must not count as two.
                TimeUnit.MILLISECONDS.sleep(4);
                int[] last = look(screen);
                long next = screen.await(() -> !Arrays.equals(look(screen), last));
                frames.add((next - shown) / 1e6);
                shown = next;
            }
            keys.tell("keyup " + key);
        }
        double goal = frames.median() + 1000 * Athlete.MOVE_DELAY_SECONDS;
        Table.goal(
                "from a key to the frame that shows it, ms",
                delays,
                "at most a frame plus the movement delay: " + Sample.figure(goal),
                delays.median() <= goal);
        game.kill();
        screen.close();
    }

    /** A court is listed when its red Join button is on the screen. */
    static void launcher() throws IOException, InterruptedException {
        new Guest(2, Contender.squash(0, "terrain --rules match --balls 1 --bots 2")).ready();
        var screen = new Screen();
        BooleanSupplier listed = () -> screen.pixel(598, 228) >> 16 > 160;
        var seconds = new Sample();
        for (int repeat = 0; repeat < STARTS; repeat++) {
            seconds.add(secondsTo(screen, List.of("./squash"), listed));
        }
        Table.goal(
                "the launcher, from start to a court in its list, s",
                seconds,
                "within 2",
                seconds.percentile(100) <= 2);
        Guest idle = screen.show(List.of("./squash"));
        TimeUnit.SECONDS.sleep(10);
        double cpu = Usage.over(30, List.of(idle)).cpuPercent().get(0);
        Table.goal("the idle launcher, % of a core", cpu, "under 1", cpu < 1);
        idle.kill();
        screen.close();
    }

    static double secondsTo(Screen screen, List<String> command, BooleanSupplier shown)
            throws IOException, InterruptedException {
        Guest window = screen.show(command);
        double seconds = (screen.await(shown) - window.await("began")) / 1e9;
        window.stop();
        return seconds;
    }

    /** Learns which pixels a standing athlete's breath changes, and gives a test of whether others have changed. */
    static BooleanSupplier leavesItsStance(Screen screen) throws InterruptedException {
        TimeUnit.SECONDS.sleep(2);
        int[] still = look(screen);
        var restless = new BitSet();
        for (long end = System.nanoTime() + BREATH_NANOS; System.nanoTime() < end; TimeUnit.MILLISECONDS.sleep(5)) {
            restless.or(changes(still, look(screen)));
        }
        BooleanSupplier moved = () -> {
            BitSet changed = changes(still, look(screen));
            changed.andNot(restless);
            return changed.cardinality() > STRAY_PIXELS;
        };
        TimeUnit.MILLISECONDS.sleep(300);
        return moved.getAsBoolean() ? leavesItsStance(screen) : moved;
    }

    private static BitSet changes(int[] before, int[] after) {
        var changed = new BitSet(before.length);
        for (int i = 0; i < before.length; i++) {
            if (before[i] != after[i]) {
                changed.set(i);
            }
        }
        return changed;
    }

    /** The part of the court where the player stands. */
    static int[] look(Screen screen) {
        return screen.look(400, 345, 880, 541);
    }
}
