package squash.sim.game;

import java.util.List;
import squash.sim.cave.CaveId;
import squash.sim.court.Metres;
import squash.sim.court.Size;
import squash.sim.rules.Setup;
import squash.sim.rules.Setup.Bounce;

/** Phrases that the terminal and the windows share. */
public final class Words {
    private Words() {}

    /** "1 ball", "2 balls". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** "north, south and east". */
    public static String list(List<String> names) {
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    /** "match, first to 2 games of 11, lively ball", or "arcade, 4 walls, 10 x 12 x 8 m". */
    public static String of(Setup setup) {
        return game(setup) + options(setup);
    }

    /** ", balls collide, shared bots", or as much of it as is so. */
    public static String options(Setup setup) {
        return (setup.collide() ? ", balls collide" : "")
                + (setup.sharedBots() ? ", shared bots" : "")
                + (setup.roundSeconds().isPresent()
                        ? ", rounds of " + setup.roundSeconds().orElseThrow() + " s"
                        : "")
                + (setup.interference() ? ", lets and strokes" : "")
                + (setup.handicap() ? ", handicap" : "")
                + (setup.tournament() ? ", in a tournament" : "");
    }

    private static String game(Setup setup) {
        CaveId cave = setup.cave();
        if (cave != null) {
            return "cave, seed " + cave.seed();
        }
        if (setup instanceof Setup.Match match) {
            return setup.rules().label() + ", first to " + count(match.games(), "game") + " of "
                    + count(match.points(), "point") + ", " + (match.bounce() == Bounce.PRO ? "pro" : "lively")
                    + " ball";
        }
        Size size = setup.size();
        return "arcade, " + count(setup.walls(), "wall") + ", " + Metres.write(size.width()) + " x "
                + Metres.write(size.length()) + " x " + Metres.write(size.height()) + " m";
    }

    /** "north starts 4 points up", or "north and east start 1 point up". */
    public static String headStart(List<String> names, int points) {
        return String.join(" and ", names) + (names.size() > 1 ? " start " : " starts ") + count(points, "point")
                + " up";
    }

    /** With a capital letter. */
    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** "1:05". */
    public static String clock(long seconds) {
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }
}
