package squash.launcher.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.launcher.console.Table;
import squash.sim.court.Regulation;
import squash.sim.court.Size;
import squash.sim.court.Text;
import squash.sim.game.Words;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Seat;

/** A match in lines for a fixed-width font: the result, a table, and a plan of the floor for each player. */
public final class ReportText {
    private static final int PLAN_COLUMNS = 15;
    private static final int PLAN_ROWS = 11;
    private static final int PLANS_ACROSS = 4;

    private ReportText() {}

    public static List<String> of(MatchStats match) {
        var lines = new ArrayList<String>();
        lines.add(match.courtName() + ": " + result(match));
        if (match.isWalkover()) {
            lines.add("Given up, and so a walkover to " + match.namesOf(match.walkoverTo())
                    + ": the figures are for the part that was seen.");
        } else if (!match.complete()) {
            lines.add("Seen only in part" + (match.isFinished() ? "" : ", and not to its end")
                    + ": the figures are for what was seen.");
        }
        if (match.hadAHandicap()) {
            lines.add(match.handicapWords() + ".");
        }
        lines.add(match.rallies() + (match.rallies() == 1 ? " rally" : " rallies") + ", the longest of "
                + Words.count(match.longest(), "shot"));
        lines.add("");
        lines.addAll(table(match));
        lines.add("");
        lines.add("Where the shots landed, with the front wall at the top. A * has a winner among them.");
        for (int from = 0; from < match.players().size(); from += PLANS_ACROSS) {
            lines.addAll(plans(
                    match.players().subList(from, Math.min(match.players().size(), from + PLANS_ACROSS)),
                    match.setup().size()));
        }
        return lines;
    }

    /** "Ann beat Bob 2-1 (11-9, 8-11, 11-5)". */
    public static String result(MatchStats match) {
        int first = match.isFinished() ? match.winningSide() : 1;
        int second = Seat.otherSide(first);
        return match.namesOf(first) + (match.isFinished() ? " beat " : " against ") + match.namesOf(second) + " "
                + match.gamesOf(first) + "-" + match.gamesOf(second) + " ("
                + String.join(", ", match.scoresOf(first)) + ")";
    }

    private static List<String> table(MatchStats match) {
        return Table.lines(
                List.of(
                        row(match, "", PlayerStats::name),
                        row(match, "Games", PlayerStats::games),
                        row(match, "Points", PlayerStats::points),
                        row(match, "Shots", PlayerStats::strikes),
                        row(match, "Winners", PlayerStats::winners),
                        row(match, "Errors", PlayerStats::errors),
                        row(match, "Fastest shot", player -> player.fastestKmH() + " km/h"),
                        row(match, "Distance run", player -> Math.round(player.distance()) + " m"),
                        row(match, "Time on the T", player -> Math.round(player.onT()) + " s")),
                column -> column > 0);
    }

    private static List<String> row(MatchStats match, String label, Function<PlayerStats, Object> figure) {
        return Stream.concat(
                        Stream.of(label), match.players().stream().map(figure).map(String::valueOf))
                .toList();
    }

    private static List<String> plans(List<PlayerStats> players, Size size) {
        List<List<String>> plans =
                players.stream().map(player -> plan(player, size)).toList();
        return Table.lines(
                IntStream.range(0, plans.get(0).size())
                        .mapToObj(
                                row -> plans.stream().map(plan -> plan.get(row)).toList())
                        .toList(),
                column -> false);
    }

    /** Each cell counts the landings in it, up to 9. */
    private static List<String> plan(PlayerStats player, Size size) {
        var cells = new char[PLAN_ROWS][PLAN_COLUMNS];
        int shortLine = cellOf(Regulation.SHORT_LINE_BACK / size.length(), PLAN_ROWS);
        for (int row = 0; row < PLAN_ROWS; row++) {
            Arrays.fill(cells[row], row == shortLine ? '.' : ' ');
            cells[row][PLAN_COLUMNS / 2] = row >= shortLine ? '.' : ' ';
        }
        for (PlayerStats.Landing landing : player.landings()) {
            char[] row = cells[cellOf(landing.point().z() / size.length(), PLAN_ROWS)];
            int column = cellOf(landing.point().x() / size.width() + 0.5, PLAN_COLUMNS);
            if (landing.winner() || row[column] == '*') {
                row[column] = '*';
            } else {
                row[column] = Character.isDigit(row[column]) ? (char) Math.min('9', row[column] + 1) : '1';
            }
        }
        String wall = "+" + "-".repeat(PLAN_COLUMNS) + "+";
        var lines = new ArrayList<>(List.of(Text.cut(player.name(), wall.length()), wall));
        Stream.of(cells).forEach(row -> lines.add("|" + String.valueOf(row) + "|"));
        lines.add(wall);
        return lines;
    }

    private static int cellOf(double share, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) (share * cells)));
    }
}
