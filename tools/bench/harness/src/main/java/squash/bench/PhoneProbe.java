package squash.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import squash.net.lan.Lan;
import squash.net.lan.Runner;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.net.wire.Groups;
import squash.net.wire.message.PlayerReport;

/** Phones with no browser, on a host of their own: {@code STOPWATCH URL} or {@code CROWD URL}. */
final class PhoneProbe {
    static final int PHONES = 16;

    private static final int WARM_UP_TURNS = 150;
    private static final int TURNS = 600;

    private PhoneProbe() {}

    public static void main(String[] arguments) throws InterruptedException {
        if (arguments[0].equals("CROWD")) {
            crowd(arguments[1]);
        } else {
            stopwatch(arguments[1]);
        }
        System.exit(0);
    }

    /** Each changes its mind three times a second: it holds Drive if it has a marker, and pushes the stick anywhere. */
    private static void crowd(String url) throws InterruptedException {
        var pages = new ArrayList<PageStandIn>();
        var random = new Random(1);
        for (long tick = 0; true; tick++) {
            if (pages.size() < PHONES) {
                pages.add(new PageStandIn(url, "phone " + pages.size()));
            } else if (tick == 100) {
                pages.forEach(PageStandIn::pressReady);
                System.out.println("ready");
            }
            for (PageStandIn page : pages) {
                if (random.nextInt(10) == 0) {
                    page.hold(random.nextInt(-1, 2), random.nextInt(-1, 2), page.hasAMarker());
                } else {
                    page.repeat();
                }
            }
            Thread.sleep(PageStandIn.REPEAT_MILLIS);
        }
    }

    /** One turns to and fro at uneven times, while a watcher in this process listens for the new direction. */
    private static void stopwatch(String url) throws InterruptedException {
        var direction = new AtomicInteger();
        var heardAt = new LinkedBlockingQueue<Long>();
        Consumer<Event> observer = event -> {
            if (event instanceof Event.Heard heard && heard.packet().message() instanceof PlayerReport report) {
                int way = (int) Math.signum(report.move().cruise().x());
                if (way != 0 && direction.compareAndSet(way, 0)) {
                    heardAt.add(System.nanoTime());
                }
            }
        };
        var lan = Lan.open(Groups.DEFAULT_PORT, List.of(), observer);
        var watcher = new Node(
                new Plan(null, List.of(), Plan.Wanted.ANY, null, 0),
                Probe.freshKey(),
                new SplittableRandom(),
                lan,
                observer);
        new Thread(new Runner(lan, watcher)::run).start();
        var page = new PageStandIn(url, "phone");
        var random = new Random(1);
        var waits = new ArrayList<Long>();
        for (int turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
            for (int repeats = turn == -WARM_UP_TURNS ? 100 : random.nextInt(2, 6); repeats > 0; repeats--) {
                Thread.sleep(PageStandIn.REPEAT_MILLIS);
                page.repeat();
            }
            Thread.sleep(random.nextLong(PageStandIn.REPEAT_MILLIS));
            int way = turn % 2 == 0 ? 1 : -1;
            direction.set(way);
            long sentAt = System.nanoTime();
            page.hold(way, 0, false);
            waits.add(Objects.requireNonNull(heardAt.poll(5, TimeUnit.SECONDS), "the player never turned") - sentAt);
        }
        waits.stream().skip(WARM_UP_TURNS).forEach(nanos -> System.out.println("waited " + nanos));
    }
}
