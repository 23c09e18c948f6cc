package squash.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** What tools/lan lets a benchmark do to its hosts. */
final class Hosts {
    private Hosts() {}

    /** Starts this part on each host from {@code first} to {@code last}, and waits until all are ready. */
    static List<Guest> fill(int first, int last, List<String> command) throws IOException, InterruptedException {
        var guests = new ArrayList<Guest>();
        for (int host = first; host <= last; host++) {
            guests.add(new Guest(host, command));
        }
        for (Guest guest : guests) {
            guest.ready();
        }
        return guests;
    }

    static void killAll(Collection<Guest> guests) throws InterruptedException {
        for (Guest guest : guests) {
            guest.kill();
        }
    }

    static void unplug(int host) throws IOException, InterruptedException {
        run("unplug", Integer.toString(host));
    }

    static void plug(int host) throws IOException, InterruptedException {
        run("plug", Integer.toString(host));
    }

    static void lose(int host, int percent) throws IOException, InterruptedException {
        run("lose", Integer.toString(host), Integer.toString(percent));
    }

    static void loseEverywhere(int hosts, int percent) throws IOException, InterruptedException {
        for (int host = 1; host <= hosts; host++) {
            lose(host, percent);
        }
    }

    /** In place of any other loss. */
    static void loseMulticast(int host, int percent) throws IOException, InterruptedException {
        lose(host, 0);
        run(
                "on",
                Integer.toString(host),
                "nft",
                "add rule inet lan arriving ip daddr 224.0.0.0/4 numgen random mod 100 < " + percent + " drop");
    }

    /** Returns what it printed. */
    static String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed");
        }
        return printed;
    }

    /** Holds the host's link to this rate, each way. */
    static void shape(int host, int megabits) throws IOException, InterruptedException {
        String line = "tc qdisc add dev %s root tbf rate " + megabits + "mbit burst 3000 latency 200ms";
        run(line.formatted("p" + host).split(" ", -1));
        run(("on " + host + " " + line.formatted("eth0")).split(" ", -1));
    }
}
