package squash.view.hud.cards;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import squash.view.hud.draw.Pick;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Style;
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
        MORE;

        static Part of(Pick pick) {
            return values()[pick.number() % values().length];
        }

        static int lineOf(Pick pick) {
            return pick.number() / values().length;
        }

        Piece target(int line, Piece piece) {
            return new Piece.Target(line * values().length + List.of(values()).indexOf(this), piece);
        }
    }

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
        return choice(label, Menu.words(settings.get(setting)), step -> settings.cycle(setting, step));
    }

    /** A click goes to the nearest 5, so that both ends can be hit. */
    static MenuItem volume(Settings settings) {
        int volume = settings.get(Setting.VOLUME);
        return new MenuItem(
                "Volume",
                Style.meter(volume / 100.0, VALUE_WIDTH, Style.GOLD),
                step -> settings.set(Setting.VOLUME, Math.max(0, Math.min(100, volume + 10 * step))),
                true,
                share -> settings.set(Setting.VOLUME, 5 * (int) Math.round(20 * share)));
    }

    /** The value, between arrows if it has any, as it is shown on the line with this number. */
    Piece valueOn(int line) {
        return adjusts
                ? Style.row(
                        0,
                        Part.LESS.target(line, arrow("‹")),
                        Part.VALUE.target(line, new Piece.Cell(VALUE_WIDTH, 24, Piece.MIDDLE, value)),
                        arrow("›"))
                : value;
    }

    private static MenuItem choice(String label, String words, IntConsumer change) {
        return new MenuItem(label, Style.bold(words, 15, Style.WHITE), change, true, null);
    }

    private static Piece arrow(String sign) {
        return new Piece.Cell(24, 24, Piece.MIDDLE, Style.bold(sign, 20, Style.MUTED));
    }
}
