package squash.launcher.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A person with a phone: Chromium with a touch screen, on a host of a LAN. They find controls by accessible name. */
public final class Handset implements AutoCloseable {
    private final ChromeDriver browser;
    private final Run host;
    private final Map<Integer, Map<String, Object>> fingers = new LinkedHashMap<>();

    /** Its screen is 360 x 640. A wait fails once {@code host}, the process that invites, has ended. */
    public Handset(Machine machine, Run host) throws IOException {
        Machine.assumeInstalled("chromium", "chromedriver");
        this.host = host;
        Path wrapper = Files.createTempFile(host.folder(), "chromium", ".sh");
        Files.writeString(wrapper, "#!/bin/sh\nexec " + String.join(" ", machine.entry()) + " chromium \"$@\"\n");
        assertThat(wrapper.toFile().setExecutable(true)).isTrue();
        // Only root can make the LAN, and Chromium has no sandbox for root.
        var options = new ChromeOptions()
                .setBinary(wrapper.toFile())
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--remote-debugging-pipe",
                        "--no-proxy-server",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-dev-shm-usage");
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Machine.find("chromedriver").orElseThrow())
                        .build(),
                options);
        resize(360, 640);
        browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
    }

    public void resize(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", true));
    }

    public void open(String url) {
        liftAll();
        browser.get(url);
    }

    public void reload() {
        liftAll();
        browser.navigate().refresh();
    }

    /** Types the name over any other, and taps the colour and Join. */
    public void join(String name, String colour) {
        WebElement field = control("Name");
        field.clear();
        field.sendKeys(name);
        tap(colour);
        tap("Join");
    }

    public void tap(String name) {
        press(0, name);
        lift(0);
    }

    /** For a control that comes and goes by itself. */
    public void tapIfThere(String name) {
        find(name).map(WebElement::getRect).ifPresent(box -> {
            touch("touchStart", 0, box.x + box.width / 2, box.y + box.height / 2);
            lift(0);
        });
    }

    /** Puts this finger on the middle of a control. */
    public void press(int finger, String name) {
        Rectangle box = control(name).getRect();
        touch("touchStart", finger, box.x + box.width / 2, box.y + box.height / 2);
    }

    /** A page lets go when it loses its host, as it may on a busy machine. This presses again if it has. */
    public void keepHolding(String shot) {
        if (!"true".equals(control(shot).getDomAttribute("aria-pressed"))) {
            liftAll();
            press(0, shot);
        }
    }

    public void slide(int finger, int right, int down) {
        Map<String, Object> at = fingers.get(finger);
        touch("touchMove", finger, (int) at.get("x") + right, (int) at.get("y") + down);
    }

    public void lift(int finger) {
        browser.executeCdpCommand(
                "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of(fingers.remove(finger))));
    }

    /** Waits until one of that name is on show, and can be used. */
    public WebElement control(String name) {
        return host.awaitValue("a control \"" + name + "\" on the phone", () -> find(name));
    }

    public boolean has(String name) {
        return find(name).isPresent();
    }

    /** All the text that is on show. */
    public String words() {
        return String.valueOf(script("return document.body.innerText"));
    }

    public void await(String words) {
        host.await('"' + words + "\" on the phone", () -> words().contains(words));
    }

    public Object script(String source) {
        return browser.executeScript(source);
    }

    /** Saves a picture under {@code target/screenshots}, and fails if the page is larger than the screen. */
    public void screenshot(String title) throws IOException {
        Path folder = Files.createDirectories(Machine.TARGET.resolve("screenshots"));
        Files.write(folder.resolve(title + ".png"), browser.getScreenshotAs(OutputType.BYTES));
        assertThat(script("return [...document.querySelectorAll('#playing button, #stick')]"
                        + ".map(e => e.getBoundingClientRect())"
                        + ".every(box => box.left >= 0 && box.right <= innerWidth" + " && box.bottom <= innerHeight)"))
                .as("whether every control is on the screen, in %s", title)
                .isEqualTo(true);
    }

    /** Fails if the page's script has thrown, or has broken the page's security policy. */
    @Override
    public void close() {
        try {
            assertThat(browser.manage().logs().get(LogType.BROWSER).getAll())
                    .map(LogEntry::getMessage)
                    .noneMatch(line -> line.contains("Uncaught") || line.contains("Content Security Policy"));
        } finally {
            browser.quit();
        }
    }

    private Optional<WebElement> find(String name) {
        String named = ("[normalize-space()='%1$s' or @aria-label='%1$s'"
                        + " or @id=//label[.='%1$s']/@for or parent::label[.='%1$s']]")
                .formatted(name);
        try {
            return browser
                    .findElements(By.xpath("//*[self::button or self::input or self::summary or @role]" + named))
                    .stream()
                    .filter(element ->
                            element.isDisplayed() && element.isEnabled() && name.equals(element.getAccessibleName()))
                    .findFirst();
        } catch (StaleElementReferenceException redrawn) {
            return Optional.empty();
        }
    }

    private void liftAll() {
        List.copyOf(fingers.keySet()).forEach(this::lift);
    }

    private void touch(String type, int finger, int x, int y) {
        fingers.put(finger, Map.of("id", finger, "x", x, "y", y));
        browser.executeCdpCommand(
                "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", List.copyOf(fingers.values())));
    }
}
