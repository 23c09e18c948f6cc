package squash.launcher.system;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Opens what a command is told to write. Every command does so here, so that none destroys a file unasked. */
public final class OutputFile {
    /** For the help of {@code --force}. */
    public static final String FORCE = "Replace a file that holds something.";

    private OutputFile() {}

    /** A pipe, a device and an empty file have nothing to lose. */
    public static OutputStream open(String name, boolean force) throws IOException {
        var file = new File(name);
        if (!force && file.isFile() && file.length() > 0) {
            throw Failure.of(name + " holds something already. Name another file, or add --force to replace it.");
        }
        return new FileOutputStream(name);
    }
}
