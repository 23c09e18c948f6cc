package squash.bench;

import java.io.IOException;
import squash.bench.Contender.Part;

/** How long it takes host 2 to find the court on host 1. The contenders take turns. */
final class Discovery {
    private static final int FINDERS = 3;
    private static final int LISTS = 15;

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
        listing.printAgainst(Contender.FLOOR, 4);
    }

    private static void host() throws IOException, InterruptedException {
        for (Contender contender : Contender.values()) {
            new Guest(1, contender.command(Part.IDLE, 0)).ready();
        }
    }
}
