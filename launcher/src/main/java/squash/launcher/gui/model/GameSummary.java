package squash.launcher.gui.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a game came out, as read from the commentary that its process printed. */
final class GameSummary {
    private static final String CLOCK = "^ *\\d+:\\d\\d  ";
    private static final Pattern TIMED = Pattern.compile(CLOCK);
    private static final Pattern DETAIL = Pattern.compile(CLOCK + "(  |The \\w+ ball )");
    private static final Pattern MATCH = Pattern.compile(CLOCK + "\\S.*\\. Game and match to (.+)\\. Games: (.+)");
    private static final Pattern GAME = Pattern.compile(CLOCK + "\\S.*\\. Game to .+\\. Games: (.+)");
    private static final Pattern POINT =
            Pattern.compile(CLOCK + "\\S.*\\. Point to .+\\. (?:Hand out, )?(.+?)(?:, (?:game|match) ball)?");
    private static final Pattern ARCADE = Pattern.compile(CLOCK + "Score: (.+)");

    private static final Pattern ROUND = Pattern.compile(CLOCK + "Round \\d+ (to|is shared by) .+");
    private static final Pattern WALKOVER = Pattern.compile(CLOCK + "Walkover to (.+)");
    private static final Pattern DRILL = Pattern.compile("Lesson passed|\\w+: \\d+ out of \\d+\\..*");

    private static final Pattern CHAMPION = Pattern.compile("(.+ is the champion of .+\\.) Then: .*");

    private String result = "";
    private String score = "";
    private String games = "";

    /** An entrant may learn of the champion before the last call of the match that it watches. */
    private boolean isFinal;

    /** A stroke, or what a ball does. */
    static boolean isDetail(String line) {
        return DETAIL.matcher(line).find();
    }

    static String withoutClock(String line) {
        return TIMED.matcher(line).replaceFirst("");
    }

    void hear(String line) {
        Matcher match = MATCH.matcher(line);
        Matcher game = GAME.matcher(line);
        Matcher point = POINT.matcher(line);
        Matcher arcade = ARCADE.matcher(line);
        Matcher walkover = WALKOVER.matcher(line);
        Matcher champion = CHAMPION.matcher(line);
        if (champion.matches()) {
            result = champion.group(1);
            isFinal = true;
        } else if (match.matches() && !isFinal) {
            result = match.group(1) + " won. Games: " + match.group(2);
        } else if (walkover.matches() && !isFinal) {
            result = walkover.group(1) + " won by a walkover.";
        } else if (DRILL.matcher(line).matches() || ROUND.matcher(line).matches()) {
            result = withoutClock(line);
        } else if (game.matches()) {
            games = " Games: " + game.group(1);
            score = "Unfinished.";
        } else if (point.matches()) {
            score = "Unfinished at " + point.group(1) + ".";
        } else if (arcade.matches()) {
            score = "Last score: " + arcade.group(1);
        }
    }

    /** The champion, or the last match, round or drill that was finished, or else the score at which play stopped. */
    String summary() {
        return !result.isEmpty() ? result : score.isEmpty() ? "It ended with no result." : score + games;
    }
}
