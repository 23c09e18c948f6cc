package squash.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The window on a desktop of made-up monitors. */
final class WindowPlacementTest implements Desktop {
    private static final Monitor LAPTOP = monitor(1, 0, 1920, 1080, 1);
    private static final Monitor TELEVISION = monitor(2, 1920, 3840, 2160, 1);
    private static final Rectangle USUAL = new Rectangle(320, 180, 1280, 720);

    private final List<Monitor> filled = new ArrayList<>();
    private List<Monitor> monitors = List.of(LAPTOP, TELEVISION);
    private Rectangle window = USUAL;

    @ParameterizedTest(name = "{0} x {1} at {2}")
    @CsvSource({
        "1366, 768, 1, 1280",
        "1920, 1080, 1, 1280",
        "1920, 1080, 1.25, 1600",
        "1920, 1080, 2, 1728",
        "3840, 2160, 1, 1920",
        "3840, 2160, 2, 2560"
    })
    void itOpensAsLargeAsTheMonitorAsksAndHasRoomFor(int width, int height, double scale, int opened) {
        monitors = List.of(monitor(1, 0, width, height, scale));
        window = new Rectangle((width - 1280) / 2, (height - 720) / 2, 1280, 720);

        new WindowPlacement(this).follow(false, 0);

        assertThat(window.getSize()).isEqualTo(new Dimension(opened, opened * 9 / 16));
        assertThat(window.getCenterX()).isEqualTo(width / 2.0);
    }

    @Test
    void itFillsTheChosenMonitorOnceAndComesBackAsItWas() {
        var placement = new WindowPlacement(this);

        List.of(0, 0, 2, 2).forEach(chosen -> placement.follow(true, chosen));
        placement.follow(false, 2);

        assertThat(filled).containsExactly(LAPTOP, TELEVISION);
        assertThat(window).isEqualTo(USUAL);
    }

    @Test
    void aTelevisionThatIsUnpluggedGetsTheGameBack() {
        var placement = new WindowPlacement(this);
        for (List<Monitor> connected : List.of(monitors, List.of(LAPTOP), monitors)) {
            monitors = connected;
            placement.follow(true, 2);
        }

        assertThat(filled).containsExactly(TELEVISION, LAPTOP, TELEVISION);
    }

    @Test
    void anOrdinaryWindowGoesToTheChosenMonitorAndMayBeDraggedAway() {
        var placement = new WindowPlacement(this);

        placement.follow(false, 2);
        assertThat(TELEVISION.bounds().contains(window)).isTrue();

        window = USUAL;
        placement.follow(false, 2);
        assertThat(window).isEqualTo(USUAL);
    }

    @Test
    void itNeverComesBackOnAMonitorThatHasGone() {
        window = new Rectangle(2500, 200, 1280, 720);
        var placement = new WindowPlacement(this);
        placement.follow(true, 0);

        monitors = List.of(LAPTOP);
        placement.follow(false, 0);

        assertThat(window).isEqualTo(USUAL);
    }

    private static Monitor monitor(long handle, int x, int width, int height, double scale) {
        var bounds = new Rectangle(x, 0, width, height);
        return new Monitor(handle, "monitor", bounds, bounds, scale);
    }

    @Override
    public List<Monitor> monitors() {
        return monitors;
    }

    @Override
    public Rectangle window() {
        return window;
    }

    @Override
    public void place(Rectangle place) {
        window = place;
    }

    /** As Openbox does, it fills the monitor that the window is on. */
    @Override
    public void fill(Monitor asked) {
        Monitor monitor = monitors.stream()
                .filter(under -> under.bounds().contains(window.getCenterX(), window.getCenterY()))
                .findFirst()
                .orElse(asked);
        window = monitor.bounds();
        filled.add(monitor);
    }

    @Test
    void itComesBackNoLargerThanItsMonitor() {
        monitors = List.of(monitor(1, 0, 960, 600, 1));
        var placement = new WindowPlacement(this);

        List.of(true, false).forEach(full -> placement.follow(full, 0));

        assertThat(monitors.get(0).free().contains(window)).isTrue();
    }

    @Test
    void x11IsAskedForOnlyWhereThereIsOne() {
        assertThat(GameWindow.prefersX11(Map.of("WAYLAND_DISPLAY", "wayland-0", "DISPLAY", ":0")))
                .isTrue();
        assertThat(GameWindow.prefersX11(Map.of("WAYLAND_DISPLAY", "wayland-0")))
                .isFalse();
    }
}
