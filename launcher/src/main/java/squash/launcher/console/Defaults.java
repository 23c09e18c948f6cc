package squash.launcher.console;

import org.jspecify.annotations.Nullable;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.Names;
import squash.sim.player.Racket;

/** What the command line and the launcher assume where the user says nothing. */
public final class Defaults {
    public static final int POINTS = 11;
    public static final int GAMES = 2;
    public static final int SKILL = 3;

    private Defaults() {}

    public static String playerName() {
        return Names.tidy(login());
    }

    /** Of someone else at the user's screen, whose own seat is 0. */
    public static String playerNameAt(int seat) {
        return "Player " + (seat + 1);
    }

    /** Anyone can read the name of a private one, so that is nobody's. */
    public static String courtName(String host, boolean isPrivate) {
        return isPrivate ? "Private court" : host + "'s court";
    }

    public static String cupName(String organiser, boolean isPrivate) {
        return isPrivate ? "Private cup" : organiser + "'s cup";
    }

    /** A player or a ball for which nothing more is chosen. With no colour, the court gives one. */
    public static Plan.Guest guest(Part part, String name, @Nullable Colour colour) {
        return new Plan.Guest(part, name, colour, Racket.REAL_CM, SKILL, Plan.Updates.CHANGE);
    }

    /** The user's login name, where the system knows one. */
    static String login() {
        String login = System.getProperty("user.name", "").strip();
        return login.isEmpty() || login.equals("?") ? "Player" : login;
    }
}
