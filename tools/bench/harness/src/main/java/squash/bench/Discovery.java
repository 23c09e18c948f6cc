package squash.bench;

import java.io.IOException;
import java.util.List;
import squash.bench.Contender.Part;

/** How long it takes host 2 to find the court on host 1. The contenders take turns. */
final class Discovery {
    private static final int FINDERS = 3;
    private static final int LISTS = 15;
    private static final int JOINS = 7;
    private static final int PRIVATE_GOAL_MILLIS = 500;
    private static final String PASSPHRASE = " --passphrase seventeen-green-rackets";

    private Discovery() {}

    /** Each repeat is a process that searches again and again, and counts the median of its second half. */
    static void find() throws IOException, InterruptedException {
        host();
        var finding = new Comparison("finding a court, warm, ms");
        for (int repeat = 0; repeat < FINDERS; repeat++) {
            for (Contender contender : Contender.values()) {
                var warm = new Sample();
                new Guest(2, contender.command(Part.FINDER, 0))
                        .report("found").stream()
                                .skip(Contender.SEARCHES / 2)
                                .forEach(nanos -> warm.add(nanos.get(0) / 1e6));
                finding.of(contender).add(warm.median());
            }
        }
        finding.printAgainst(Contender.FLOOR, 2);
    }

    static void list() throws IOException, InterruptedException {
        host();
        var listing = new Comparison("`squash list`, from start to its first line, ms");
        for (int repeat = 0; repeat < LISTS; repeat++) {
            for (Contender contender : Contender.values()) {
                var list = new Guest(2, contender.command(Part.LIST, 0));
                listing.of(contender).add(list.millisTo(contender == Contender.SQUASH ? "foundMs" : "court "));
                list.awaitEnd();
            }
        }
        listing.printAgainst(Contender.KRYONET, 1);
    }

    /** From a player's start until it is on the court, by turns for an open court and a private one. */
    static void joinAPrivateCourt() throws IOException, InterruptedException {
        new Guest(1, Contender.squash(0, "terrain")).ready();
        new Guest(1, Contender.squash(1, "terrain" + PASSPHRASE)).ready();
        var open = new Sample();
        var closed = new Sample();
        for (int repeat = 0; repeat < JOINS; repeat++) {
            open.add(millisToJoin(Contender.squash(0, "bot")));
            closed.add(millisToJoin(Contender.squash(1, "bot" + PASSPHRASE)));
        }
        Table.goal(
                "joining a private court, ms",
                closed + "; an open one, " + open,
                "at most " + PRIVATE_GOAL_MILLIS + " more",
                closed.median() - open.median() <= PRIVATE_GOAL_MILLIS);
    }

    private static double millisToJoin(List<String> command) throws IOException, InterruptedException {
        var player = new Guest(2, command);
        double millis = player.millisTo("\"ready\"");
        player.stop();
        return millis;
    }

    private static void host() throws IOException, InterruptedException {
        for (Contender contender : Contender.values()) {
            new Guest(1, contender.command(Part.IDLE, 0)).ready();
        }
    }
}
