package squash.sim.match;

import java.util.List;
import java.util.stream.Stream;
import squash.sim.court.Id;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;

/**
 * Who serves to whom. During a game the seats take turns in their order, which in doubles is A1, B1, A2, B2, so the
 * board needs nothing more to say who serves next. A side's first server receives in the right half, and their partner
 * in the left.
 */
record ServingOrder(List<Seat> seats) {
    /** For a game in which this player's side serves first. Two seats take turns as they are. */
    static ServingOrder startingWith(Id player, List<Seat> seats) {
        if (seats.size() < Doubles.PLAYERS) {
            return new ServingOrder(seats);
        }
        List<Seat> serving = Seat.sideOf(seats, player);
        List<Seat> receiving =
                seats.stream().filter(seat -> !serving.contains(seat)).toList();
        return new ServingOrder(List.of(serving.get(0), receiving.get(0), serving.get(1), receiving.get(1)));
    }

    Start.Serve serve(int place, ServiceBox box, boolean boxIsChoice) {
        int receiver = (place + 1) % 2 + (box == ServiceBox.LEFT ? 0 : 2);
        return new Start.Serve(withPartner(place), withPartner(receiver), box, boxIsChoice);
    }

    int placeOf(Id player) {
        return seats.stream().map(Seat::player).toList().indexOf(player);
    }

    private List<Id> withPartner(int place) {
        return Stream.of(place, place + 2)
                .map(each -> seats.get(each % seats.size()).player())
                .distinct()
                .toList();
    }
}
