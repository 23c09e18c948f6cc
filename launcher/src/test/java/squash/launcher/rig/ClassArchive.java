package squash.launcher.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;

/**
 * The jar's classes, archived as the script does it, once for all tests. It halves the work of each start.
 */
final class ClassArchive {
    private static Path made;

    private ClassArchive() {}

    /** The second flag hands it on to the launcher's children. */
    static synchronized List<String> flags() {
        if (made == null) {
            Path classes = java("-XX:DumpLoadedClassList=classes", "squash.launcher.Warmup", Machine.JAR)
                    .resolve("classes");
            made = java("-Xshare:dump", "-XX:SharedClassListFile=" + classes, "-XX:SharedArchiveFile=squash.jsa")
                    .resolve("squash.jsa");
        }
        return List.of("-XX:SharedArchiveFile=" + made, "-Dsquash.archive=" + made);
    }

    /** Returns the folder that it ran in. */
    private static Path java(String first, String second, String third) {
        Run run = Machine.local().exec(Machine.JAVA, Machine.OPTIONS, "-cp", Machine.JAR, first, second, third);
        assertThat(run.awaitExit()).as("archiving classes: %s", run).isZero();
        return run.folder();
    }
}
