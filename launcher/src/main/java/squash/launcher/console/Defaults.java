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

    public static String courtName(String host) {
        String name = host + "'s court";
        return Names.tidy(name).equals(name) ? name : host;
    }
}
