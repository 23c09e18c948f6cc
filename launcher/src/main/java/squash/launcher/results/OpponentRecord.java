package squash.launcher.results;

/**
 * The user's record against one opponent at one level.
 *
 * @param opponent a name, "Bot" for a court's own, or in doubles two of those with "&" between
 * @param level 1 to 5 against a court's own bots, else 0
 */
public record OpponentRecord(String opponent, int level, int won, int lost) {
    public int played() {
        return won + lost;
    }

    /** "Ann", or "Bot, level 3". */
    public String label() {
        return level == 0 ? opponent : opponent + ", level " + level;
    }

    OpponentRecord plus(OpponentRecord other) {
        return new OpponentRecord(opponent, level, won + other.won, lost + other.lost);
    }
}
