package squash.bench;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.Rectangle;

/**
 * From opening an invitation's address to hitting the ball, for a guest who takes a person's time. Each is the first
 * guest of a new {@code play --invite}, whose host touches nothing, and has a browser that has never seen the page.
 */
final class PhoneStart {
    private static final int GUESTS = 3;
    private static final int MEGABITS = 5;
    private static final String NAME = "south";

    /** For a guest to raise their camera, once the code is shown. */
    private static final int SCANNING_MILLIS = 3000;

    private static final int BEFORE_A_TAP_MILLIS = 1000;
    private static final int LETTER_MILLIS = 400;

    /** The page's own clock starts as its address is opened. */
    private static final String WATCH = """
            window.taps = 0;
            addEventListener('pointerdown', () => window.taps++, true);
            new MutationObserver(() => {
              if (!window.joinableAt && document.querySelector('#join:enabled')) {
                window.joinableAt = performance.now();
              }
            }).observe(document, { subtree: true, childList: true, attributeFilter: ['disabled'] });
            """;

    private final Sample toJoin = new Sample();
    private final Sample toStrike = new Sample();
    private final Sample taps = new Sample();

    private PhoneStart() {}

    static void measure() throws IOException, InterruptedException {
        Hosts.shape(2, MEGABITS);
        var start = new PhoneStart();
        for (int guest = 0; guest < GUESTS; guest++) {
            start.timeAGuest();
        }
        Table.goal(
                "from the page's first request until Join can be pressed, at " + MEGABITS + " Mbit/s, s",
                start.toJoin,
                "at most 1",
                start.toJoin.percentile(100) <= 1);
        Table.goal(
                "from that request to the phone's first strike, s",
                start.toStrike + ", with " + start.taps + " taps",
                "at most 15, and 3 taps",
                start.toStrike.percentile(100) <= 15 && start.taps.percentile(100) <= 3);
    }

    private void timeAGuest() throws IOException, InterruptedException {
        var screen = new Screen();
        try (var browser = new Browser()) {
            browser.prepare(WATCH);
            Guest game = screen.show(Contender.squash(0, "play --invite"));
            String url = Phones.urlOf(game);
            screen.await(() -> screen.pixel(640, 360) != 0);
            TimeUnit.MILLISECONDS.sleep(SCANNING_MILLIS);

            long began = System.nanoTime();
            browser.open(url);
            browser.tap(afterALook(browser, "#name"));
            for (int letter = 0; letter < NAME.length(); letter++) {
                TimeUnit.MILLISECONDS.sleep(LETTER_MILLIS);
                browser.type(NAME.charAt(letter));
            }
            browser.tap(afterALook(browser, "#join:enabled"));
            browser.touch("touchStart", afterALook(browser, "#playing:not([hidden]) [data-shot=DRIVE]"), 0);
            toStrike.add((game.await("\"player\":\"" + idOfTheGuest(game) + '"') - began) / 1e9);
            toJoin.add(browser.numberOf("window.joinableAt") / 1e3);
            taps.add(browser.numberOf("window.taps"));
            game.stop();
        }
        screen.close();
    }

    /** Where it is, a moment after it has appeared. */
    private static Rectangle afterALook(Browser browser, String selector) throws InterruptedException {
        Rectangle box = browser.boxOf(selector);
        TimeUnit.MILLISECONDS.sleep(BEFORE_A_TAP_MILLIS);
        return box;
    }

    private static String idOfTheGuest(Guest game) throws InterruptedException {
        String named = "\"name\":\"" + NAME + '"';
        game.await(named);
        return game.linesWith(named).get(0).replaceFirst(".*\"id\":\"([^\"]+).*", "$1");
    }
}
