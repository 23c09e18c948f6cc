package squash.bench;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.wire.message.Message;

/** Whether the sniffer keeps up, on the wire and with a file, and whether its figure for loss is true. */
final class Sniffing {
    private static final int SECONDS = 20;
    private static final int LOSS_PERCENT = 20;
    private static final String FILE = "tools/bench/harness/target/flood.pcap";
    private static final String SMALL_FILE = "tools/bench/harness/target/part.pcap";
    private static final String GAME_FILE = "tools/bench/harness/target/game.pcap";
    private static final String WINDOW_FILE = "tools/bench/harness/target/window.pcap";
    private static final int CLICKS = 18;
    private static final int PAUSE_X = 776;
    private static final int PAUSE_Y = 20;

    private Sniffing() {}

    private static Guest startAMatch() throws IOException, InterruptedException {
        new Guest(1, Contender.squash(0, "terrain --rules match --balls 1 --bots 1")).ready();
        return new Guest(1, Contender.squash(0, "bot --name ann --updates periodic")).ready();
    }

    static void loss() throws IOException, InterruptedException {
        startAMatch();
        Hosts.lose(4, LOSS_PERCENT);
        Guest lossy = new Guest(4, Contender.squash(0, "sniff --stats --sender ann --duration 70"));
        lossy.awaitEnd();
        String row = lossy.linesWith("\"summary\":true").get(0);
        double loss = 100.0 * field(row, "lost") / (field(row, "lost") + field(row, "packets"));
        Table.goal(
                "loss shown by `--stats` over " + field(row, "packets") + " packets, %",
                loss,
                LOSS_PERCENT + ", within 5",
                Math.abs(loss - LOSS_PERCENT) <= 5);
    }

    /** Records a flood, and then reads that. */
    static void capture() throws IOException, InterruptedException {
        startAMatch().kill();
        Guest sniffer = new Guest(3, shell("exec ./squash sniff --force --write " + FILE + " >/dev/null"));
        sniffer.await("listening");
        List<Long> sent = new Guest(2, Flood.command(SECONDS)).report("sent").get(0);
        TimeUnit.SECONDS.sleep(2);
        sniffer.stop();
        long kept = floodedPacketsIn(FILE);
        Table.goal(
                "the sniffer, printing and recording " + sent.get(1) + " packets a second",
                kept + " of " + sent.get(0),
                "all",
                kept == sent.get(0));
        files();
    }

    /** Clicks Pause on and off during a flood, and times each click until the button changes. */
    static void window() throws IOException, InterruptedException {
        startAMatch().kill();
        var screen = new Screen();
        Guest mouse = screen.beside(List.of("xdotool", "-"));
        for (int rate : List.of(Flood.RATE / 10, Flood.RATE)) {
            Guest sniffer = screen.show(Edition.SCRIPT.command("sniff", "--gui", "--force", "--write", WINDOW_FILE));
            screen.await(() -> screen.pixel(PAUSE_X, PAUSE_Y) != 0);
            TimeUnit.SECONDS.sleep(2);
            int[] colours = {colourAfterAClick(mouse, screen), colourAfterAClick(mouse, screen)};
            Guest flood = new Guest(2, Flood.command(SECONDS, rate)).ready();
            var millis = new Sample();
            for (int click = 0; click < 2 * CLICKS; click++) {
                // The pauses are short, and the clicks fall at every phase of the window's refresh.
                TimeUnit.MILLISECONDS.sleep(click % 2 == 0 ? 710 : 110);
                int wanted = colours[click % 2];
                long clicked = System.nanoTime();
                mouse.tell("click --delay 0 1");
                millis.add((screen.await(() -> screen.pixel(PAUSE_X, PAUSE_Y) == wanted) - clicked) / 1e6);
            }
            long sent = flood.report("sent").get(0).get(0);
            TimeUnit.SECONDS.sleep(2);
            sniffer.stop();
            long kept = floodedPacketsIn(WINDOW_FILE);
            String title = "the sniffer's window at " + rate + " packets a second";
            Table.goal(title, kept + " of " + sent, "all", kept == sent);
            Table.goal(title + ": a click, ms", millis, "within 100", millis.percentile(100) <= 100);
        }
        screen.close();
    }

