package squash.sim.tournament;

import java.util.Comparator;
import java.util.List;

/**
 * An entrant's line of the table.
 *
 * @param games won, less those lost
 * @param points won, less those lost
 */
public record Standing(String name, int wins, int losses, int games, int points) {
    /**
     * Best first. A round robin goes by wins, then the match between two who are level, then games, then points. A
     * knockout goes by the round that each has reached, then third place or the plate, then games, then points. Who
     * entered first settles the rest.
     */
    public static List<Standing> tableOf(Draw draw) {
        List<Standing> lines =
                draw.tournament().names().stream().map(name -> of(name, draw)).toList();
        Comparator<Standing> first = draw.isKnockout()
                ? Comparator.<Standing>comparingInt(line -> line.roundsSurvived(draw, Fixture.Section.MAIN))
                        .thenComparingInt(line -> line.roundsSurvived(draw, Fixture.Section.THIRD_PLACE))
                        .thenComparingInt(line -> line.roundsSurvived(draw, Fixture.Section.PLATE))
                : Comparator.comparingInt(Standing::wins).thenComparing(line -> line.beatTheOneWhoIsLevel(lines, draw));
        return lines.stream()
                .sorted(first.thenComparingInt(Standing::games)
                        .thenComparingInt(Standing::points)
                        .reversed())
                .toList();
    }

    private static Standing of(String name, Draw draw) {
        var line = new Standing(name, 0, 0, 0, 0);
        for (Fixture fixture : draw.fixtures()) {
            Score score = fixture.score();
            if (score != null && fixture.has(name)) {
                Score counted = score.counted();
                int sign = fixture.first().equals(name) ? 1 : -1;
                int won = fixture.winner().equals(name) ? 1 : 0;
                line = new Standing(
                        name,
                        line.wins + won,
                        line.losses + 1 - won,
                        line.games + sign * (counted.firstGames() - counted.secondGames()),
                        line.points + sign * (counted.firstPoints() - counted.secondPoints()));
            }
        }
        return line;
    }

    private int roundsSurvived(Draw draw, Fixture.Section section) {
        return (int) draw.in(section).stream()
                .filter(fixture -> fixture.winner().equals(name))
                .count();
    }

    private boolean beatTheOneWhoIsLevel(List<Standing> lines, Draw draw) {
        List<String> level = lines.stream()
                .filter(line -> line.wins == wins)
                .map(Standing::name)
                .toList();
        return level.size() == 2
                && draw.fixtures().stream()
                        .anyMatch(fixture -> level.containsAll(fixture.players())
                                && fixture.winner().equals(name));
    }
}
