package squash.net.protocol.node;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import squash.net.protocol.Timing;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Flight;
import squash.sim.judge.History;
import squash.sim.player.Strike;

/**
 * A player's strikes that are not yet final. A report has room for only so many, and while a dead ball holds up the
 * others there are more, so those that the ball needs most come first.
 */
final class OpenStrikes {
    private final List<Strike> strikes = new ArrayList<>();
    private int unheard;
    private int worthTelling;

    /** In the order in which they are told. */
    private enum Standing {
        /** It answers a stroke of the line, and the ball has not said so. */
        UNHEARD,
        /** The stroke that it answers is not in the line, and may yet come back. */
        ASIDE,
        ENDORSED,
        CLOSED
    }

    void addAll(List<Strike> made) {
        strikes.addAll(made);
    }

    /** Forgets those that are final or too old, and puts the rest in order. */
    void review(List<History> histories, CourtTime now) {
        strikes.removeIf(strike -> now.secondsSince(strike.at()) > Timing.STRIKE_REPEATED
                || standing(strike, histories) == Standing.CLOSED);
        strikes.sort(Comparator.comparing(strike -> standing(strike, histories)));
        unheard = (int) strikes.stream()
                .filter(strike -> standing(strike, histories) == Standing.UNHEARD)
                .count();
        boolean crowded = Timing.isCrowded(histories.size());
        worthTelling = (int) strikes.stream()
                .filter(strike -> !crowded || standing(strike, histories) != Standing.ENDORSED)
                .count();
    }

    /** As many as a report holds, after these new ones. */
    List<Strike> toTell(List<Strike> coming) {
        var told = new ArrayList<>(coming);
        told.addAll(strikes.subList(0, worthTelling));
        return told.subList(0, Math.min(told.size(), PlayerReport.MAX_STRIKES));
    }

    /** Whether such a report has every strike that this ball needs. If not, it may promise the ball nothing. */
    boolean tellsAllTo(Id ball, List<Strike> coming) {
        for (int index = Math.max(0, PlayerReport.MAX_STRIKES - coming.size()); index < unheard; index++) {
            if (strikes.get(index).ball().equals(ball)) {
                return false;
            }
        }
        return true;
    }

    /** Whether they should be told again soon. In a crowd many lose to an earlier one, and those can wait. */
    boolean awaitAnAnswer(List<History> histories) {
        boolean crowded = Timing.isCrowded(histories.size());
        return strikes.stream()
                .map(strike -> standing(strike, histories))
                .anyMatch(standing -> crowded ? standing == Standing.UNHEARD : standing != Standing.ENDORSED);
    }

    private static Standing standing(Strike strike, List<History> histories) {
        for (History history : histories) {
            if (history.opening().ball().equals(strike.ball()) && strike.at().isAfter(history.finalUntil())) {
                if (history.endorses(strike)) {
                    return Standing.ENDORSED;
                }
                return isInLine(strike, history) ? Standing.UNHEARD : Standing.ASIDE;
            }
        }
        return Standing.CLOSED;
    }

    private static boolean isInLine(Strike strike, History history) {
        Flight flight = history.line().flightAt(strike.at().plusMicros(-1));
        return flight.stroke().mark() == strike.answers();
    }
}
