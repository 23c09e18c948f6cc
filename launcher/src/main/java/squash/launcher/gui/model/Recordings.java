package squash.launcher.gui.model;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import squash.view.settings.Settings;

/** The folder in which the launcher keeps what it records. */
public record Recordings(Path folder) {
    private static final String ENDING = ".pcap";

    /** Makes an empty file that is named after the court, whatever that is called, and replaces no other. */
    public Path create(String court) throws IOException {
        String stem = court.replaceAll("[^A-Za-z0-9 '-]+", " ").strip();
        Files.createDirectories(folder);
        Path file;
        int number = 0;
        do {
            file = folder.resolve((stem.isEmpty() ? "Court" : stem) + " " + ++number + ENDING);
        } while (!file.toFile().createNewFile());
        return file;
    }

    /** The newest first. */
    public List<Path> all() {
        File[] files = folder.toFile().listFiles(file -> file.getName().endsWith(ENDING) && file.length() > 0);
        // The times are read once, since a recording that is under way would change its place during the sort.
        return Stream.of(files == null ? new File[0] : files)
                .map(file -> Map.entry(file.toPath(), -file.lastModified()))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    public static String titleOf(Path file) {
        return file.toFile().getName().replaceFirst("\\.pcap(ng)?$", "");
    }

    /** Beside the settings file. */
    public static Recordings usual() {
        return new Recordings(Settings.usualFile().resolveSibling("recordings"));
    }
}