    private static int colourAfterAClick(Guest mouse, Screen screen) throws InterruptedException {
        int before = screen.pixel(PAUSE_X, PAUSE_Y);
        mouse.tell("mousemove " + PAUSE_X + " " + PAUSE_Y + " click 1");
        screen.await(() -> screen.pixel(PAUSE_X, PAUSE_Y) != before);
        TimeUnit.SECONDS.sleep(2);
        return screen.pixel(PAUSE_X, PAUSE_Y);
    }

    private static long floodedPacketsIn(String file) throws IOException, InterruptedException {
        return new Guest(3, shell("echo kept $(tcpdump -nr - src 10.77.0.2 <" + file + " | wc -l)"))
                .report("kept")
                .get(0)
                .get(0);
    }

    private static void files() throws IOException, InterruptedException {
        new Guest(3, shell("editcap -F pcap -r " + FILE + " " + SMALL_FILE + " 1-100000")).awaitEnd();
        race("decoding that capture, s", FILE);
        String types = Stream.of(Message.Type.values()).map(Message.Type::label).collect(Collectors.joining(","));
        String whole = GAME_FILE + ".part";
        new Guest(
                        3,
                        shell("./squash sniff --read " + FILE + " --type " + types + " --write - >" + whole
                                + "; mergecap -a -F pcap -w " + GAME_FILE + (" " + whole).repeat(4)))
                .awaitEnd();
        race("decoding its whole game packets alone, four times over, s", GAME_FILE);
        double small = peakMegabytes(SMALL_FILE);
        double large = peakMegabytes(FILE);
        Table.goal(
                "memory for a quarter of it and for all, MB",
                Sample.figure(small) + " and " + Sample.figure(large),
                "the same, within 5%",
                large < 1.05 * small);
    }

    private static void race(String measure, String file) throws IOException, InterruptedException {
        var ours = new Sample();
        var theirs = new Sample();
        for (int repeat = 0; repeat < 3; repeat++) {
            ours.add(secondsOf("./squash sniff --read " + file));
            theirs.add(secondsOf("tshark -nr " + file));
        }
        double ratio = ours.median() / theirs.median();
        Table.goal(
                measure,
                ours + ": " + Sample.figure(ratio) + " x",
                "at most a third of `tshark -r`: " + theirs,
                ratio <= 1 / 3.0);
    }

    private static double secondsOf(String command) throws IOException, InterruptedException {
        return new Guest(3, shell(command + " >/dev/null; echo ended")).millisTo("ended") / 1000;
    }

    /** Whether {@code --stats} keeps up with a fast stream, from a cold start. */
    static void stream() throws IOException, InterruptedException {
        Guest sniffer =
                new Guest(2, Contender.squash(0, "sniff --stats --group " + RtpSender.GROUP + ":" + RtpSender.PORT));
        sniffer.await("listening");
        long began = System.nanoTime();
        long cpuBefore = sniffer.cpuNanos();
        List<Long> sent =
                new Guest(1, RtpSender.command(SECONDS)).report("sent").get(0);
        double cpuPercent = 100.0 * (sniffer.cpuNanos() - cpuBefore) / (System.nanoTime() - began);
        sniffer.stop();
        String row = sniffer.linesWith("\"summary\":true").get(0);
        Table.goal(
                "`--stats` on " + sent.get(1) + " datagrams a second",
                field(row, "packets") + " of " + sent.get(0) + ", " + field(row, "droppedHere") + " dropped here; "
                        + Sample.figure(cpuPercent) + "% of a core",
                "all, at " + RtpSender.RATE,
                field(row, "packets") == sent.get(0) && sent.get(1) >= 0.99 * RtpSender.RATE);
    }

    private static double peakMegabytes(String file) throws IOException, InterruptedException {
        Guest reader = new Guest(
                3, shell("(cat " + file + "; sleep 2; echo fed >&2; sleep 2) | ./squash sniff --read - >/dev/null"));
        reader.await("fed");
        double megabytes = reader.residentMegabytesOfItsLargestChild();
        reader.awaitEnd();
        return megabytes;
    }

    private static long field(String row, String name) {
        return Long.parseLong(row.replaceFirst(".*\"" + name + "\":(\\d+).*", "$1"));
    }

    private static List<String> shell(String line) {
        return List.of("sh", "-c", line);
    }
}
