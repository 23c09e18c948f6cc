package squash.sim.rules;

import java.util.List;
import java.util.Set;
import squash.sim.court.Id;
import squash.sim.court.Labelled;

/**
 * The end of a rally.
 *
 * @param number counts the court's calls from 1
 * @param score after the call; for the call that ends a game, that game's last score
 */
public record Call(int number, Id ball, int rally, Verdict verdict, List<Seat> score, Set<Remark> remarks) {
    /** What the marker adds. */
    public enum Remark implements Labelled {
        HAND_OUT,
        GAME_BALL,
        MATCH_BALL,
        GAME,
        MATCH
    }

    public Call {
        score = List.copyOf(score);
        remarks = Set.copyOf(remarks);
    }
}
