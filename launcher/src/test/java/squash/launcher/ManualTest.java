package squash.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.launcher.DocsTest.ROOT;
import static squash.launcher.DocsTest.read;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual stays short, and its links lead somewhere. */
class ManualTest {
    private static final int MAX_PLAYERS_WORDS = 5_000;
    private static final int MAX_WORDS = 19_000;
    private static final Path README = ROOT.resolve("README.md");
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");
    private static final Pattern POINTER = Pattern.compile("(docs/[\\w-]+\\.md(#[\\w-]+)?)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
    /** A row of the README's table: the kind of reader, unless it is the same as above, and then the page. */
    private static final Pattern ROW = Pattern.compile("(?m)^\\|(?: \\*\\*(.*?)\\*\\*)? \\| \\[.*?]\\((.*?)\\)");

    @Test
    void theReadmeGivesEachPageOneOfThreeKindsOfReader() {
        assertThat(readers().keySet()).containsAll(DocsTest.files("docs", ".md").toList());
        assertThat(readers().values().stream().distinct()).hasSize(3).startsWith("Players");
    }

    @Test
    void aPlayersPagesAreShort() {
        assertThat(words(readers().entrySet().stream()
                        .filter(page -> page.getValue().equals("Players"))
                        .map(Map.Entry::getKey)))
                .isLessThanOrEqualTo(MAX_PLAYERS_WORDS);
    }

    @Test
    void theWholeManualIsShort() {
        assertThat(words(DocsTest.pages())).isLessThanOrEqualTo(MAX_WORDS);
    }

    @ParameterizedTest
    @MethodSource("squash.launcher.DocsTest#pages")
    void noLinkIsDead(Path page) {
        assertThat(deadIn(read(page), LINK, page)).isEmpty();
    }

    @Test
    void theCodeAndTheScriptsPointOnlyToPagesThatExist() {
        Stream<Path> scripts =
                DocsTest.files("tools", "").filter(file -> ROOT.resolve("tools").equals(file.getParent()));

        assertThat(Stream.concat(DocsTest.SOURCES.stream(), scripts.filter(Files::isRegularFile)))
                .allSatisfy(
                        file -> assertThat(deadIn(read(file), POINTER, README)).isEmpty());
    }

    @Test
    void aDeadLinkIsFound() {
        assertThat(deadIn("[a](#manual) [b](#gone) [c](CONTRIBUTING.md#tests) [d](gone.md)", LINK, README))
                .containsExactly("#gone", "gone.md");
    }

    private static Map<Path, String> readers() {
        var readers = new LinkedHashMap<Path, String>();
        String kind = "";
        for (var row : ROW.matcher(read(README)).results().toList()) {
            kind = row.group(1) == null ? kind : row.group(1);
            readers.put(ROOT.resolve(row.group(2)), kind);
        }
        return readers;
    }

    /** As {@code wc -w} counts them. */
    private static long words(Stream<Path> pages) {
        return pages.flatMap(page -> WORD.matcher(read(page)).results()).count();
    }

    private static List<String> deadIn(String text, Pattern links, Path page) {
        return links.matcher(text)
                .results()
                .map(link -> link.group(1))
                .filter(link -> !leadsSomewhere(link, page))
                .toList();
    }

    private static boolean leadsSomewhere(String link, Path page) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        return Files.exists(target) && (parts.length == 1 || anchors(target).anyMatch(parts[1]::equals));
    }

    /** As GitHub makes them from the headings. */
    private static Stream<String> anchors(Path page) {
        return HEADING.matcher(read(page)).results().map(heading -> heading.group(1)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\w -]", "")
                .replace(' ', '-'));
    }
}
