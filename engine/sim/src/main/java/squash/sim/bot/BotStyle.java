package squash.sim.bot;

import squash.sim.court.Labelled;

/** How a match bot likes to play. Every style has every level. The order is part of the wire format. */
public enum BotStyle implements Labelled {
    ALL_ROUNDER("Plays whichever shot pays", new Taste(1, 1, 1, 1, 1, 1, 1), new Manner(0, 0.15, 0.08, 1, 1)),
    RETRIEVER(
            "Gets everything back, high and safe",
            new Taste(0.4, 0.7, 14, 0.3, 0, 0.6, 2),
            new Manner(0, 0.5, 0, 0.3, 0.73)),
    HITTER("Hits everything hard and low", new Taste(1, 2, 0, 0.05, 6, 0.2, 0), new Manner(0.55, 0, 0, 1, 0.8)),
    SHOT_MAKER(
            "Goes short early and often", new Taste(0.7, 0.7, 0.5, 6, 1, 4, 0.5), new Manner(0.55, -0.4, 0.1, 1, 1.02)),
    VOLLEYER(
            "Stays on the T, and cuts everything off",
            new Taste(1, 1, 0.3, 1.5, 1.5, 0.4, 0.4),
            new Manner(3, -0.6, 0, 2, 1.13)),
    LOBBER(
            "Slows the game, and attacks the loose reply",
            new Taste(0.5, 0.5, 1, 1.5, 0.5, 0.7, 10),
            new Manner(0.4, 0, 0, 1, 1.075)),
    DECEIVER(
            "Shows one shot, and flicks another",
            new Taste(1, 1.5, 0.5, 1.5, 1, 1.5, 0.5),
            new Manner(0.4, 0, 0.8, 1, 0.92)),
    STRAIGHT_LINER(
            "Drives down the wall until something is loose",
            new Taste(2, 0.03, 1, 2.5, 2, 0.4, 0.8),
            new Manner(0.55, 0.1, 0, 2, 0.89));

    /** How much more than an all-rounder it likes each shot. The first three are drives. */
    record Taste(double straight, double across, double high, double drop, double kill, double boast, double lob) {}

    /**
     * @param volleyMetres how far it runs to take a ball before the bounce
     * @param depthMetres how far behind the T it waits
     * @param flicks the share of its unhurried shots that it disguises
     * @param guessing how much further than an all-rounder it sets off, for the shot that it expects
     * @param slowness its reaction and its error in timing, as a share of its level's, which evens the styles out
     */
    record Manner(double volleyMetres, double depthMetres, double flicks, double guessing, double slowness) {}

    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker") // a record of numbers
    private final Taste taste;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Manner manner;

    BotStyle(String summary, Taste taste, Manner manner) {
        this.summary = summary;
        this.taste = taste;
        this.manner = manner;
    }

    /** How it plays, in a few words. */
    public String summary() {
        return summary;
    }

    Taste taste() {
        return taste;
    }

    Manner manner() {
        return manner;
    }
}
