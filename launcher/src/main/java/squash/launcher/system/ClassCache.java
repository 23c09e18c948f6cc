package squash.launcher.system;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder with the class archive of a jar. An archive fits one JVM and one jar at one path, so none can be shipped.
 * It only saves time: if it cannot be made, an empty file stands in, so that it is not tried again.
 */
public record ClassCache(Path folder, Path jar) {
    /** Set for the jar's second JVM and for the app, which keep their archive in the user's cache. */
    static final String IN_USE = "squash.classCache";

    private static final String PREFIX = "classes-";

    /** Fills the user's cache. */
    public static void main(String[] args) throws IOException {
        usual().fill();
    }

    /** For the end of a run, when no game needs the processor. The work goes on in another process. */
    public static void fillTheUsualLater() {
        if (Boolean.getBoolean(IN_USE) && !usual().file().exists()) {
            try {
                usual().start(List.of(ClassCache.class.getName()));
            } catch (IOException ignored) {
                // The next start is as slow as this one.
            }
        }
    }

    static ClassCache usual() {
        return new ClassCache(
                usualFolder(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home"))),
                Path.of(System.getProperty("java.class.path")).toAbsolutePath().normalize());
    }

    static Path usualFolder(Map<String, String> environment, String system, Path home) {
        String chosen = environment.getOrDefault("XDG_CACHE_HOME", "");
        String usual = system.startsWith("Windows")
                ? environment.getOrDefault("LOCALAPPDATA", "AppData/Local")
                : system.startsWith("Mac") ? "Library/Caches" : ".cache";
        return home.resolve(chosen.isBlank() ? usual : chosen).resolve("lan-squash");
    }

    Optional<File> archive() {
        File file = file();
        return file.length() > 0 ? Optional.of(file) : Optional.empty();
    }

    /** Makes the archive, unless it is there or another process is at it. Takes seconds. */
    void fill() throws IOException {
        if (file().exists()) {
            return;
        }
        Path lockFile = Files.createDirectories(folder).resolve("classes.lock");
        try (var lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null || file().exists()) {
                return;
            }
            makeRoom();
            Path list = folder.resolve(PREFIX + "list");
            Path draft = folder.resolve(PREFIX + "draft");
            boolean isMade = run("-XX:DumpLoadedClassList=" + list, "squash.launcher.Warmup", jar.toString())
                    && run("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + draft);
            Files.deleteIfExists(list);
            if (isMade) {
                Files.move(draft, file().toPath(), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.createFile(file().toPath());
            }
        }
    }

    /** The latest stays, for someone who has both the jar and the app. */
    private void makeRoom() {
        Stream.of(Objects.requireNonNull(folder.toFile().listFiles((in, name) -> name.startsWith(PREFIX))))
                .sorted(Comparator.comparing(File::lastModified).reversed())
                .skip(1)
                .forEach(old -> {
                    old.setWritable(true); // or Windows would keep it
                    old.delete();
                });
    }

    /** Named for all that it must fit, since a JVM that is given the wrong archive goes without even its own. */
    private File file() {
        int fit = Objects.hash(
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"),
                jar.toString(),
                jar.toFile().length(),
                jar.toFile().lastModified());
        return new File(folder.toFile(), PREFIX + Integer.toHexString(fit) + ".jsa");
    }

    private boolean run(String... arguments) throws IOException {
        return start(List.of(arguments)).onExit().join().exitValue() == 0;
    }

    private Process start(List<String> arguments) throws IOException {
        ProcessBuilder java = Jvm.tuned();
        java.command().addAll(List.of("-cp", jar.toString()));
        java.command().addAll(arguments);
        return java.directory(Files.createDirectories(folder).toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }
}
