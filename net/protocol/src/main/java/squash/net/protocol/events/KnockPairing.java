package squash.net.protocol.events;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.CourtView;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Hit;
import squash.sim.rules.Call;

/** Makes one event of the knocks that two balls tell of. Each ball's later contacts wait behind its knock. */
final class KnockPairing {
    private final CourtView replica;
    private final Consumer<CourtEvent> tell;
    private final Map<Id, Deque<CourtEvent>> waiting = new TreeMap<>();
    private CourtTime movedAt = CourtTime.ZERO;

    KnockPairing(CourtView replica, Consumer<CourtEvent> tell) {
        this.replica = replica;
        this.tell = tell;
    }

    /** Whether any contact that leads to this call is still waiting. */
    boolean holdsBack(Call call) {
        Deque<CourtEvent> queue = waiting.get(call.ball());
        return queue != null && !queue.getFirst().at().isAfter(call.verdict().at());
    }

    /** Takes a ball's next final contact, with a knock in the form of a strike. */
    void add(Id ball, CourtEvent contact, CourtTime now) {
        if (waiting.containsKey(ball) || isKnock(contact)) {
            movedAt = waiting.isEmpty() ? now : movedAt;
            waiting.computeIfAbsent(ball, first -> new ArrayDeque<>()).add(contact);
            while (pairOne()) {
                movedAt = now;
            }
        } else {
            tell.accept(contact);
        }
    }

    /** A knock whose other half does not come is a gap. */
    void giveUpBy(CourtTime now) {
        if (!waiting.isEmpty() && now.secondsSince(movedAt) > Timing.EVENT_WAITS) {
            tell.accept(new CourtEvent.Gap(now));
            release(knocks().stream()
                    .min(Comparator.comparing(CourtEvent::at))
                    .orElseThrow()
                    .ball());
            while (pairOne()) {
                movedAt = now;
            }
        }
    }

    private boolean pairOne() {
        List<CourtEvent.Struck> knocks = knocks();
        for (CourtEvent.Struck first : knocks) {
            for (CourtEvent.Struck second : knocks) {
                if (first.at().equals(second.at())
                        && first.stroke()
                                        .hit()
                                        .normal()
                                        .plus(second.stroke().hit().normal())
                                        .length()
                                == 0) {
                    tell.accept(new CourtEvent.Collided(
                            first.at(),
                            List.of(first.ball(), second.ball()),
                            first.stroke().point().plus(second.stroke().point()).times(0.5),
                            second.stroke().hit().normal(),
                            replica.rules().court().ballRadius(),
                            List.of(first.before(), second.before()),
                            List.of(first.stroke().velocity(), second.stroke().velocity())));
                    release(first.ball());
                    release(second.ball());
                    return true;
                }
            }
        }
        return false;
    }

    private List<CourtEvent.Struck> knocks() {
        return waiting.values().stream()
                .map(queue -> (CourtEvent.Struck) queue.getFirst())
                .toList();
    }

    /** Drops the ball's first knock, and tells what follows, up to its next. */
    private void release(Id ball) {
        Deque<CourtEvent> queue = Objects.requireNonNull(waiting.get(ball));
        queue.removeFirst();
        while (!queue.isEmpty() && !isKnock(queue.getFirst())) {
            tell.accept(queue.getFirst());
            queue.removeFirst();
        }
        if (queue.isEmpty()) {
            waiting.remove(ball);
        }
    }

    private static boolean isKnock(CourtEvent contact) {
        return contact instanceof CourtEvent.Struck struck && struck.stroke().cause() == Hit.Cause.BALL;
    }
}
