package squash.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A step of the build, which writes {@code THIRD-PARTY}: the libraries, the notices that are stored for them, and the
 * licence files that they carry themselves. Maven runs it with the game's class path, and leaves it out of the jar.
 */
public final class ThirdPartyNotices {
    private static final Pattern LEGAL = Pattern.compile("(.*/)?[\\w-]*(LICENSE|NOTICE|COPYING)[\\w.-]*(?<!\\.class)");
    private static final String RULE = "\n\n" + "=".repeat(100) + "\n";

    private ThirdPartyNotices() {}

    /** Takes the folder of stored notices, and the file to write. */
    public static void main(String[] args) throws IOException, URISyntaxException {
        List<Path> libraries = libraries();
        var sections = new ArrayList<String>();
        sections.add(libraries.stream()
                .map(jar -> "  " + jar.getFileName())
                .collect(Collectors.joining(
                        "\n", "LAN Squash contains these libraries, or parts of them. Their notices follow.\n\n", "")));
        try (var stored = Files.list(Path.of(args[0]))) {
            for (Path notice : stored.sorted().toList()) {
                sections.add(Files.readString(notice).stripTrailing());
            }
        }
        headingsByText(libraries).forEach((text, heading) -> sections.add(heading + "\n" + text));
        Files.writeString(Path.of(args[1]), String.join(RULE, sections) + "\n");
    }

    private static List<Path> libraries() throws URISyntaxException {
        var jars = new ArrayList<Path>();
        for (URL entry : ((URLClassLoader) ThirdPartyNotices.class.getClassLoader()).getURLs()) {
            Path path = Path.of(entry.toURI());
            if (Files.isRegularFile(path) && !path.getFileName().toString().startsWith("squash-")) {
                jars.add(path);
            }
        }
        jars.sort((one, other) -> one.getFileName().compareTo(other.getFileName()));
        return jars;
    }

    /** A text that several libraries carry stands once. A {@code NOTICE} alone is no licence, so it covers nothing. */
    private static Map<String, String> headingsByText(List<Path> libraries) throws IOException {
        var headings = new LinkedHashMap<String, String>();
        for (Path library : libraries) {
            // Maven keeps a jar in the folder ARTIFACT/VERSION.
            Path artifact = library.getName(library.getNameCount() - 3);
            try (var jar = new ZipFile(library.toFile())) {
                for (ZipEntry entry : Collections.list(jar.entries())) {
                    String name = entry.getName();
                    if (LEGAL.matcher(name).matches()) {
                        String text = new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
                        String covers = name.contains("NOTICE") ? "" : "Covers: " + artifact + "\n";
                        headings.merge(
                                text.replace("\r", "").stripTrailing(),
                                name + " of " + library.getFileName() + "\n" + covers,
                                String::concat);
                    }
                }
            }
        }
        return headings;
    }
}
