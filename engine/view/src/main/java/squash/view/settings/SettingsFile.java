package squash.view.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A properties file that people and several processes edit. A write changes its own line, and no other byte. */
record SettingsFile(Path path) {
    private static final int MAX_BYTES = 1 << 16;
    private static final String NOT_UTF_8 = "it is not UTF-8 text: save it as UTF-8";

    /** Without its end, and without a byte order mark. */
    private static final Pattern LINE = Pattern.compile("[^\\r\\n\\uFEFF][^\\r\\n]*");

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
        for (MatchResult line : LINE.matcher(text()).results().toList()) {
            values.putAll(parse(line.group(), unreadable));
        }
        return values;
    }

    /** Sets this key under a lock. */
    void write(String key, String value, List<String> ifEmpty) throws IOException {
        Path real = path.toFile().getCanonicalFile().toPath();
        Files.createDirectories(real.getParent());
        // A file lock keeps other processes out, but not other threads.
        synchronized (SettingsFile.class) {
            try (var lock = FileChannel.open(real.resolveSibling(".settings.lock"), CREATE, WRITE)) {
                lock.lock();
                String text = text();
                overwrite(
                        real,
                        with(
                                        text.isEmpty()
                                                ? String.join(System.lineSeparator(), ifEmpty) + System.lineSeparator()
                                                : text,
                                        key,
                                        line(key, value))
                                .getBytes(UTF_8));
            }
        }
    }

    /**
     * In place, so that the mode, the owner and the links stay. Blank lines take the room first, so a full disk spoils
     * nothing, and the file makes sense after each step.
     */
    private static void overwrite(Path real, byte[] bytes) throws IOException {
        try (var file = FileChannel.open(real, CREATE, WRITE)) {
            int before = (int) file.size();
            byte[] padded = new byte[Math.max(before, bytes.length)];
            Arrays.fill(padded, (byte) '\n');
            OutputStream out = Channels.newOutputStream(file.position(before));
            try {
                out.write(padded, before, padded.length - before);
            } catch (IOException full) {
                file.truncate(before);
                throw full;
            }
            System.arraycopy(bytes, 0, padded, 0, bytes.length);
            file.position(0);
            out.write(padded);
            file.truncate(bytes.length);
        }
    }

    /** The text with this line in place of the key's last, or else at its end. */
    private static String with(String text, String key, String line) throws IOException {
        List<MatchResult> lines = LINE.matcher(text).results().toList();
        for (int i = lines.size() - 1; i >= 0; i--) {
            MatchResult old = lines.get(i);
            if (parse(old.group(), unreadable -> {}).containsKey(key.toLowerCase(Locale.ROOT))) {
                return text.substring(0, old.start()) + line + text.substring(old.end());
            }
        }
        String end = text.contains("\r\n") ? "\r\n" : "\n";
        return text + (text.endsWith("\n") ? "" : end) + line + end;
    }

    private String text() throws IOException {
        if (!Files.exists(path)) {
            return "";
        }
        if (Files.size(path) > MAX_BYTES) {
            throw new IOException("it is larger than " + MAX_BYTES / 1024 + " KB");
        }
        try {
            String text = Files.readString(path);
            if (text.contains("\0")) {
                throw new IOException(NOT_UTF_8);
            }
            return text;
        } catch (CharacterCodingException notUtf8) {
            throw new IOException(NOT_UTF_8, notUtf8);
        }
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
