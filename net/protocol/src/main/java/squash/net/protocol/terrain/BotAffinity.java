package squash.net.protocol.terrain;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Stroke;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;

/** How much each bot has had to do with each player lately: about 0 for nothing, and 1 or more for a duel. */
final class BotAffinity {
    private static final double FADES_SECONDS = 3;
    /** Someone this far away counts half. */
    private static final double NEAR_METRES = 2;

    private static final double TRADED_SHOT = 0.3;

    private Map<Pair, Double> scores = Map.of();
    private CourtTime seenAt = CourtTime.ZERO;

    private record Pair(Id bot, Id player) {}

    double of(Id bot, Id player) {
        return scores.getOrDefault(new Pair(bot, player), 0.0);
    }

    void see(Snapshot court, List<Id> bots, List<Id> players, CourtTime now) {
        double kept = Math.exp(-now.secondsSince(seenAt) / FADES_SECONDS);
        boolean hasSides = court.rules().places().isPresent();
        Set<Pair> traded = tradedShots(court);
        var next = new HashMap<Pair, Double>();
        for (Id bot : bots) {
            for (Id player : players) {
                var pair = new Pair(bot, player);
                next.put(
                        pair,
                        hasSides
                                ? areOpponents(court.board(), pair)
                                : kept * of(bot, player)
                                        + (1 - kept) * nearness(court, pair, now)
                                        + (traded.contains(pair) ? TRADED_SHOT : 0));
            }
        }
        scores = next;
        seenAt = now;
    }

    private static double areOpponents(Board board, Pair pair) {
        return board.seatOf(pair.bot()).isPresent()
                        && board.seatOf(pair.player()).isPresent()
                        && !Seat.together(board.seats(), pair.bot(), pair.player())
                ? 1
                : 0;
    }

    private static double nearness(Snapshot court, Pair pair, CourtTime now) {
        return court.player(pair.bot())
                .flatMap(bot -> court.player(pair.player())
                        .map(player -> bot.positionAt(now).distanceTo(player.positionAt(now)) / NEAR_METRES))
                .map(apart -> 1 / (1 + apart * apart))
                .orElse(0.0);
    }

    /** Who has answered whose stroke since the last look, each way round. */
    private Set<Pair> tradedShots(Snapshot court) {
        var pairs = new HashSet<Pair>();
        for (Rally rally : court.rallies()) {
            for (int index = 1; index < rally.flights().size(); index++) {
                Stroke stroke = rally.flights().get(index).stroke();
                Id answered = rally.flights().get(index - 1).stroke().by();
                if (stroke.at().isAfter(seenAt) && stroke.isByRacket()) {
                    pairs.add(new Pair(stroke.by(), answered));
                    pairs.add(new Pair(answered, stroke.by()));
                }
            }
        }
        return pairs;
    }
}
