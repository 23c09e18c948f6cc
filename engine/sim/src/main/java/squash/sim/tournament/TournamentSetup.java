package squash.sim.tournament;

import squash.sim.bot.BotStyle;
import squash.sim.court.Labelled;
import squash.sim.rules.Setup;

/**
 * What an organiser chooses.
 * @param players it starts once this many have entered; {@link #UNTIL_TOLD} leaves the start to the organiser
 * @param skill of the house bots
 * @param style of the house bots
 * @param seed of the draw
 * @param plate whether a knockout has a second one for those who lose their first match, and a match for third place. A
 *     round robin has none.
 */
public record TournamentSetup(
        String name,
        Format format,
        int players,
        int points,
        int games,
        int skill,
        BotStyle style,
        int seed,
        Setup.Bounce bounce,
        boolean handicap,
        boolean plate) {
    public static final int UNTIL_TOLD = 0;
    public static final int MIN_PLAYERS = 3;
    public static final int MAX_PLAYERS = 16;

    /** The order is part of the wire format. */
    public enum Format implements Labelled {
        KNOCKOUT,
        ROUND_ROBIN
    }

    public TournamentSetup {
        if (players != UNTIL_TOLD && (players < MIN_PLAYERS || players > MAX_PLAYERS)) {
            throw new IllegalArgumentException("a tournament has 3 to 16 entrants, not " + players);
        }
        plate &= format == Format.KNOCKOUT;
    }

    /** How many may enter before the start. */
    public int places() {
        return players == UNTIL_TOLD ? MAX_PLAYERS : players;
    }

    /** Of each of its courts. */
    public Setup.Match matchSetup() {
        return new Setup.Match(Setup.Format.FIXTURE, points, games, bounce, false, false, handicap);
    }

    TournamentSetup named(String other) {
        return new TournamentSetup(other, format, players, points, games, skill, style, seed, bounce, handicap, plate);
    }
}
