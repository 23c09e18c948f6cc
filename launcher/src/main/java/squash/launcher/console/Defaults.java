package squash.launcher.console;

import squash.sim.court.Names;

/** What the command line and the launcher assume where the user says nothing. */
public final class Defaults {
    public static final int POINTS = 11;
    public static final int GAMES = 2;
    public static final int SKILL = 3;

    private Defaults() {}

    /** The user's login name, where the system knows one. */
    public static String playerName() {
        String login = Names.tidy(System.getProperty("user.name", ""));
        return login.isEmpty() || login.equals("?") ? "Player" : login;
    }

    /** Anyone can read the name of a private one, so that is nobody's. */
    public static String courtName(String host, boolean isPrivate) {
        return isPrivate ? "Private court" : namedAfter(host, "court");
    }

    public static String cupName(String organiser, boolean isPrivate) {
        return isPrivate ? "Private cup" : namedAfter(organiser, "cup");
    }

    /** Where the whole would be cut short, the owner's name stands alone. */
    private static String namedAfter(String owner, String thing) {
        String name = owner + "'s " + thing;
        return Names.tidy(name).equals(name) ? name : owner;
    }
}
