package squash.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual names only code that exists. */
class DocsTest {
    static final Path ROOT = Path.of(System.getProperty("squash.root"));
    private static final Set<String> OF_THE_JDK = Set.of("DatagramChannel", "StrictMath");
    /** In backquotes: a class, with a member or none, or a package. */
    private static final Pattern NAME =
            Pattern.compile("`([A-Z][a-z]\\w*(\\.\\w+)?|squash(\\.(?!cmd|jar|exe)[a-z]+)+)(\\(\\))?`");

    static final List<Path> SOURCES = Stream.of("assets", "engine", "net", "launcher", "tools")
            .flatMap(part -> files(part, ".java"))
            .filter(file -> ROOT.relativize(file).toString().contains("src"))
            .toList();

    static Stream<Path> pages() {
        return Stream.concat(
                Stream.of("README.md", "CONTRIBUTING.md", "CHANGELOG.md").map(ROOT::resolve), files("docs", ".md"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyClassAndPackageThatIsNamedExists(Path page) {
        assertThat(unknownIn(read(page))).isEmpty();
    }

    @Test
    void aNameThatIsGoneIsFound() {
        assertThat(unknownIn("`Rules.court`, `Rules.gone`, `Listener`, `Judge`, `squash.net.gone`, `squash.net.lan`"))
                .containsExactly("Rules.gone", "Listener", "squash.net.gone");
    }

    @Test
    void eachPackageSaysWhatLivesThere() {
        assertThat(SOURCES.stream()
                        .filter(file -> ROOT.relativize(file).toString().matches(".*src.main.*"))
                        .map(Path::getParent)
                        .distinct())
                .allSatisfy(folder -> assertThat(folder.resolve("package-info.java"))
                        .content()
                        .startsWith("/**"));
    }

    private static List<String> unknownIn(String text) {
        return NAME.matcher(text)
                .results()
                .map(name -> name.group(1))
                .filter(name -> !exists(name))
                .toList();
    }

    private static boolean exists(String name) {
        if (name.startsWith("squash.")) {
            return SOURCES.stream().anyMatch(file -> packageOf(file).equals(name));
        }
        String[] parts = name.split("\\.");
        Pattern member = Pattern.compile("(?m)^ *[^*/\\s][^=(\\n]*\\b" + parts[parts.length - 1] + "\\b");
        return OF_THE_JDK.contains(name)
                || SOURCES.stream()
                        .anyMatch(file -> file.endsWith(parts[0] + ".java")
                                && member.matcher(read(file)).find());
    }

    private static String packageOf(Path source) {
        return ROOT.relativize(source.getParent())
                .toString()
                .replaceAll("[/\\\\]", ".")
                .replaceFirst(".*\\.java\\.", "");
    }

    static Stream<Path> files(String folder, String ending) {
        try (var all = Files.walk(ROOT.resolve(folder))) {
            return all.filter(file -> file.toString().endsWith(ending)).toList().stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
