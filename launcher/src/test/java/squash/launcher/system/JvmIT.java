package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

class JvmIT {
    @Test
    void aChildGetsTheUsersPropertiesAndNotThoseOfItsParentAlone() {
        try (Run parent = Machine.local()
                .exec(
                        Machine.JAVA,
                        "-Djava.io.tmpdir=my folder",
                        "-Dsquash.onFirstThread=false",
                        "-Xmx99m",
                        "-cp",
                        Machine.TARGET.resolve("squash.jar")
                                + File.pathSeparator
                                + Machine.TARGET.resolve("test-classes"),
                        Parent.class.getName())) {
            assertThat(parent.awaitExit()).isZero();
            assertThat(parent.out())
                    .contains("-Djava.io.tmpdir=my folder")
                    .doesNotContain("-Dsquash.onFirstThread=false", "-Xmx99m");
        }
    }

    /** Prints the command line that it would give a child. */
    static final class Parent {
        private Parent() {}

        public static void main(String[] args) {
            Jvm.tethered(List.of("play"), true).command().forEach(System.out::println);
        }
    }
}
