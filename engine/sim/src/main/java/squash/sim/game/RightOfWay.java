package squash.sim.game;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Bystanders;
import squash.sim.player.Motion;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Start;

/**
 * Whoever is to hit has right of way. Where both are, or neither, as in arcade, both give way. In a rally before a
 * referee nobody has, and nobody is eased aside.
 */
final class RightOfWay {
    /** Nobody further off than this matters before the next look. */
    private static final double WATCHED_SECONDS = 1.1;

    private RightOfWay() {}

    /** Those whom this player gives way to. One who has time to spare goes round the others too. */
    static Bystanders bystanders(Snapshot court, Id me, Motion mine, boolean hasTime, CourtTime at) {
        Rules rules = court.rules();

        boolean refereed =
                rules.setup().interference() && court.rallies().stream().anyMatch(Rally::isServed);
        if (!rules.isOnCourt(court.board(), me)) {
            return new Bystanders(mine, List.of(), !refereed, at);
        }
        List<Rally> rallies = court.rallies();
        boolean goesFirst = !refereed && !hasTime && isToHit(court, rallies, me, at);
        List<Motion> others = court.othersOnCourt(me)
                .filter(other ->
                        canMeet(mine, other.motion(), at) && (!goesFirst || isToHit(court, rallies, other.id(), at)))
                .map(PlayerSnapshot::motion)
                .toList();
        return new Bystanders(mine, others, !refereed, at);
    }

    private static boolean canMeet(Motion mine, Motion other, CourtTime at) {
        return mine.positionAt(at).distanceTo(other.positionAt(at))
                < WATCHED_SECONDS * (mine.legs().topSpeed() + other.legs().topSpeed());
    }

    /** Between rallies it is the server. */
    private static boolean isToHit(Snapshot court, List<Rally> rallies, Id player, CourtTime at) {
        Board board = court.board();
        Start.Serve next = board.nextServe();
        if (next == null || board.phase() != Board.Phase.PLAY) {
            return false;
        }
        return rallies.isEmpty()
                ? next.server().equals(player)
                : court.turnOf(player, rallies.get(0))
                        .filter(turn -> !at.isAfter(turn.until()))
                        .isPresent();
    }
}
