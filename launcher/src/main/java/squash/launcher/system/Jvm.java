package squash.launcher.system;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Starts this program again in another process, with the flags that suit it. */
public final class Jvm {
    private static final String MAIN_CLASS = "squash.launcher.Main";
    private static final String ON_FIRST_THREAD = "squash.onFirstThread";
    private static final String TETHERED = "squash.tethered";
    /** Set for a child whose events the launcher reads. */
    public static final String LAUNCHED = "squash.launched";
    /** The class archive that this process was given, if any. */
    private static final String ARCHIVE = "squash.archive";

    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    /** From this release on, the JDK warns about LWJGL's use of Unsafe unless a flag allows it. */
    private static final int WARNS_OF_UNSAFE = 24;

    private Jvm() {}

    /**
     * A child that leaves cleanly when its standard input is closed. That works on every system, and even when its
     * parent is killed.
     */
    public static ProcessBuilder tethered(List<String> args, boolean showsTheGame) {
        ProcessBuilder child = tuned();
        List<String> line = child.command();
        line.addAll(usersProperties());
        line.addAll(List.of("-D" + TETHERED + "=true", ChildArguments.OPTION));
        String archive = System.getProperty(ARCHIVE);
        if (archive != null) {
            line.addAll(sharing(archive));
        } else if (Boolean.getBoolean(ClassCache.IN_USE)) {
            line.addAll(sharingTheCache());
        }
        if (MAC && showsTheGame) {
            line.addAll(List.of("-XstartOnFirstThread", "-D" + ON_FIRST_THREAD + "=true"));
        }
        line.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path"), MAIN_CLASS));
        line.addAll(ChildArguments.encode(args));
        return child;
    }

    /** Java with the game's options, and as yet no program. */
    static ProcessBuilder tuned() {
        var java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        java.command().addAll(options());
        java.environment().putIfAbsent("ALSOFT_LOGLEVEL", "0");
        return java;
    }

    static boolean isTuned() {
        return Boolean.getBoolean("squash.tuned");
    }

    /** The flags for the archive in the user's cache; none before that is made. */
    static List<String> sharingTheCache() {
        Optional<File> archive = ClassCache.usual().archive();
        return archive.isPresent() ? sharing(archive.get().getPath()) : List.of();
    }

    private static List<String> sharing(String archive) {
        return List.of("-XX:SharedArchiveFile=" + archive, "-D" + ARCHIVE + "=" + archive);
    }

    /** Whether standard input is a parent's tether, and so no keyboard. */
    public static boolean isTethered() {
        return Boolean.getBoolean(TETHERED);
    }

    /** The child's half of {@link #tethered}. */
    public static void heedTheTether(Lifetime lifetime) {
        if (isTethered()) {
            BlockingWork.start("tether", () -> endWithTheInput(lifetime));
        }
    }

    /** Whether this process lacks flags that the game's window needs. */
    public static boolean isUnfitForTheGame() {
        return MAC
                ? !Boolean.getBoolean(ON_FIRST_THREAD)
                : Runtime.version().feature() >= WARNS_OF_UNSAFE && !isTuned();
    }

    /** Runs the command in a process that is fit for the game's window, and returns its status. */
    public static int relaunch(List<String> args, Map<String, String> environment, Lifetime lifetime) {
        try {
            ProcessBuilder builder = tethered(args, true);
            builder.environment().putAll(environment);
            Process child = builder.redirectOutput(ProcessBuilder.Redirect.INHERIT)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            lifetime.whenOver(() -> askToLeave(child));
            return child.onExit().join().exitValue();
        } catch (IOException e) {
            throw Failure.of("cannot start Java again for the window (" + e.getMessage() + ").");
        }
    }

    /** On Windows {@link Process#destroy} kills at once, and the court would wait for a player who has gone. */
    public static void askToLeave(Process child) {
        try {
            child.getOutputStream().close();
        } catch (IOException e) {
            child.destroy();
        }
    }

    /** The user's -D options on folders, language, network and graphics. Others, like a JMX port, fit one process. */
    private static List<String> usersProperties() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("-D(java|user|sun\\.java2d|org\\.lwjgl)\\..*"))
                .toList();
    }

    /** The same file gives the script and the packaged app their flags. */
    private static List<String> options() {
        try (var file = Objects.requireNonNull(Jvm.class.getResourceAsStream("/squash/launcher/jvm.options"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void endWithTheInput(Lifetime lifetime) {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException brokenIsAsGoodAsClosed) {
            lifetime.end();
        }
        lifetime.end();
    }
}
