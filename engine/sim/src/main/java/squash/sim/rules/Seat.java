package squash.sim.rules;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;

/**
 * A player on court, and their score.
 *
 * @param side 1 or 2 in doubles, where partners have the same score; else 0
 */
public record Seat(Id player, int points, int games, int side) {
    public Seat(Id player, int points, int games) {
        this(player, points, games, 0);
    }

    /** The seats by side. Anyone who has no partner is a side alone. */
    public static List<List<Seat>> sides(List<Seat> seats) {
        return seats.stream()
                .sorted(Comparator.comparing(Seat::side))
                .map(seat -> seats.stream().filter(seat::isWith).toList())
                .distinct()
                .toList();
    }

    /** Whether these two are one player, or partners. */
    public static boolean together(List<Seat> seats, @Nullable Id one, @Nullable Id other) {
        return sideOf(seats, one).stream().anyMatch(seat -> seat.player.equals(other));
    }

    /** This player's seat and their partner's, or nothing if they have none. */
    public static List<Seat> sideOf(List<Seat> seats, @Nullable Id player) {
        return seats.stream()
                .filter(seat -> seat.player.equals(player))
                .flatMap(own -> seats.stream().filter(own::isWith))
                .toList();
    }

    public Seat scoring(int newPoints, int newGames) {
        return new Seat(player, newPoints, newGames, side);
    }

    private boolean isWith(Seat other) {
        return side == 0 ? player.equals(other.player) : side == other.side;
    }
}
