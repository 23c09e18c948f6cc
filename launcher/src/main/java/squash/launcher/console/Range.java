package squash.launcher.console;

import squash.launcher.system.Failure;
import squash.net.wire.message.Member;
import squash.sim.bot.Bot;
import squash.sim.player.Racket;
import squash.sim.rules.Round;
import squash.sim.rules.Setup;
import squash.sim.tournament.TournamentSetup;
import squash.view.feed.SeatControls;
import squash.view.settings.Setting;

/** The whole numbers that an argument may be. */
public record Range(String what, int least, int most) {
    /** Terrains also bind the next port up. */
    public static final Range PORT = new Range("the port", 1, 65534);

    public static final Range WALLS = new Range("the number of walls", Setup.MIN_WALLS, Setup.MAX_WALLS);
    public static final Range POINTS = new Range("--points", 1, Setup.MAX_POINTS);
    public static final Range GAMES = new Range("--games", 1, Setup.MAX_GAMES);
    public static final Range BOTS = new Range("--bots", 0, Member.MAX_OF_A_KIND);
    public static final Range BALLS = new Range("--balls", 0, Member.MAX_OF_A_KIND);
    public static final Range SKILL = new Range("--skill", Bot.MIN_SKILL, Bot.MAX_SKILL);
    public static final Range RACKET = new Range("--racket (in cm)", Racket.MIN_CM, Racket.MAX_CM);

    public static final Range ROUND = new Range("--round (in seconds)", Round.MIN_SECONDS, Round.MAX_SECONDS);

    public static final Range LOCAL_PLAYERS = new Range("--local-players", 1, SeatControls.MOST);
    public static final Range PLACES = new Range("--players", TournamentSetup.MIN_PLAYERS, TournamentSetup.MAX_PLAYERS);

    /** A setting that keeps to this range. */
    public Setting<Integer> setting(String key, int fallback) {
        return Setting.number(key, fallback, least, most);
    }

    public int check(int number) {
        if (number < least || number > most) {
            throw refusal(String.valueOf(number));
        }
        return number;
    }

    public int parse(String text) {
        try {
            return check(Integer.parseInt(text.strip()));
        } catch (NumberFormatException e) {
            throw refusal('"' + text + '"');
        }
    }

    private Failure refusal(String given) {
        return Failure.ofUsage(what + " must be a whole number from " + least + " to " + most + ", not " + given + ".");
    }
}
