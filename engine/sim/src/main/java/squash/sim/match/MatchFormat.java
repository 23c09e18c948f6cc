package squash.sim.match;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.player.ServiceBox;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** What sets singles and doubles apart: how many play, who sits where, and who serves to whom. */
interface MatchFormat {
    /** Who is on court, and the serve that is coming if their match is under way. */
    record Lineup(List<Seat> seats, Start.@Nullable Serve serve) {}

    static MatchFormat of(Setup.Match setup) {
        return setup.format() == Setup.Format.DOUBLES ? new Doubles() : new Singles();
    }

    int players();

    /** The lead in points that wins a game. */
    int lead();

    /** With these players on court in place of the old ones. */
    Lineup reseat(Lineup old, List<RosterPlayer> players);

    /** As the players wish to line up, before their match. */
    List<Seat> arrange(List<Seat> seats, List<RosterPlayer> players);

    /** For a game in which this player's side serves first. */
    Lineup startGame(List<Seat> seats, Id player);

    /** Who serves when this server has lost a rally. */
    Id serverAfter(List<Seat> seats, Id server);

    Start.Serve serve(List<Seat> seats, Id server, ServiceBox box, boolean boxIsChoice);
}
