package squash.view.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;

/** A properties file that people and several processes edit. A write changes its own lines and no others. */
record SettingsFile(Path path) {
    private static final int MAX_BYTES = 1 << 16;

    /** The usual place for configuration on this system. XDG_CONFIG_HOME overrides it on all of them. */
    static SettingsFile usual(Map<String, String> environment, String system, Path home) {
        String chosen = environment.getOrDefault("XDG_CONFIG_HOME", "");
        Path directory;
        if (!chosen.isBlank()) {
            directory = Path.of(chosen);
        } else if (system.startsWith("Windows")) {
            directory = home.resolve(environment.getOrDefault("APPDATA", "AppData/Roaming"));
        } else {
            directory = home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".config");
        }
        return new SettingsFile(directory.resolve("lan-squash").resolve("settings.properties"));
    }

    /** The values by key, with keys in lower case. A line that cannot be read is reported and skipped. */
    Map<String, String> read(Consumer<String> unreadable) throws IOException {
        var values = new HashMap<String, String>();
        for (String line : lines()) {
            values.putAll(parse(line, unreadable));
        }
        return values;
    }

    /** Sets this key under a lock, and swaps the file whole, so that a reader never sees half of it. */
    void write(String key, String value, List<String> ifEmpty) throws IOException {
        Path real = Files.exists(path) ? path.toRealPath() : path;
        Files.createDirectories(real.toAbsolutePath().getParent());
        // A file lock keeps other processes out, but not other threads.
        synchronized (SettingsFile.class) {
            try (var lock = FileChannel.open(real.resolveSibling(".settings.lock"), CREATE, WRITE)) {
                lock.lock();
                var lines = new ArrayList<>(lines().isEmpty() ? ifEmpty : lines());
                put(lines, key, line(key, value));
                Files.move(Files.write(real.resolveSibling(".settings.new"), lines), real, ATOMIC_MOVE);
            }
        }
    }

    private static void put(List<String> lines, String key, String line) throws IOException {
        for (int i = lines.size() - 1; i >= 0; i--) {
            if (parse(lines.get(i), unreadable -> {}).containsKey(key.toLowerCase(Locale.ROOT))) {
                lines.set(i, line);
                return;
            }
        }
        lines.add(line);
    }

    private List<String> lines() throws IOException {
        if (!Files.exists(path)) {
            return List.of();
        }
        if (Files.size(path) > MAX_BYTES) {
            throw new IOException("it is larger than " + MAX_BYTES / 1024 + " KB");
        }
        return new String(Files.readAllBytes(path), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .toList();
    }

    private static Map<String, String> parse(String line, Consumer<String> unreadable) throws IOException {
        var entry = new Properties();
        try {
            entry.load(new StringReader(line));
        } catch (IllegalArgumentException badEscape) {
            unreadable.accept(line);
        }
        var values = new HashMap<String, String>();
        entry.forEach((key, value) -> values.put(
                key.toString().toLowerCase(Locale.ROOT), value.toString().strip()));
        return values;
    }

    private static String line(String key, String value) throws IOException {
        var entry = new Properties();
        entry.setProperty(key, value);
        var text = new StringWriter();
        entry.store(text, null);
        return text.toString()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .findFirst()
                .orElseThrow();
    }
}
