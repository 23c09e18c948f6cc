package squash.bench;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.Rectangle;

/** What playing on a phone costs its player and its host. The host is on host 1, and the phones are on 2. */
final class Phones {
    private static final int PRESSES = 12;
    private static final int HELD_MILLIS = 100;
    private static final int WARM_UP_SECONDS = 20;

    private Phones() {}

    static void message() throws IOException, InterruptedException {
        var terrain = new Guest(1, Contender.squash(0, "terrain --invite 2 50 50 5"));
        var waits = new Sample();
        new Guest(2, Java.harness(Java.GAME_OPTIONS, PhoneProbe.class, "STOPWATCH", urlOf(terrain)))
                .report("waited")
                .forEach(line -> waits.add(line.get(0) / 1e6));
        Table.goal(
                "from a page's message to its player's datagram, ms",
                "p50 " + Sample.figure(waits.median()) + ", p99 " + Sample.figure(waits.percentile(99)),
                "p99 at most 5",
                waits.percentile(99) <= 5);
    }

    /** A key and a slide of the stick take turns, each until the picture on the host changes. */
    static void touch() throws IOException, InterruptedException {
        var screen = new Screen();
        Guest game = screen.show(Contender.squash(0, "play --invite --balls 0 --bots 0"));
        Guest keys = screen.beside(List.of("xdotool", "-"));
        var byKey = new Sample();
        var byTouch = new Sample();
        var driving = new Sample();
        try (var browser = new Browser(urlOf(game))) {
            Rectangle stick = browser.boxOf("#stick");
            TimeUnit.SECONDS.sleep(8);
            keys.tell("search --name ^LAN.Squash$ windowfocus");
            for (int press = 0; press < PRESSES; press++) {
                int way = press % 2 == 0 ? 1 : -1;
                String key = way > 0 ? "Left" : "Right";
                browser.touch("touchStart", stick, 0);
                BooleanSupplier moved = Windows.leavesItsStance(screen);
                long pressed = System.nanoTime();
                keys.tell("keydown --delay 0 " + key);
                byKey.add((screen.await(moved) - pressed) / 1e6);
                TimeUnit.MILLISECONDS.sleep(HELD_MILLIS);
                keys.tell("keyup " + key);

                moved = Windows.leavesItsStance(screen);
                long asked = System.nanoTime();
                browser.touch("touchMove", stick, 60 * way);
                long shown = screen.await(moved);
                TimeUnit.MILLISECONDS.sleep(HELD_MILLIS);
                long touched = browser.lastMoveAt();
                byTouch.add((shown - touched) / 1e6);
                driving.add((touched - asked) / 1e6);
                browser.lift(0);
            }
        }
        Table.goal(
                "from a touch to the frame that shows it, ms",
                byTouch + ", and a key " + byKey + "; ChromeDriver took " + driving + " to bring the touch",
                "at most 20 more than a key",
                byTouch.median() - byKey.median() <= 20);
        game.kill();
        screen.close();
    }

    /** The two courts run at once, so that both have the same machine. */
    static void crowd() throws IOException, InterruptedException {
        String round = "terrain --balls 3 --round 3600 6 6.4 9.75 5.64 ";
        var terrain = new Guest(1, Contender.squash(0, round + "--invite"));
        Guest bots = new Guest(3, Contender.squash(1, round + "--bots " + PhoneProbe.PHONES)).ready();
        Guest watcher = new Guest(4, Contender.squash(0, "watch")).ready();
        new Guest(2, Java.harness(Java.GAME_OPTIONS, PhoneProbe.class, "CROWD", urlOf(terrain))).ready();
        watcher.await("\"name\":\"phone ", PhoneProbe.PHONES);
        TimeUnit.SECONDS.sleep(WARM_UP_SECONDS);

        int half = seconds(600) / 2;
        Usage first = Usage.over(half, List.of(terrain, bots));
        double midway = terrain.residentMegabytes();
        Usage second = Usage.over(half, List.of(terrain, bots));
        double atTheEnd = terrain.residentMegabytes();
        double withPhones = (first.cpuPercent().get(0) + second.cpuPercent().get(0)) / 2;
        double withBots = (first.cpuPercent().get(1) + second.cpuPercent().get(1)) / 2;
        int upsets = Match.upsets(List.of(terrain, watcher));
        Table.goal(
                "16 phones in a round of arcade, for " + 2 * half + " s",
                "%d upsets in %d strikes; %s%% of a core, and 16 bots %s%%; %s MB midway, %s at the end; %s kB/s"
                        .formatted(
                                upsets,
                                watcher.events("strike").size(),
                                Sample.figure(withPhones),
                                Sample.figure(withBots),
                                Sample.figure(midway),
                                Sample.figure(atTheEnd),
                                Sample.figure(second.kilobytesEach().get(0))),
                "no upset; under 25% more than the bots; memory within 5%",
                upsets == 0 && withPhones - withBots < 25 && atTheEnd < 1.05 * midway);
    }

    static void model() throws IOException, InterruptedException {
        int seconds = seconds(1200);
        var page = new Guest(1, Java.harness(Java.GAME_OPTIONS, ModelProbe.class, "PAGE", seconds));
        var keys = new Guest(1, Java.harness(Java.GAME_OPTIONS, ModelProbe.class, "KEYS", seconds));
        TimeUnit.SECONDS.sleep(seconds);
        List<Long> byPage = page.report("played").get(0);
        List<Long> byKeys = keys.report("played").get(0);
        Table.goal(
                "a model's returns through the page, at 20 ms of jittery delay",
                shares(byPage) + "; at the keyboard " + shares(byKeys),
                "within 3 points",
                Math.abs(percent(byPage, 0) - percent(byKeys, 0)) <= 3);
    }

    private static String shares(List<Long> counts) {
        return "%s%% of %d, with %s%% of releases before the contact and their median %d ms late"
                .formatted(
                        Sample.figure(percent(counts, 0)),
                        counts.get(0),
                        Sample.figure(percent(counts, 2)),
                        counts.get(4));
    }

    /** Of the count at this index, the one after it. */
    private static double percent(List<Long> counts, int index) {
        return 100.0 * counts.get(index + 1) / counts.get(index);
    }

    private static int seconds(int usual) {
        return Optional.ofNullable(System.getenv("PHONE_SECONDS"))
                .map(Integer::valueOf)
                .orElse(usual);
    }

    static String urlOf(Guest host) throws InterruptedException {
        host.await("\"url\"");
        return host.events("invite").get(0).replaceFirst(".*\"url\":\"([^\"]+).*", "$1");
    }
}
