package squash.sim.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Flight;
import squash.sim.player.Move;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Start;

/**
 * Counts the serves in a row that have been played for each person, with no sign of them at the keys in between. It
 * needs only what every process hears, so the terrain that acts on the count and the screens that show it agree.
 */
public final class IdleServes {
    /** After this many, they lose their seat. */
    public static final int LIMIT = 3;

    private static final Wishes SITTING_OUT = new Wishes(false, true, false, false, null, 0, null);

    private final Map<Id, Integer> counts = new HashMap<>();
    private final Map<Id, Wishes> wished = new HashMap<>();
    private int countedRally;

    /** A tournament's court has no line, and its match must end in a score. */
    public static boolean appliesTo(Snapshot court) {
        return !court.rules().setup().tournament();
    }

    public int of(Id player) {
        return counts.getOrDefault(player, 0);
    }

    public boolean isCounting() {
        return !counts.isEmpty();
    }

    /** To be called whenever the court has changed, or as nearly so as a screen can. */
    public void see(Snapshot court) {
        Board board = court.board();
        if (board.nextServe() == null || !appliesTo(court)) {
            counts.clear();
            wished.clear();
            return;
        }
        for (Rally rally : court.rallies()) {
            Opening opening = rally.opening();
            if (opening.start() instanceof Start.Serve serve
                    && !rally.awaitsServe()
                    && opening.rally() != countedRally) {
                countedRally = opening.rally();
                boolean overdue = rally.flights().stream()
                        .map(Flight::stroke)
                        .anyMatch(stroke -> stroke.number() == 1 && !stroke.at().isBefore(ServeRoutine.dueAt(opening)));
                counts.compute(serve.server(), (server, count) -> overdue ? of(server) + 1 : null);
            }
        }
        counts.keySet()
                .removeIf(id -> board.seatOf(id).isEmpty()
                        || court.player(id).filter(this::isIdle).isEmpty());
        wished.keySet().retainAll(counts.keySet());
    }

    /** Those who have come to the limit sit out. Not during a rally, in which the server can still come back. */
    public RefereeInput sittingOut(RefereeInput input, Board board) {
        List<RosterPlayer> players = input.players().stream()
                .map(player -> of(player.id()) < LIMIT || !board.inPlay().isEmpty()
                        ? player
                        : new RosterPlayer(player.id(), player.kind(), player.away(), SITTING_OUT))
                .toList();
        return new RefereeInput(players, input.balls(), input.finalRallies(), input.tracks(), input.timedOut());
    }

    /** When this player's serve will be played for them, if they are holding the ball. */
    public static Optional<CourtTime> playedForThemAt(Snapshot court, Id player) {
        return court.rallies().stream()
                .filter(Rally::awaitsServe)
                .map(Rally::opening)
                .filter(opening -> ((Start.Serve) opening.start()).server().equals(player))
                .map(ServeRoutine::dueAt)
                .findFirst();
    }

    /** Only a held key makes a run with no end. Walking to the box and being eased aside have one. */
    private boolean isIdle(PlayerSnapshot player) {
        return !player.bot()
                && wished.computeIfAbsent(player.id(), first -> player.wishes()).equals(player.wishes())
                && player.preparing() == null
                && player.motion().latest().seconds() < Move.UNTIL_FURTHER_NOTICE;
    }
}
