package squash.launcher.results;

import java.util.List;
import java.util.TreeSet;
import squash.sim.court.Names;

/**
 * One player's record against one opponent at one level.
 *
 * @param player empty for rows that name none
 * @param opponent a name, "Bot" for a court's own, or in doubles two of those with "&" between
 * @param level 1 to 5 against a court's own bots and the ladder's rivals, else 0
 */
public record OpponentRecord(String player, String opponent, int level, int won, int lost) {
    /** The names of those who have a record among these. */
    public static List<String> playersOf(List<OpponentRecord> records) {
        var names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        records.stream()
                .map(OpponentRecord::player)
                .filter(name -> !name.isEmpty())
                .forEach(names::add);
        return List.copyOf(names);
    }

    /** Whether it is the record of someone who types this name. */
    public boolean isOf(String typed) {
        return Names.tidy(player).equalsIgnoreCase(Names.tidy(typed));
    }

    public int played() {
        return won + lost;
    }

    /** "Ann", or "Bot, level 3". */
    public String label() {
        return level == 0 ? opponent : opponent + ", level " + level;
    }

    OpponentRecord plus(OpponentRecord other) {
        return new OpponentRecord(player, opponent, level, won + other.won, lost + other.lost);
    }
}
