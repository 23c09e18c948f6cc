package squash.sim.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Turn;

/**
 * A court as one process knows it. It holds motions, not positions: evaluate them at each frame's own time.
 *
 * @param locals the players at this process's seats, in the order of seating; none for a watcher
 */
public record Snapshot(
        String courtName,
        Rules rules,
        Board board,
        List<BallSnapshot> balls,
        List<PlayerSnapshot> players,
        List<LocalPlayer> locals,
        NetworkHealth link)
        implements ScreenState {
    public Snapshot {
        balls = List.copyOf(balls);
        players = List.copyOf(players);
        locals = List.copyOf(locals);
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

    /** When this player may strike the rally's last flight, if at all. */
    public Optional<Turn> turnOf(Id player, Rally rally) {
        return rules.turn(board, rally, player);
    }

    /** When the rally's last flight can hit this player's body, if at all. */
    public Optional<Turn> exposureOf(Id player, Rally rally) {
        return rules.exposure(board, rally, player);
    }

    /** The best place to meet the ball in this player's turn, if they set off at that instant. */
    public Optional<Marker> chanceOf(PlayerSnapshot player, Rally rally, CourtTime from) {
        return turnOf(player.id(), rally)
                .flatMap(turn -> Marker.find(rally, turn, player.racket(), player.positionAt(from), from));
    }

    /** When this player's racket, if it is prepared, meets the ball: after the one instant, and up to the other. */
    public Optional<CourtTime> contactOf(PlayerSnapshot player, Rally rally, CourtTime after, CourtTime until) {
        return turnOf(player.id(), rally)
                .flatMap(turn -> new Swing(player.racket(), player.motion(), rally.flight(), turn).meets(after, until));
    }

    /** Those who take part and are here, but for this player. */
    public Stream<PlayerSnapshot> othersOnCourt(Id player) {
        return players.stream()
                .filter(other -> !other.id().equals(player) && !other.away() && rules.isOnCourt(board, other.id()));
    }

    public boolean isLocal(@Nullable Id player) {
        return locals.stream().anyMatch(local -> local.id().equals(player));
    }

    /** A bot's snapshot has that bot alone. */
    public Optional<LocalPlayer> firstLocal() {
        return locals.stream().findFirst();
    }

    /** The same court for a screen that serves only some of the seats. The other seats' players are as anyone else. */
    public Snapshot seenFrom(IntPredicate seats) {
        List<LocalPlayer> served =
                locals.stream().filter(local -> seats.test(local.seat())).toList();
        return served.size() == locals.size()
                ? this
                : new Snapshot(courtName, rules, board, balls, players, served, link);
    }

    public @Nullable Marker markerOf(Id player) {
        return locals.stream()
                .filter(local -> local.id().equals(player))
                .findFirst()
                .map(LocalPlayer::marker)
                .orElse(null);
    }

    /** The same court, with this player at that seat too, as their own athlete has them. */
    public Snapshot seating(int seat, PlayerSnapshot player, Athlete athlete) {
        List<PlayerSnapshot> all = players.stream()
                .map(other -> other.id().equals(player.id()) ? player : other)
                .toList();
        var seated = new ArrayList<>(locals);
        seated.add(athlete.local(seat));
        return new Snapshot(courtName, rules, board, balls, all, seated, link);
    }
}
