package squash.launcher.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * The part of {@code squash.cmd} that cmd cannot do: it compares the jar with its sources. Windows cannot replace a jar
 * that is in use, so games run from a copy of each build, which {@code run.txt} names. {@code archive.txt} names its
 * class archive.
 */
public final class JarCopy {
    private static final String JAR = "launcher/target/squash.jar";
    private static final List<String> MODULES = List.of(
            ".",
            "assets",
            "engine/sim",
            "engine/view",
            "net/wire",
            "net/protocol",
            "net/lan",
            "net/sniffer",
            "launcher/phone",
            "launcher");

    private JarCopy() {}

    /**
     * Takes the project's folder, and "built" just after a build, when even a source from the future is in the jar. The
     * status is 0 if the copy is ready, and 1 if the jar must be built first.
     */
    public static void main(String[] args) throws IOException {
        Path root = Path.of(args[0]).toAbsolutePath().normalize();
        if (args.length == 1 && isStale(root)) {
            System.exit(1);
        }
        Path copy = make(root);
        var cache = new ClassCache(copy.resolveSibling(""), copy);
        cache.fill();
        point(
                copy.resolveSibling("archive.txt"),
                cache.archive().map(File::getName).orElse("none"));
    }

    static boolean isStale(Path root) throws IOException {
        long built = root.resolve(JAR).toFile().lastModified();
        for (String module : MODULES) {
            if (changedSince(built, root.resolve(module).resolve("pom.xml"))
                    || changedSince(built, root.resolve(module).resolve("src/main"))) {
                return true;
            }
        }
        return false;
    }

    static Path make(Path root) throws IOException {
        Path jar = root.resolve(JAR);
        String name = "run-" + jar.toFile().lastModified() + ".jar";
        Path copy = jar.resolveSibling(name);
        if (!Files.exists(copy)) {
            Path draft = Files.createTempFile(jar.getParent(), "run-", null);
            publish(Files.copy(jar, draft, StandardCopyOption.REPLACE_EXISTING), copy);
        }
        point(jar.resolveSibling("run.txt"), name);
        return copy;
    }

    private static void point(Path pointer, String name) throws IOException {
        if (!Files.exists(pointer) || !Files.readAllLines(pointer).equals(List.of(name))) {
            publish(Files.write(Files.createTempFile(pointer.getParent(), "run-", null), List.of(name)), pointer);
        }
    }

    /** Folders count too, since deleting a source changes only its folder. */
    private static boolean changedSince(long millis, Path sources) throws IOException {
        try (Stream<Path> all = Files.exists(sources) ? Files.walk(sources) : Stream.empty()) {
            return all.anyMatch(path -> path.toFile().lastModified() > millis);
        }
    }

    /** A game that starts at the same moment sees the whole file, or none. */
    private static void publish(Path draft, Path file) throws IOException {
        try {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
