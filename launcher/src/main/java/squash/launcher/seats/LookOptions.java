package squash.launcher.seats;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import squash.launcher.console.UsageErrors;
import squash.net.protocol.Plan;
import squash.sim.court.Look;
import squash.sim.court.LookTrait;

/** The options that choose how a player looks. Where there are several players, each is given once for each. */
public final class LookOptions {
    @Option(
            names = "--look",
            paramLabel = "WORDS",
            order = 14,
            completionCandidates = LookWords.class,
            description = "The athlete's look, as any of these with commas between: ${COMPLETION-CANDIDATES}.")
    private List<String> looks = new ArrayList<>();

    @Option(names = "--hand", paramLabel = "right|left", order = 14, description = "The hand that holds the racket.")
    private List<Look.Hand> hands = new ArrayList<>();

    /** For a process's one player, who has no settings. */
    public Plan.Guest dress(Plan.Guest player) {
        requireAtMost(1);
        return dress(0, player, Look.of(player.name()));
    }

    void requireAtMost(int players) {
        SeatOptions.requireAtMost(players, "--look", looks);
        SeatOptions.requireAtMost(players, "--hand", hands);
    }

    /** The player at this seat, with the usual look as far as the options leave it. */
    Plan.Guest dress(int seat, Plan.Guest player, Look usual) {
        String words = seat < looks.size() ? looks.get(seat) : "";
        for (String word : LookTrait.split(words)) {
            if (LookTrait.named(word).isEmpty()) {
                throw UsageErrors.unknown("look", word, new LookWords(), "`squash player --help` lists the words.");
            }
        }
        // A beard that only came with the name would be a surprise on someone who asks to be slim.
        String shaved = LookTrait.split(words).contains(Look.Build.SLIM.label()) ? "no-beard," : "";
        Look look = usual.with(
                shaved + words + (seat < hands.size() ? "," + hands.get(seat).label() + "-handed" : ""));
        return player.looking(look.equals(Look.of(player.name())) ? null : look);
    }

    /** For the help and for completion. */
    static final class LookWords extends ArrayList<String> {
        LookWords() {
            Stream.of(LookTrait.values())
                    .filter(trait -> trait != LookTrait.HAND)
                    .forEach(trait -> addAll(trait.words()));
        }
    }
}
