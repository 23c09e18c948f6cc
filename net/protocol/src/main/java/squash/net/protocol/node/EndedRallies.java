package squash.net.protocol.node;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import squash.net.protocol.Timing;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.sim.court.CourtTime;
import squash.sim.flight.Stroke;
import squash.sim.rules.Opening;

/** The rallies that a ball has just ended, which it goes on telling for a few seconds. */
final class EndedRallies {
    private final Deque<Ended> ended = new ArrayDeque<>();

    private record Ended(RallyHistory history, CourtTime at) {}

    void add(RallyHistory history, CourtTime at) {
        List<Stroke> settled = history.strokes().stream()
                .filter(stroke -> !stroke.at().isAfter(history.finalUntil()))
                .toList();
        ended.add(new Ended(
                new RallyHistory(history.index(), history.opening(), settled, history.finalUntil(), List.of()), at));
    }

    /** Forgets this rally and all later ones, and returns what was known of it. */
    Optional<RallyHistory> turnBackTo(Opening opening) {
        Optional<RallyHistory> known = ended.stream()
                .map(Ended::history)
                .filter(history -> history.opening().equals(opening))
                .findFirst();
        ended.removeIf(old -> !old.history().opening().at().isBefore(opening.at()));
        return known;
    }

    /** As many as a report has room for, and then the latest. */
    List<RallyHistory> before(RallyHistory latest, CourtTime now) {
        while (!ended.isEmpty()
                && (now.secondsSince(ended.getFirst().at()) > Timing.STROKES_REPEATED
                        || ended.size() >= BallReport.MAX_RALLIES
                        || latest.strokes().size()
                                        + ended.stream()
                                                .mapToInt(old ->
                                                        old.history().strokes().size())
                                                .sum()
                                > BallReport.MAX_STROKES)) {
            ended.removeFirst();
        }
        return Stream.concat(ended.stream().map(Ended::history), Stream.of(latest))
                .toList();
    }
}
