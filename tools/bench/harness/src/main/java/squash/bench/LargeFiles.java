package squash.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The memory that reading a large file takes, from each edition. */
final class LargeFiles {
    private static final List<Integer> ROWS = List.of(1000, 10_000, 100_000);
    private static final int BUTTON_X = 1010;
    private static final int BUTTON_Y = 530;
    private static final int DIALOG_X = 785;
    private static final int DIALOG_Y = 360;

    private LargeFiles() {}

    /** The command, and its options up to the capture's name. */
    static void capture(String line) throws IOException, InterruptedException {
        List<Edition> editions = Edition.ready();
        for (int minutes : Recording.MINUTES) {
            String[] arguments = (line + " " + Recording.of(minutes)).split(" ", -1);
            long began = System.nanoTime();
            double script = peakOf(Edition.SCRIPT.command(arguments));
            String took = ", which takes " + Sample.figure((System.nanoTime() - began) / 1e9) + " s";
            for (Edition edition : editions.subList(1, editions.size())) {
                double megabytes = peakOf(edition.command(arguments));
                Table.goal(
                        "`" + line + "` of " + minutes + " minutes, from " + edition + ", MB",
                        megabytes,
                        "at most 1.3 x the script's " + Sample.figure(script) + took,
                        megabytes <= 1.3 * script);
            }
        }
    }

    /** The launcher reads the results as it opens, for the ladder, and again for <b>Your results</b>. */
    static void results() throws IOException, InterruptedException {
        var screen = new Screen();
        Guest keys = screen.beside(List.of("xdotool", "-"));
        for (Edition edition : Edition.ready()) {
            var printed = new ArrayList<Double>();
            var shown = new ArrayList<Double>();
            for (int rows : ROWS) {
                Path file = resultsOf(rows, screen.settingsFolder());
                printed.add(peakOf(edition.command("results", file.toString())));
                Guest launcher = screen.show(edition.command());
                screen.await(() -> Windows.offersPlay(screen));
                int uncovered = screen.pixel(DIALOG_X, DIALOG_Y);
                keys.tell("mousemove " + BUTTON_X + " " + BUTTON_Y + " click 1");
                screen.await(() -> screen.pixel(DIALOG_X, DIALOG_Y) != uncovered);
                shown.add(launcher.peakMegabytes());
                launcher.stop();
            }
            printGrowth("`results`, from " + edition, printed);
            printGrowth("the ladder and Your results, from " + edition, shown);
        }
        screen.close();
    }

    private static void printGrowth(String title, List<Double> megabytes) {
        Table.goal(
                title + ", with " + ROWS + " rows, MB",
                megabytes.stream().map(Sample::figure).toList(),
                "the last at most 1.5 x the first",
                megabytes.get(ROWS.size() - 1) <= 1.5 * megabytes.get(0));
    }

    private static Path resultsOf(int rows, Path folder) throws IOException {
        String headings = "date,player,partner,opponent,level,result,games won,games lost,scores,winners,errors,"
                + "longest rally,fastest km/h,metres run,seconds on the T,seen,match,handicap";
        Stream<String> lines = IntStream.range(0, rows)
                .mapToObj(row -> "2026-03-01 19:30,%s,,Guest %d,,%s,2,1,11-7 9-11 11-4,12,9,31,142,980,210,whole,m%x,0"
                        .formatted(System.getProperty("user.name"), row % 40, row % 3 == 0 ? "lost" : "won", row));
        return Files.write(
                Files.createDirectories(folder).resolve("results.csv"),
                Stream.concat(Stream.of(headings), lines).toList());
    }

    private static double peakOf(List<String> command) throws IOException, InterruptedException {
        var silent = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" >/dev/null", "sh"));
        silent.addAll(command);
        return new Guest(1, silent).peakMegabytesAtItsEnd();
    }
}
