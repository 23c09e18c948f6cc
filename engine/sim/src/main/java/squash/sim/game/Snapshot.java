package squash.sim.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;

/**
 * A court as one process knows it. It holds motions, not positions: evaluate them at each frame's own time.
 *
 * @param me this process's player, if it has one
 * @param marker where that player should stand, when it is their turn
 * @param poorShot that player's last swing, if it was one
 */
public record Snapshot(
        String courtName,
        Rules rules,
        Board board,
        List<BallSnapshot> balls,
        List<PlayerSnapshot> players,
        @Nullable Id me,
        @Nullable Marker marker,
        NetworkHealth link,
        @Nullable PoorShot poorShot)
        implements ScreenState {

    public Snapshot {
        balls = List.copyOf(balls);
        players = List.copyOf(players);
    }

    public Snapshot(
            String courtName,
            Rules rules,
            Board board,
            List<BallSnapshot> balls,
            List<PlayerSnapshot> players,
            @Nullable Id me,
            @Nullable Marker marker,
            NetworkHealth link) {
        this(courtName, rules, board, balls, players, me, marker, link, null);
    }

    public Optional<PlayerSnapshot> player(@Nullable Id id) {
        return players.stream().filter(player -> player.id().equals(id)).findFirst();
    }

    /** The rallies that are on. A ball whose rally has been called may still be seen bouncing, but is not here. */
    public List<Rally> rallies() {
        var rallies = new ArrayList<Rally>();
        for (BallSnapshot ball : balls) {
            Rally rally = ball.rally();
            if (rally != null
                    && board.openingOf(ball.id())
                            .filter(rally.opening()::isThatOf)
                            .isPresent()) {
                rallies.add(rally);
            }
        }
        return rallies;
    }

    /** The same court, as this player sees it. */
    public Snapshot seenBy(PlayerSnapshot player, @Nullable Marker theirs) {
        List<PlayerSnapshot> all = players.stream()
                .map(other -> other.id().equals(player.id()) ? player : other)
                .toList();
        return new Snapshot(courtName, rules, board, balls, all, player.id(), theirs, link);
    }

    public Snapshot with(@Nullable PoorShot last) {
        return last == null ? this : new Snapshot(courtName, rules, board, balls, players, me, marker, link, last);
    }
}
