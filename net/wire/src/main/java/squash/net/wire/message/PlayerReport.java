package squash.net.wire.message;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.Digest;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.judge.Judge;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Move;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;
import squash.sim.rules.MatchResult;

/**
 * A player's state. Its header's time is a promise: the player has no strike up to then but those listed.
 *
 * @param knows the marks of the latest strokes that it knows, one for each rally that is on
 * @param strikes those that are not yet final
 * @param look null if it follows from the name
 * @param heir the terrain that it goes by, or nobody for the court's first
 * @param result of its last match, for a while after it has seen that end
 */
public record PlayerReport(
        String name,
        Move move,
        @Nullable Shot preparing,
        Wishes wishes,
        List<Integer> knows,
        List<Strike> strikes,
        @Nullable Look look,
        Id heir,
        @Nullable MatchResult result,
        BodyLanguage body)
        implements Message {
    public static final int MAX_STRIKES = Judge.MAX_OPEN_STRIKES / 2;

    public PlayerReport {
        knows = List.copyOf(knows);
        strikes = List.copyOf(strikes);
    }

    /** Names the report that will tell of a coming strike, which is then known by its digest, and so read sooner. */
    public record Notice(Digest report) implements Message {}
}
