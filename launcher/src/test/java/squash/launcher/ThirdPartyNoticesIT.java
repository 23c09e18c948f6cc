package squash.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Machine;

/** Holds {@code THIRD-PARTY} against what is really in the jar. */
class ThirdPartyNoticesIT {
    private static final Path JAR = Machine.TARGET.resolve("squash.jar");

    @Test
    void everyLibraryAndNativeFileHasANoticeAndNothingElseHas() throws IOException {
        Set<String> shipped = shippedLibraries();
        filesOf(JAR).stream()
                .filter(name -> name.matches(".*\\.(so(\\.\\d+)*|dll|dylib|jnilib|exe|wasm)"))
                .forEach(name -> shipped.add(Path.of(name).getFileName().toString()));

        List<String> covered = read("THIRD-PARTY")
                .lines()
                .filter(line -> line.startsWith("Covers: "))
                .flatMap(line -> List.of(line.split(" +")).stream().skip(1))
                .distinct()
                .toList();

        assertThat(covered)
                .as("what the notices cover; add or mend one in launcher/src/main/notices")
                .contains("kryo", "libopenal.so")
                .containsExactlyInAnyOrderElementsOf(shipped);
    }

    /** The LGPL asks for the source of the very build, whose commit LWJGL records beside each native file. */
    @Test
    void itSaysWhereTheSourceOfOpenAlSoftIs() throws IOException {
        String notices = read("THIRD-PARTY");

        assertThat(filesOf(JAR))
                .filteredOn(name -> name.matches(".*/openal/.*\\.git"))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(notices.lines().filter(line -> line.startsWith("Source: ")))
                        .contains("Source: https://github.com/kcat/openal-soft/tree/"
                                + read(name).strip()));
    }

    @Test
    void itHasTheTextsThatTheLibrariesCarryAndThoseThatStoredNoticesPointTo() throws IOException {
        assertThat(read("THIRD-PARTY"))
                .contains(
                        "GNU LIBRARY GENERAL PUBLIC LICENSE",
                        "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
                        "SIL OPEN FONT LICENSE Version 1.1",
                        "# Jackson JSON processor");
    }

    /** The artifact ids of those jars on the tests' class path that have given the game's jar a file. */
    private static Set<String> shippedLibraries() throws IOException {
        Set<String> shipped = new HashSet<>(filesOf(JAR));
        shipped.removeIf(name -> name.startsWith("META-INF/") || name.startsWith("squash/"));
        var libraries = new HashSet<String>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            Path jar = Path.of(entry);
            if (entry.endsWith(".jar") && !Collections.disjoint(shipped, filesOf(jar))) {
                libraries.add(jar.getParent().getParent().getFileName().toString());
            }
        }
        return libraries;
    }

    private static List<String> filesOf(Path jar) throws IOException {
        try (var zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    private static String read(String name) throws IOException {
        try (var zip = new ZipFile(JAR.toFile())) {
            return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
