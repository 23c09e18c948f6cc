package squash.bench;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Whether the sniffer keeps up, on the wire and with a file, and whether its figure for loss is true. */
final class Sniffing {
    private static final int SECONDS = 20;
    private static final int LOSS_PERCENT = 20;
    private static final String FILE = "bench/harness/target/flood.pcap";
    private static final String SMALL_FILE = "bench/harness/target/part.pcap";

    private Sniffing() {}

    static void measure() throws IOException, InterruptedException {
        new Guest(1, Contender.squash(0, "terrain --rules match --balls 1 --bots 1")).ready();
        Guest player = new Guest(1, Contender.squash(0, "bot --name ann --updates periodic")).ready();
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
        player.kill();

        Guest sniffer = new Guest(3, shell("exec ./squash sniff --write " + FILE + " >/dev/null"));
        sniffer.await("listening");
        List<Long> sent = new Guest(2, Flood.command(SECONDS)).report("sent").get(0);
        TimeUnit.SECONDS.sleep(2);
        sniffer.stop();
        long kept = new Guest(3, shell("echo kept $(tcpdump -nr - src 10.77.0.2 <" + FILE + " | wc -l)"))
                .report("kept")
                .get(0)
                .get(0);
        Table.goal(
                "the sniffer, printing and recording " + sent.get(1) + " packets a second",
                kept + " of " + sent.get(0),
                "all",
                kept == sent.get(0));
        files();
    }

    private static void files() throws IOException, InterruptedException {
        new Guest(3, shell("editcap -F pcap -r " + FILE + " " + SMALL_FILE + " 1-100000")).awaitEnd();
        var ours = new Sample();
        var theirs = new Sample();
        for (int repeat = 0; repeat < 3; repeat++) {
            ours.add(new Guest(3, shell("./squash sniff --read " + FILE + " >/dev/null; echo ended")).millisTo("ended")
                    / 1000);
            theirs.add(new Guest(3, shell("tshark -nr " + FILE + " >/dev/null; echo ended")).millisTo("ended") / 1000);
        }
        Table.goal(
                "decoding that capture, s", ours, "at most `tshark -r`: " + theirs, ours.median() <= theirs.median());
        double small = peakMegabytes(SMALL_FILE);
        double large = peakMegabytes(FILE);
        Table.goal(
                "memory for a quarter of it and for all, MB",
                Sample.figure(small) + " and " + Sample.figure(large),
                "the same, within 5%",
                large < 1.05 * small);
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
