package squash.bench;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** How quickly the game's window draws, by the benches that tools/measure-frames runs on any display. */
final class Frames {
    private static final String CLASS_PATH =
            "launcher/target/squash.jar:engine/view/target/test-classes:engine/sim/target/test-classes";
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");
    private static final int SECONDS = 20;
    private static final int POINTS = 5;

    private Frames() {}

    static void rates() throws IOException, InterruptedException {
        rate("a match", "low", "match", 100);
        rate("a match", "high", "match", 35);
        rate("16 athletes", "low", "crowd", 70);
    }

    static void longest() throws IOException, InterruptedException {
        Guest bench = run("LongestFrameBench", POINTS, "low", "match");
        List<Double> all = numbers(bench, "frames, median");
        double longest = numbers(bench, "after the first serve").get(0);
        Table.goal(
                "the longest frame of a match, ms",
                "%s; the median of %.0f is %s, and %.0f took over 3 times that"
                        .formatted(Sample.figure(longest), all.get(0), Sample.figure(all.get(1)), all.get(2)),
                "at most 3 times the median",
                all.get(2) == 0);
        double onTheWay = numbers(bench, "the next court").get(0);
        Table.goal("the longest frame on the way to the next court, ms", onTheWay, "at most 100", onTheWay <= 100);
    }

    private static void rate(String what, String quality, String scene, int goalPercent)
            throws IOException, InterruptedException {
        Guest bench = run("FrameBench", SECONDS, quality, scene);
        List<Double> rates = numbers(bench, "frames a second");
        double percent = 100 * rates.get(0) / rates.get(1);
        Table.goal(
                what + " on " + quality + ", frames a second",
                "%s, and the bare scene %s: %s%%; own work %s ms"
                        .formatted(
                                Sample.figure(rates.get(0)),
                                Sample.figure(rates.get(1)),
                                Sample.figure(percent),
                                Sample.figure(numbers(bench, "own work").get(0))),
                "at least " + goalPercent + "%",
                percent >= goalPercent);
    }

    private static Guest run(String bench, Object... arguments) throws IOException, InterruptedException {
        var screen = new Screen();
        Guest run = screen.show(Java.command(Java.GAME_OPTIONS, CLASS_PATH, "squash.view." + bench, arguments));
        run.awaitEnd();
        screen.close();
        return run;
    }

    /** Those on the first line with this text. */
    private static List<Double> numbers(Guest bench, String text) throws InterruptedException {
        bench.await(text);
        return NUMBER.matcher(bench.linesWith(text).get(0))
                .results()
                .map(number -> Double.valueOf(number.group()))
                .toList();
    }
}
