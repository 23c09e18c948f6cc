package squash.net.protocol.terrain;

import java.util.List;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.replica.Snapshots;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.PlayerReport;
import squash.sim.game.IdleServes;
import squash.sim.game.NetworkHealth;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;

/** Has the referee take someone who lets their serves be played for them as sitting out, until their seat is gone. */
final class IdlePlayers {
    private final IdleServes serves = new IdleServes();

    /** A tap on a key may come and go between two of the referee's looks. */
    void hear(Arrival arrival, CourtView replica) {
        if (arrival.message() instanceof PlayerReport && serves.isCounting()) {
            serves.see(Snapshots.snapshot(replica, NetworkHealth.PERFECT));
        }
    }

    /** Only between rallies, so that the last serve is played out, and its server can still come back. */
    RefereeInput sitOut(RefereeInput input, Board board, CourtView replica) {
        if (replica.rules().places().isEmpty() || input.players().stream().noneMatch(RosterPlayer::isPerson)) {
            return input;
        }
        serves.see(Snapshots.snapshot(replica, NetworkHealth.PERFECT));
        if (!board.inPlay().isEmpty()) {
            return input;
        }
        List<RosterPlayer> players = input.players().stream()
                .map(player -> serves.of(player.id()) < IdleServes.LIMIT
                        ? player
                        : new RosterPlayer(
                                player.id(),
                                player.kind(),
                                player.away(),
                                new Wishes(false, true, false, false, null, 0, null)))
                .toList();
        return new RefereeInput(players, input.balls(), input.finalRallies(), input.tracks(), input.timedOut());
    }
}
