package squash.view.settings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The user's settings, for one thread. Nothing here fails: a bad value falls back to its default, a change that
 * cannot be saved lasts until the process ends, and each gives one line of complaint.
 */
public final class Settings {
    private final SettingsFile file;
    private final Consumer<String> complaints;
    private final Map<String, String> written = new HashMap<>();
    private final IdentityHashMap<Setting<?>, Object> understood = new IdentityHashMap<>();

    private Settings(SettingsFile file, Consumer<String> complaints) {
        this.file = file;
        this.complaints = complaints;
        try {
            written.putAll(file.read(line -> complain("cannot read the line \"" + line + "\"")));
        } catch (IOException e) {
            complain("cannot read the settings (" + e.getMessage() + "); using the defaults");
        }
    }

    /** Reads the file in this system's usual place for configuration. */
    public static Settings load(Consumer<String> complaints) {
        return load(usualFile(), complaints);
    }

    /** Where that file is, whether or not it exists yet. */
    public static Path usualFile() {
        var home = Path.of(System.getProperty("user.home"));
        return SettingsFile.usual(System.getenv(), System.getProperty("os.name"), home)
                .path();
    }

    public static Settings load(Path file, Consumer<String> complaints) {
        return new Settings(new SettingsFile(file), complaints);
    }

    @SuppressWarnings("unchecked") // only a Setting<T>'s own T is ever stored under it
    public <T> T get(Setting<T> setting) {
        return (T) understood.computeIfAbsent(setting, unread -> read(setting));
    }

    /** Changes a setting and saves it at once, keeping whatever else the file holds by now. */
    public <T> void set(Setting<T> setting, T value) {
        if (value.equals(get(setting))) {
            return;
        }
        understood.put(setting, value);
        String text = setting.writer().apply(value);
        written.put(setting.key().toLowerCase(Locale.ROOT), text);
        try {
            file.write(setting.key(), text, firstFile());
        } catch (IOException e) {
            complain("cannot save " + setting.key() + " (" + e.getMessage() + ")");
        }
    }

    public void toggle(Setting<Boolean> setting) {
        set(setting, !get(setting));
    }

    /** Moves a choice on by this many places, round the end. */
    public <E extends Enum<E>> void cycle(Setting<E> setting, int steps) {
        var all = List.of(setting.fallback().getDeclaringClass().getEnumConstants());
        set(setting, all.get(Math.floorMod(all.indexOf(get(setting)) + steps, all.size())));
    }

    private <T> T read(Setting<T> setting) {
        String text = written.get(setting.key().toLowerCase(Locale.ROOT));
        if (text == null) {
            return setting.fallback();
        }
        var value = setting.reader().apply(text);
        if (value.isEmpty()) {
            complain("%s cannot be \"%s\" (expected %s); using %s"
                    .formatted(setting.key(), text, setting.expected(), setting.writtenDefault()));
        }
        return value.orElse(setting.fallback());
    }

    private void complain(String what) {
        complaints.accept((what + ", in " + file.path()).replaceAll("\\p{Cc}", "?"));
    }

    /** Every setting at its default, so that the file shows what can be changed. */
    private static List<String> firstFile() {
        var lines = new ArrayList<>(List.of("# LAN Squash settings. Delete a line to get its default back.", ""));
        for (var setting : Stream.concat(Setting.GENERAL.stream(), Stream.of(OwnLook.LOOK, OwnLook.HAND))
                .toList()) {
            lines.add("# " + setting.expected());
            lines.add(setting.key() + "=" + setting.writtenDefault());
        }
        lines.addAll(List.of("", "# Keys are named by their place on a US keyboard."));
        Stream.of(Action.values())
                .map(Action::keys)
                .forEach(keys -> lines.add(keys.key() + "=" + keys.writtenDefault()));
        lines.add("");
        return lines;
    }
}
