package squash.view.settings;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import squash.sim.court.Labelled;
import squash.sim.game.Words;

/** One line of the settings file: its key, its default, what it may be, and how its value is read and written. */
public record Setting<T>(
        String key, T fallback, String expected, Function<String, Optional<T>> reader, Function<T, String> writer) {

    /** How much the picture may cost. {@code AUTO} starts high, and drops on a slow machine. */
    public enum Quality {
        AUTO,
        HIGH,
        LOW
    }

    /** Where the camera is. */
    public enum Viewpoint {
        BEHIND,
        FIRST_PERSON,
        ABOVE
    }

    public static final Setting<Boolean> ASSIST = flag("assist", true);
    public static final Setting<Viewpoint> CAMERA = choice("camera", Viewpoint.BEHIND);
    public static final Setting<Integer> VOLUME = number("volume", 80, 0, 100);
    public static final Setting<Boolean> MUTE = flag("mute", false);
    public static final Setting<Quality> QUALITY = choice("quality", Quality.AUTO);
    public static final Setting<Boolean> FULL_SCREEN = flag("full-screen", false);
    /** From 1, or 0 for whichever the window is on. */
    public static final Setting<Integer> MONITOR = number("monitor", 0, 0, 16);

    public static final Setting<Boolean> SHOW_KEYS = flag("show-keys", true);

    static final List<Setting<?>> GENERAL =
            List.of(ASSIST, CAMERA, VOLUME, MUTE, QUALITY, FULL_SCREEN, MONITOR, SHOW_KEYS);

    public static Setting<String> text(String key, String fallback) {
        return new Setting<>(key, fallback, "any text", Optional::of, text -> text);
    }

    public static Setting<Boolean> flag(String key, boolean fallback) {
        Function<String, Optional<Boolean>> reader = text -> switch (bare(text)) {
            case "on", "true", "yes", "1" -> Optional.of(true);
            case "off", "false", "no", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
        return new Setting<>(key, fallback, "on or off", reader, on -> on ? "on" : "off");
    }

    public static Setting<Integer> number(String key, int fallback, int least, int most) {
        Function<String, Optional<Integer>> reader = text -> Optional.of(text.replaceAll("[\"'%\\s]", ""))
                .filter(digits -> digits.matches("-?\\d{1,9}"))
                .map(Integer::valueOf)
                .filter(number -> least <= number && number <= most);
        return new Setting<>(key, fallback, least + " to " + most, reader, String::valueOf);
    }

    public static <E extends Enum<E>> Setting<E> choice(String key, E fallback) {
        E[] all = fallback.getDeclaringClass().getEnumConstants();
        return new Setting<>(
                key,
                fallback,
                Stream.of(all).map(Enum::name).map(Labelled::spelling).collect(joining(", ", "one of ", "")),
                text -> Stream.of(all)
                        .filter(one -> bare(one.name()).equals(bare(text)))
                        .findFirst(),
                one -> Labelled.spelling(one.name()));
    }

    /** A word without what people vary in typing it: case, quotes, spaces and joining marks. */
    static String bare(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("[\\s\"'_-]", "");
    }

    String writtenDefault() {
        return writer.apply(fallback);
    }

    /** FIRST_PERSON as "First person". */
    public static String words(Enum<?> constant) {
        return Words.capital(Labelled.spelling(constant.name()).replace('-', ' '));
    }
}
