package squash.view;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where LWJGL unpacks its libraries: the temporary folder, or failing that the working one, or the user's home. */
final class NativeLibraryFolder {
    private NativeLibraryFolder() {}

    /** Why no library can be loaded from this folder, if that is the folder's fault, with the way out. */
    static Optional<String> fault(Path folder) {
        return flaw(folder)
                .map(flaw -> "its libraries are unpacked in " + folder + ", which " + flaw
                        + "; name another folder with JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=FOLDER");
    }

    private static Optional<String> flaw(Path folder) {
        try {
            Path probe = Files.createTempFile(folder, "squash", null);
            boolean runs = probe.toFile().setExecutable(true) && Files.isExecutable(probe);
            Files.delete(probe);
            return runs ? Optional.empty() : Optional.of("is mounted noexec");
        } catch (IOException e) {
            return Optional.of("cannot be written");
        }
    }
}
