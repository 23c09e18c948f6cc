package squash.launcher.system;

import java.util.Optional;

/**
 * A line of commentary, as a game prints it for the launcher that started it.
 *
 * @param news the line without its clock, or empty for a detail that is only worth the log
 * @param summary how the game has come out so far, or empty
 */
public record LauncherLine(String logged, String news, String summary) {
    /** A control character, which a terminal lets into no other line. */
    private static final String BETWEEN = "\u001F";

    public static Optional<LauncherLine> parse(String line) {
        String[] parts = line.split(BETWEEN, -1);
        return parts.length == 3 ? Optional.of(new LauncherLine(parts[0], parts[1], parts[2])) : Optional.empty();
    }

    public String text() {
        return String.join(BETWEEN, logged, news, summary);
    }
}
