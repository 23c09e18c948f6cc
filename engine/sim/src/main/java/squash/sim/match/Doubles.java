package squash.sim.match;

import java.util.List;
import squash.sim.court.Id;
import squash.sim.player.ServiceBox;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;

/**
 * Two sides of two. During a game the seats are in serving order, A1, B1, A2, B2, so the board needs nothing more to
 * say who serves next. A side's first server receives in the right half, and their partner in the left.
 */
public final class Doubles implements MatchFormat {
    public static final int PLAYERS = 4;

    @Override
    public int players() {
        return PLAYERS;
    }

    @Override
    public int lead() {
        return 1;
    }

    /**
     * A substitute has the score and the turn to serve of whoever they replace. With a seat empty, the match is off.
     */
    @Override
    public Lineup reseat(Lineup old, List<RosterPlayer> players) {
        Start.Serve serve = old.serve();
        List<Seat> seats = Partnerships.seat(old.seats(), players);
        if (serve == null || seats.size() < PLAYERS) {
            return new Lineup(seats.stream().map(seat -> seat.scoring(0, 0)).toList(), null);
        }
        Id server = seats.get(placeOf(old.seats(), serve.server())).player();
        return new Lineup(seats, serve(seats, server, serve.box(), serve.boxIsChoice()));
    }

    @Override
    public List<Seat> arrange(List<Seat> seats, List<RosterPlayer> players) {
        return Partnerships.asWished(seats, players);
    }

    @Override
    public Lineup startGame(List<Seat> seats, Id player) {
        int side = seats.get(placeOf(seats, player)).side();
        List<Seat> serving = Seat.sides(seats).get(side - 1);
        List<Seat> receiving = Seat.sides(seats).get(Partnerships.other(side) - 1);
        List<Seat> order = List.of(serving.get(0), receiving.get(0), serving.get(1), receiving.get(1));
        return new Lineup(order, serve(order, order.get(0).player(), ServiceBox.RIGHT, true));
    }

    @Override
    public Id serverAfter(List<Seat> seats, Id server) {
        return playerAt(seats, placeOf(seats, server) + 1);
    }

    @Override
    public Start.Serve serve(List<Seat> seats, Id server, ServiceBox box, boolean boxIsChoice) {
        int place = placeOf(seats, server);
        int receiver = (place + 1) % 2 + (box == ServiceBox.LEFT ? 0 : 2);
        return new Start.Serve(
                List.of(server, playerAt(seats, place + 2)),
                List.of(playerAt(seats, receiver), playerAt(seats, receiver + 2)),
                box,
                boxIsChoice);
    }

    /** The sign of x in the half of the court that this player looks after. */
    public static double halfOf(List<Seat> seats, Id player) {
        return placeOf(seats, player)
                        < Seat.partnerOf(seats, player)
                                .map(partner -> placeOf(seats, partner))
                                .orElse(-1)
                ? 1
                : -1;
    }

    private static int placeOf(List<Seat> seats, Id player) {
        return seats.stream().map(Seat::player).toList().indexOf(player);
    }

    private static Id playerAt(List<Seat> seats, int place) {
        return seats.get(place % PLAYERS).player();
    }
}
