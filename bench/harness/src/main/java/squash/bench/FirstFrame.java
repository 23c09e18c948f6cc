package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** From the start of {@code squash play}, with no court to join, to its first frame on court. */
final class FirstFrame {
    static final String SHOWN = "first frame";
    private static final int REPEATS = 4;

    private FirstFrame() {}

    static void measure() throws IOException, InterruptedException {
        // The LAN has its own network, but shares /tmp, where displays keep their sockets.
        String display = ":" + new Random().nextInt(1000, 50_000);
        var server = new Guest(
                1,
                List.of(
                        "Xvfb",
                        display,
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        "1280x900x24",
                        "-nolisten",
                        "tcp",
                        "-noreset"));
        server.await(display.substring(1));
        var frames =
                new Comparison("`squash play`, from start to the first frame on court, s; the floor is a bare scene");
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            frames.of(Contender.SQUASH).add(seconds(display, Contender.squash(repeat, "play")));
            frames.of(Contender.FLOOR).add(seconds(display, Java.harness(List.of(), BareScene.class)));
        }
        frames.printAgainst(Contender.FLOOR, 1.5);
        server.stop();
    }

    private static double seconds(String display, List<String> command) throws IOException, InterruptedException {
        var whole = new ArrayList<>(List.of("env", "DISPLAY=" + display, "JAVA_TOOL_OPTIONS=-Dsquash.frames=true"));
        whole.addAll(command);
        var window = new Guest(1, whole);
        double millis = window.millisTo(SHOWN);
        window.kill();
        return millis / 1000;
    }
}
