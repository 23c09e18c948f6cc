package squash.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The ways in which a user starts the game. */
enum Edition {
    SCRIPT,
    JAR,
    APP;

    /** Each as from its second run on. The app is left out unless it was built after the jar. */
    static List<Edition> ready() throws IOException, InterruptedException {
        boolean hasApp =
                new File("launcher/target/app").lastModified() >= new File("launcher/target/squash.jar").lastModified();
        List<Edition> built = hasApp ? List.of(values()) : List.of(SCRIPT, JAR);
        // An archive has the launcher's classes only if it was made with a display.
        var screen = new Screen();
        for (Edition edition : built) {
            screen.beside(edition.command("results", "--json")).awaitEnd();
            while (ProcessHandle.allProcesses().anyMatch(Edition::makesAnArchive)) {
                Thread.sleep(200);
            }
        }
        screen.close();
        return built;
    }

    static boolean makesAnArchive(ProcessHandle process) {
        return process.info().commandLine().orElse("").endsWith("ClassCache");
    }

    List<String> command(String... arguments) {
        var command = new ArrayList<>(List.of(
                "env",
                "XDG_CACHE_HOME=" + Path.of("tools/bench/harness/target/cache").toAbsolutePath()));
        command.addAll(
                switch (this) {
                    case SCRIPT -> List.of("./squash");
                    case JAR -> List.of(Java.BINARY, "-jar", "launcher/target/squash.jar");
                    case APP -> List.of("launcher/target/app/lan-squash/bin/lan-squash");
                });
        command.addAll(List.of(arguments));
        return command;
    }

    @Override
    public String toString() {
        return "the " + name().toLowerCase(Locale.ROOT);
    }
}
