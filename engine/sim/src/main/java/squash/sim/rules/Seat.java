package squash.sim.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;

/**
 * A player on court, and their score.
 *
 * @param side 1 or 2 in a match, where partners have the same score. In arcade each player is a side, counted from 1.
 * @param headStart how many of the points a handicap gave the side, as this game began
 */
public record Seat(Id player, int points, int games, int side, int headStart) {
    public Seat(Id player, int points, int games, int side) {
        this(player, points, games, side, 0);
    }

    /** A side of their own for each player, in this order. */
    public static List<Seat> eachASide(List<RosterPlayer> players, ToIntFunction<Id> points, ToIntFunction<Id> games) {
        var seats = new ArrayList<Seat>();
        for (RosterPlayer player : players) {
            Id id = player.id();
            seats.add(new Seat(id, points.applyAsInt(id), games.applyAsInt(id), seats.size() + 1));
        }
        return seats;
    }

    /** In a match. */
    public static int otherSide(int side) {
        return 3 - side;
    }

    /** The seats by side. */
    public static List<List<Seat>> sides(List<Seat> seats) {
        return List.copyOf(seats.stream()
                .collect(Collectors.groupingBy(Seat::side, TreeMap::new, Collectors.toList()))
                .values());
    }

    public static Optional<Id> partnerOf(List<Seat> seats, Id player) {
        return sideOf(seats, player).stream()
                .map(Seat::player)
                .filter(other -> !other.equals(player))
                .findFirst();
    }

    /** Whether these two are one player, or partners. */
    public static boolean together(List<Seat> seats, @Nullable Id one, @Nullable Id other) {
        return sideOf(seats, one).stream().anyMatch(seat -> seat.player.equals(other));
    }

    /** This player's seat and their partner's, or nothing if they have none. */
    public static List<Seat> sideOf(List<Seat> seats, @Nullable Id player) {
        return seats.stream()
                .filter(seat -> seat.player.equals(player))
                .flatMap(own -> seats.stream().filter(seat -> seat.side == own.side))
                .toList();
    }

    public Seat scoring(int newPoints, int newGames) {
        return new Seat(player, newPoints, newGames, side, headStart);
    }

    /** As a game begins, with so many points given. */
    public Seat startingOn(int given) {
        return new Seat(player, given, games, side, given);
    }

    /** In this game. */
    public int ralliesWon() {
        return points - headStart;
    }

    /** The seats of the side that began this game with a head start; none in a level game. */
    public static List<Seat> withAHeadStart(List<Seat> seats) {
        return seats.stream().filter(seat -> seat.headStart > 0).toList();
    }
}
