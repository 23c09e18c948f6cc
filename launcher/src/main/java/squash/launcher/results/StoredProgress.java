package squash.launcher.results;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import squash.sim.bot.Progress;
import squash.sim.bot.Rival;

/** Works out a player's place on the ladder from their results, which are all that is stored of it. */
public final class StoredProgress {
    private StoredProgress() {}

    /** Results that cannot be read give a line of complaint, and the foot of the ladder. */
    public static List<OpponentRecord> read(ResultsFile file, Consumer<String> complaints) {
        try {
            return file.records(complaints);
        } catch (IOException failure) {
            complaints.accept(failure.getMessage() + " Until it can be read, the ladder starts from its first rival.");
            return List.of();
        }
    }

    /** A person, or a bot that joined, may have a rival's name, but never has a level. */
    public static Progress of(String player, List<OpponentRecord> records) {
        Progress progress = Progress.NONE;
        for (Rival rival : Rival.ALL) {
            if (records.stream()
                    .anyMatch(record -> record.won() > 0
                            && record.level() > 0
                            && record.opponent().equalsIgnoreCase(rival.nickname())
                            && record.isOf(player))) {
                progress = progress.beating(rival);
            }
        }
        return progress;
    }
}
