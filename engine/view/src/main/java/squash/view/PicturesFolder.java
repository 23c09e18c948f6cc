package squash.view;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The folder that the desktop has named for the user's pictures, which may be in their language or on another disk.
 *
 * @param windowsFolder asks Windows for its own; empty if that fails
 */
record PicturesFolder(Map<String, String> environment, String system, Path home, Supplier<String> windowsFolder) {
    private static final String VARIABLE = "XDG_PICTURES_DIR";
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?m)^\\s*" + VARIABLE + "\\s*=\\s*\"(\\$HOME)?(/[^\\n]*)?\"\\s*$");
    private static final long ASKING_SECONDS = 10;

    /** It may take a second, and so is not for the render thread. */
    static Path usual() {
        return new PicturesFolder(
                        System.getenv(),
                        System.getProperty("os.name"),
                        Path.of(System.getProperty("user.home")),
                        PicturesFolder::askWindows)
                .find();
    }

    Path find() {
        String named = environment.getOrDefault(VARIABLE, "");
        if (named.isBlank()) {
            named = system.startsWith("Windows") ? windowsFolder.get() : fromUserDirs();
        }
        try {
            return home.resolve(named.isBlank() ? "Pictures" : named);
        } catch (InvalidPathException unspellable) {
            return home.resolve("Pictures");
        }
    }

    /** The file is written for a shell. A folder that is the home itself stands for none. */
    private String fromUserDirs() {
        String config = environment.getOrDefault("XDG_CONFIG_HOME", "");
        try {
            return ASSIGNMENT
                    .matcher(Files.readString(
                            home.resolve(config.isBlank() ? ".config" : config).resolve("user-dirs.dirs")))
                    .results()
                    .filter(line -> line.group(2) != null)
                    .map(line -> line.group(2)
                            .substring(line.group(1) == null ? 0 : 1)
                            .replaceAll("\\\\(.)", "$1"))
                    .reduce("", (earlier, later) -> later);
        } catch (IOException noFile) {
            return "";
        }
    }

    /** As Base64, so that no code page comes between. */
    private static String askWindows() {
        String script =
                "[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes([Environment]::GetFolderPath('MyPictures')))";
        try {
            Process shell = new ProcessBuilder("powershell", "-NoProfile", "-NonInteractive", "-Command", script)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            shell.getOutputStream().close();
            if (shell.waitFor(ASKING_SECONDS, TimeUnit.SECONDS) && shell.exitValue() == 0) {
                return new String(
                        Base64.getMimeDecoder().decode(shell.getInputStream().readAllBytes()), StandardCharsets.UTF_8);
            }
            shell.destroy();
        } catch (IOException | IllegalArgumentException noAnswer) {
            // The usual folder will do.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return "";
    }
}
