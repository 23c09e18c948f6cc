package squash.launcher.gui.model;

import squash.launcher.console.Defaults;
import squash.sim.bot.BotStyle;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** A guess at how long a tournament takes, for its organiser to choose by. */
public final class TournamentLength {
    /** Measured: two beginners take 4.4 minutes over a game to 11. */
    private static final double SECONDS_A_WINNERS_POINT = 4.4 * 60 / 11;
    /** Assumed, for a change of players. */
    private static final double CHANGE_SECONDS = 60;

    private TournamentLength() {}

    /** "With 8 entrants: about 25 min at a screen each, or 1 h 10 min at one". */
    public static String of(Choices choices) {
        int places = choices.get(Choices.CUP_PLACES);
        var terms = new TournamentSetup(
                "cup",
                choices.get(Choices.CUP_FORMAT),
                places,
                choices.get(Choices.CUP_POINTS),
                choices.get(Choices.CUP_GAMES),
                Defaults.SKILL,
                BotStyle.ALL_ROUNDER,
                0,
                Setup.Bounce.LIVELY,
                false,
                choices.cupHasAPlate());
        Tournament tournament = Tournament.open(terms, places).start();
        int waves = 0;
        while (!tournament.isOver()) {
            for (Fixture fixture : Draw.of(tournament).due()) {
                tournament = tournament.with(fixture, Score.walkoverTo(true, terms));
            }
            waves++;
        }
        double games = terms.games() + (terms.games() - 1) / 2.0;
        double seconds = CHANGE_SECONDS + games * terms.points() * SECONDS_A_WINNERS_POINT;
        return "With " + places + ": about " + wordsOf(waves * seconds) + " with a screen each, or "
                + wordsOf(tournament.results().size() * seconds) + " at one";
    }

    /** Rounded up, since an evening is planned on it. */
    private static String wordsOf(double seconds) {
        long minutes = 5 * (long) Math.ceil(seconds / 300);
        return minutes < 60
                ? minutes + " min"
                : minutes / 60 + " h" + (minutes % 60 == 0 ? "" : " " + minutes % 60 + " min");
    }
}
