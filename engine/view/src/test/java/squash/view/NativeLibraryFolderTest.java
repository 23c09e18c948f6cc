package squash.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mounting a folder noexec takes root, so the launcher's tests with real processes have that case. */
final class NativeLibraryFolderTest {
    @Test
    void aSoundFolderIsNotBlamedAndIsLeftAsItWas(@TempDir Path folder) {
        assertThat(NativeLibraryFolder.fault(folder)).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderThatTakesNoFileIsNamed(@TempDir Path folder) {
        assertThat(NativeLibraryFolder.fault(folder.resolve("gone")).orElseThrow())
                .contains("gone, which cannot be written", "-Djava.io.tmpdir=");
    }
}
