package squash.sim.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import squash.sim.court.Id;
import squash.sim.rules.Rivalry;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** What a court with a handicap remembers of the sides that have met on it, the latest last. */
record Rivalries(List<Rivalry> all) {
    /** After the game that has ended on this score. */
    Rivalries afterGame(List<Seat> score) {
        Rivalry before = between(score);
        var next = new ArrayList<>(all);
        next.remove(before);
        next.add(HeadStart.after(before, ralliesOf(before.first(), score), ralliesOf(before.second(), score)));
        return new Rivalries(next);
    }

    /** These seats as their next game begins. */
    List<Seat> start(Setup.Match setup, List<Seat> seats) {
        Rivalry rivalry = between(seats);
        int played = rivalry.firstWon() + rivalry.secondWon();
        return seats.stream()
                .map(seat -> {
                    int won = rivalry.wonBy(playersOn(seat.side(), seats));
                    return seat.startingOn(HeadStart.points(setup, won, played - won));
                })
                .toList();
    }

    /** Without those of anyone who has left. */
    Rivalries among(List<Id> players) {
        return new Rivalries(all.stream()
                .filter(rivalry -> players.containsAll(rivalry.first()) && players.containsAll(rivalry.second()))
                .toList());
    }

    private Rivalry between(List<Seat> seats) {
        Set<Id> one = playersOn(1, seats);
        Set<Id> other = playersOn(2, seats);
        return all.stream()
                .filter(rivalry -> rivalry.isBetween(one, other))
                .findFirst()
                .orElse(new Rivalry(one, other, 0, 0));
    }

    private static Set<Id> playersOn(int side, List<Seat> seats) {
        return seats.stream()
                .filter(seat -> seat.side() == side)
                .map(Seat::player)
                .collect(Collectors.toSet());
    }

    private static int ralliesOf(Set<Id> side, List<Seat> score) {
        return score.stream()
                .filter(seat -> side.contains(seat.player()))
                .mapToInt(Seat::ralliesWon)
                .max()
                .orElse(0);
    }
}
