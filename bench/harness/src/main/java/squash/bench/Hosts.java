package squash.bench;

import java.io.IOException;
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

    static void lose(int host, int percent) throws IOException, InterruptedException {
        run("lose", Integer.toString(host), Integer.toString(percent));
    }

    private static void run(String... command) throws IOException, InterruptedException {
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed");
        }
    }
}
