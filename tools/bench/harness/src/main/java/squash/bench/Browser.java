package squash.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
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
        driver.get(url);
        find("#name").sendKeys("phone");
        find("#join:enabled").click();
        find("#playing:not([hidden])");
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    Rectangle boxOf(String selector) {
        return find(selector).getRect();
    }

    /** Begins or moves a touch, this far to the right of the box's middle. It does not wait. */
    void touch(String type, Rectangle box, int right) {
        dispatch(type, List.of(Map.of("x", box.x + box.width / 2 + right, "y", box.y + box.height / 2)), 0);
    }

    /** A touch screen dates each event, however late the page gets it. */
    void lift(double secondsAgo) {
        dispatch("touchEnd", List.of(), secondsAgo);
    }

    @Override
    public void close() {
        finger.shutdownNow();
        driver.quit();
    }

    private void dispatch(String type, List<Map<String, Integer>> points, double secondsAgo) {
        double at = System.currentTimeMillis() / 1e3 - secondsAgo;
        finger.execute(() -> driver.executeCdpCommand(
                "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points, "timestamp", at)));
    }
}
