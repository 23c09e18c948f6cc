package squash.launcher.system;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** For {@code tools/other-systems}: starts a bot as the launcher does, and stops it as the launcher does. */
final class StartAChild {
    private static final String NAME = "Łu \"大\" *";

    private StartAChild() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Process child = Jvm.tethered(List.of("bot", "--json", "--name", NAME), false)
                .redirectErrorStream(true)
                .start();
        boolean joined = child.inputReader(StandardCharsets.UTF_8).lines().anyMatch(line -> line.contains("\"ready\""));
        child.getOutputStream().close();
        System.exit(joined ? child.waitFor() : 1);
    }
}
