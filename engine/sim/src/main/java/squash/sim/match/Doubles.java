package squash.sim.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;

/** Two sides of two: who plays with whom, and in which half. */
public final class Doubles {
    public static final int PLAYERS = 4;

    private Doubles() {}

    /** The sign of x in this player's half of the court: the right one for a side's first server. */
    public static double halfOf(List<Seat> seats, Id player) {
        List<Seat> side = Seat.sideOf(seats, player);
        return side.size() == 2 && side.get(0).player().equals(player) ? 1 : -1;
    }

    /** Those who have a seat keep it. A newcomer takes a free one, with its score, on the side with fewer people. */
    static List<Seat> seat(List<Seat> old, List<RosterPlayer> players) {
        var seats = new ArrayList<>(old);
        for (int side = 1; seats.size() < PLAYERS; side = Seat.otherSide(side)) {
            int next = side;
            if (seats.stream().filter(seat -> seat.side() == next).count() < 2) {
                seats.add(new Seat(Id.NOBODY, 0, 0, side));
            }
        }
        Set<Id> guests = idsOf(players, player -> !player.isHouse());
        Set<Id> all = idsOf(players, player -> true);
        for (RosterPlayer player : players.stream()
                .sorted(Comparator.comparing(RosterPlayer::isHouse))
                .toList()) {
            if (seats.stream().noneMatch(seat -> seat.player().equals(player.id()))) {
                Seat free = seats.stream()
                        .filter(seat -> !all.contains(seat.player()))
                        .min(Comparator.comparing(seat -> seats.stream()
                                .filter(other -> other.side() == seat.side() && guests.contains(other.player()))
                                .count()))
                        .orElseThrow();
                seats.set(seats.indexOf(free), heldBy(free, player.id()));
            }
        }
        return seats.stream().filter(seat -> all.contains(seat.player())).toList();
    }

    /** Whoever asks for the other side changes with someone there who asks too, or takes a free seat or a bot's. */
    static List<Seat> asWished(List<Seat> old, List<RosterPlayer> players) {
        var seats = new ArrayList<>(old);
        Set<Id> bots = idsOf(players, player -> !player.isPerson());
        for (RosterPlayer player : players) {
            int wanted = player.wishes().side();
            Seat own = seats.stream()
                    .filter(seat -> seat.player().equals(player.id()))
                    .findFirst()
                    .orElse(null);
            if (own == null || wanted != Seat.otherSide(own.side())) {
                continue;
            }
            Set<Id> willing = idsOf(players, other -> other.wishes().side() == own.side());
            List<Seat> there =
                    seats.stream().filter(seat -> seat.side() == wanted).toList();
            if (there.size() < 2) {
                seats.set(seats.indexOf(own), new Seat(own.player(), 0, 0, wanted));
            } else {
                Stream.of(willing, bots)
                        .flatMap(ids -> there.stream().filter(seat -> ids.contains(seat.player())))
                        .findFirst()
                        .ifPresent(seat -> swap(seats, own, seat));
            }
        }
        return seats;
    }

    private static void swap(List<Seat> seats, Seat one, Seat other) {
        int place = seats.indexOf(other);
        seats.set(seats.indexOf(one), heldBy(one, other.player()));
        seats.set(place, heldBy(other, one.player()));
    }

    private static Seat heldBy(Seat seat, Id player) {
        return new Seat(player, seat.points(), seat.games(), seat.side(), seat.headStart());
    }

    private static Set<Id> idsOf(List<RosterPlayer> players, Predicate<RosterPlayer> which) {
        return players.stream().filter(which).map(RosterPlayer::id).collect(Collectors.toSet());
    }
}
