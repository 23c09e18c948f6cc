package squash.sim.match;

import java.util.List;
import java.util.stream.IntStream;
import squash.sim.court.Id;
import squash.sim.player.ServiceBox;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;

/** One against one. A new pair starts a new match. */
final class Singles implements MatchFormat {
    @Override
    public int players() {
        return 2;
    }

    @Override
    public int lead() {
        return 2;
    }

    @Override
    public Lineup reseat(Lineup old, List<RosterPlayer> players) {
        return new Lineup(
                IntStream.range(0, players.size())
                        .mapToObj(index -> new Seat(players.get(index).id(), 0, 0, index + 1))
                        .toList(),
                null);
    }

    @Override
    public List<Seat> arrange(List<Seat> seats, List<RosterPlayer> players) {
        return seats;
    }

    @Override
    public Lineup startGame(List<Seat> seats, Id player) {
        return new Lineup(seats, serve(seats, player, ServiceBox.RIGHT, true));
    }

    @Override
    public Id serverAfter(List<Seat> seats, Id server) {
        return seats.stream()
                .map(Seat::player)
                .filter(player -> !player.equals(server))
                .findFirst()
                .orElse(Id.NOBODY);
    }

    @Override
    public Start.Serve serve(List<Seat> seats, Id server, ServiceBox box, boolean boxIsChoice) {
        return new Start.Serve(List.of(server), List.of(serverAfter(seats, server)), box, boxIsChoice);
    }
}
