package squash.view.hud;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.meter;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Names;
import squash.view.hud.draw.Piece;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/**
 * One line of the menu.
 *
 * @param change takes 1 for Enter or right, and -1 for left
 * @param adjusts whether left and right change it, or only Enter does
 * @param slide takes the place, from 0 to 1, at which its value has been clicked; null unless that is a bar
 */
record MenuItem(
        String label,
        Piece value,
        IntConsumer change,
        boolean adjusts,
        @Nullable DoubleConsumer slide) {
    private static final double VALUE_WIDTH = 108;

    /** What the mouse can pick in a line. */
    enum Part {
        LINE,
        LESS,
        VALUE,
        /** Not a part of the line, but a way to scroll to it. */
        MORE
    }

    record Spot(int line, Part part) {}

    static MenuItem action(String label, Runnable act) {
        return action(label, Piece.NOTHING, act);
    }

    static MenuItem action(String label, Piece value, Runnable act) {
        return new MenuItem(label, value, step -> act.run(), false, null);
    }

    static MenuItem flag(String label, Settings settings, Setting<Boolean> setting) {
        return choice(label, settings.get(setting) ? "On" : "Off", step -> settings.toggle(setting));
    }

    static <E extends Enum<E>> MenuItem cycle(String label, Settings settings, Setting<E> setting) {
        return choice(label, Setting.words(settings.get(setting)), step -> settings.cycle(setting, step));
    }

    /** {@code names} are those of the monitors that are there. */
    static MenuItem monitor(Settings settings, List<String> names) {
        int chosen = settings.get(Setting.MONITOR) > names.size() ? 0 : settings.get(Setting.MONITOR);
        String words = chosen == 0 ? "Any" : chosen + ": " + Names.tidy(names.get(chosen - 1));
        return choice(
                "Monitor",
                words,
                step -> settings.set(Setting.MONITOR, Math.floorMod(chosen + step, names.size() + 1)));
    }

    /** A click goes to the nearest 5, so that both ends can be hit. */
    static MenuItem volume(Settings settings) {
        int volume = settings.get(Setting.VOLUME);
        return new MenuItem(
                "Volume",
                meter(volume / 100.0, VALUE_WIDTH, GOLD),
                step -> settings.set(Setting.VOLUME, Math.max(0, Math.min(100, volume + 10 * step))),
                true,
                share -> settings.set(Setting.VOLUME, 5 * (int) Math.round(20 * share)));
    }

    /** Left or right has been pressed. */
    void adjust(int step) {
        if (adjusts) {
            change.accept(step);
        }
    }

    /** The value, between arrows if it has any, as it is shown on the line with this number. */
    Piece valueOn(int line) {
        return adjusts
                ? row(
                        0,
                        arrow("‹").target(new Spot(line, Part.LESS)),
                        value.middle(VALUE_WIDTH, 24).target(new Spot(line, Part.VALUE)),
                        arrow("›"))
                : value;
    }

    static MenuItem choice(String label, String words, IntConsumer change) {
        return new MenuItem(label, bold(words, 15, WHITE), change, true, null);
    }

    private static Piece arrow(String sign) {
        return bold(sign, 20, MUTED).middle(24, 24);
    }
}
