package squash.launcher.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A place to start processes: this machine, or a host of a {@link Lan}. */
public final class Machine {
    private static final String KEYBOARD = "HAS_A_KEYBOARD";

    public static final Path ROOT = Path.of(System.getProperty("squash.root"));
    public static final Path TARGET = ROOT.resolve("launcher/target");
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    static final String JAR = TARGET.resolve("squash.jar").toString();
    static final String OPTIONS = "@" + TARGET.resolve("classes/squash/launcher/jvm.options");

    private final List<String> entry;
    private final Map<String, String> environment;
    private final Consumer<Run> keeper;

    Machine(List<String> entry, Map<String, String> environment, Consumer<Run> keeper) {
        this.entry = entry;
        this.environment = environment;
        this.keeper = keeper;
    }

    /** This machine, for commands that send nothing beyond loopback. The caller closes what it starts. */
    public static Machine local() {
        return new Machine(List.of(), Map.of(), run -> {});
    }

    public Machine with(String variable, String value) {
        var more = new HashMap<>(environment);
        more.put(variable, value);
        return new Machine(entry, more, keeper);
    }

    /** Without this, a process has no display. */
    public Machine with(Display display) {
        return with("DISPLAY", display.name());
    }

    /** Its commands read what is {@linkplain Run#type typed}, where they would take their input for a tether. */
    public Machine withAKeyboard() {
        return with(KEYBOARD, "yes");
    }

    /** Starts the jar with the flags that the script gives it, and with settings of its own. */
    public Run squash(String... args) {
        return java(List.of("-jar", JAR), args);
    }

    /** The same, under a {@link Spotter}. */
    Run spotted(String... args) {
        return java(
                List.of("-cp", JAR + File.pathSeparator + TARGET.resolve("test-classes"), Spotter.class.getName()),
                args);
    }

    private Run java(List<String> program, String... args) {
        var command =
                new ArrayList<>(List.of(JAVA, OPTIONS, "-Dsquash.tethered=" + !environment.containsKey(KEYBOARD)));
        // Hosts would not share a temporary folder, where LWJGL can load a library that another is still unpacking.
        command.add(
                "-Dorg.lwjgl.system.SharedLibraryExtractPath=" + TARGET.resolve("runs/natives-" + UUID.randomUUID()));
        // The archive pays for itself only over the many starts of a LAN's tests.
        if (isOnALan()) {
            command.addAll(ClassArchive.flags());
        }
        command.addAll(program);
        command.addAll(List.of(args));
        return start(args.length == 0 ? "launcher" : args[0], command);
    }

    /** Starts any program. */
    public Run exec(String... command) {
        return start(new File(command[0]).getName(), List.of(command));
    }

    private boolean isOnALan() {
        return !entry.isEmpty();
    }

    private Run start(String label, List<String> command) {
        // Windows start when they are told to, so that a test can open several at once.
        if (isOnALan() && command.get(0).equals(JAVA) && !environment.containsKey("DISPLAY")) {
            Cores.awaitRoom();
        }
        try {
            Path folder = Files.createTempDirectory(
                    Files.createDirectories(TARGET.resolve("runs")), label.replaceAll("\\W", "") + "-");
            var builder = new ProcessBuilder(
                    Stream.concat(entry.stream(), command.stream()).toList());
            builder.environment()
                    .keySet()
                    .removeIf(name -> name.matches("(WAYLAND_)?DISPLAY|SQUASH_.*|JAVA_TOOL_OPTIONS"));
            builder.environment()
                    .putAll(Map.of(
                            "XDG_CONFIG_HOME", folder.toString(), "ALSOFT_DRIVERS", "null", "LC_ALL", "C.UTF-8"));
            builder.environment().putAll(environment);
            var run = new Run(builder, folder);
            keeper.accept(run);
            return run;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean has(String program) {
        return find(program).isPresent();
    }

    static Optional<File> find(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    /** What goes before a command, to run it here. */
    List<String> entry() {
        return entry;
    }

    /** Skips the test, with the reason, unless these programs are installed. */
    public static void assumeInstalled(String... programs) {
        assertThat(System.getProperty("squash.excludedTag"))
                .withFailMessage("A test that needs %s must have @Tag(\"full\").", List.of(programs))
                .isNotEqualTo("full");
        for (String program : programs) {
            assume(has(program), program + " is not installed");
        }
    }

    static void assume(boolean holds, String otherwise) {
        if (!holds) {
            abort(otherwise);
        }
    }
}
