package squash.bench;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The real page on a phone's screen, in Chromium on host 2, with one finger. */
final class Browser implements AutoCloseable {
    /** It warns of each Chromium that is newer than it is. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;
    private final ExecutorService finger = Executors.newSingleThreadExecutor();

    /** Joins by this invitation. */
    Browser(String url) throws IOException, InterruptedException {
        this();
        open(url);
        find("#name").sendKeys("phone");
        find("#join:enabled").click();
        find("#playing:not([hidden])");
        driver.executeScript("addEventListener('pointermove', event => window.lastMove = event.timeStamp)");
    }

    /** With an empty page. */
    Browser() throws IOException, InterruptedException {
        SELENIUM.setLevel(Level.SEVERE);
        Path wrapper = Files.createTempFile(Path.of("tools/bench/harness/target"), "chromium", ".sh");
        Files.writeString(wrapper, "#!/bin/sh\nexec on 2 chromium \"$@\"\n");
        Hosts.run("chmod", "+x", wrapper.toString());
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                new File(Hosts.run("which", "chromedriver").strip()))
                        .build(),
                new ChromeOptions()
                        .setBinary(wrapper.toAbsolutePath().toFile())
                        .addArguments(
                                "--headless",
                                "--no-sandbox",
                                "--remote-debugging-pipe",
                                "--no-proxy-server",
                                "--disable-gpu",
                                "--disable-background-networking"));
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(60));
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 640, "deviceScaleFactor", 1, "mobile", true));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
    }

    void open(String url) {
        driver.get(url);
    }

    /** Runs this script first in each page from now on. */
    void prepare(String script) {
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    double numberOf(String expression) {
        return ((Number) requireNonNull(driver.executeScript("return " + expression))).doubleValue();
    }

    /** Into whatever has the focus. */
    void type(char letter) {
        driver.executeCdpCommand("Input.insertText", Map.of("text", String.valueOf(letter)));
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    Rectangle boxOf(String selector) {
        return find(selector).getRect();
    }

    /** Begins or moves a touch, this far to the right of the box's middle. It does not wait. */
    void touch(String type, Rectangle box, int right) {
        var point = Map.of("x", box.x + box.width / 2 + right, "y", box.y + box.height / 2);
        dispatch(Map.of("type", type, "touchPoints", List.of(point)));
    }

    /**
     * A short touch in the box's middle. It waits, since a search of the page would hold up a touch that came after.
     */
    void tap(Rectangle box) {
        double at = System.currentTimeMillis() / 1e3;
        var point = Map.of("x", box.x + box.width / 2, "y", box.y + box.height / 2);
        driver.executeCdpCommand(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(point), "timestamp", at - 0.05));
        driver.executeCdpCommand(
                "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of(), "timestamp", at));
    }

    /** When the browser, and not yet the page, got the last move of a touch, on the clock of System.nanoTime. */
    long lastMoveAt() {
        var millis = (Number) requireNonNull(driver.executeScript("return performance.timeOrigin + lastMove"));
        long agoMicros = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()) - (long) (1e3 * millis.doubleValue());
        return System.nanoTime() - 1000 * agoMicros;
    }

    /** A touch screen dates each event, however late the page gets it. */
    void lift(double secondsAgo) {
        double at = System.currentTimeMillis() / 1e3 - secondsAgo;
        dispatch(Map.of("type", "touchEnd", "touchPoints", List.of(), "timestamp", at));
    }

    @Override
    public void close() {
        CompletableFuture.runAsync(driver::quit, finger).join();
        finger.shutdown();
    }

    private void dispatch(Map<String, Object> event) {
        finger.execute(() -> driver.executeCdpCommand("Input.dispatchTouchEvent", event));
    }
}
