package squash.net.protocol.events;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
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

    /** When each ball's queue last moved. One that is stuck must not go unnoticed while the others pair. */
    private final Map<Id, CourtTime> movedAt = new HashMap<>();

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
            movedAt.putIfAbsent(ball, now);
            waiting.computeIfAbsent(ball, first -> new ArrayDeque<>()).add(contact);
            pairAll(now);
        } else {
            tell.accept(contact);
        }
    }

    /** A knock whose other half does not come is a gap. */
    void giveUpBy(CourtTime now) {
        CourtEvent.Struck earliest =
                waiting.isEmpty() ? null : Collections.min(knocks(), Comparator.comparing(CourtEvent::at));
        if (earliest != null
                && now.secondsSince(movedAt.getOrDefault(earliest.ball(), now))
                        > (isHeldUp() ? 3 : 1) * Timing.EVENT_WAITS) {
            tell.accept(new CourtEvent.Gap(now));
            release(earliest.ball(), now);
            pairAll(now);
        }
    }

    private void pairAll(CourtTime now) {
        for (boolean paired = true; paired; ) {
            paired = pairOne(now);
        }
    }

    /** Whether a ball, which may be the other, has yet to get as far as the earliest knock, as while it is adopted. */
    private boolean isHeldUp() {
        return replica.openHistories().stream()
                .anyMatch(ball -> !ball.isClosed()
                        && knocks().stream().allMatch(knock -> ball.finalUntil().isBefore(knock.at())));
    }

    private boolean pairOne(CourtTime now) {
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
                    release(first.ball(), now);
                    release(second.ball(), now);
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
    private void release(Id ball, CourtTime now) {
        Deque<CourtEvent> queue = Objects.requireNonNull(waiting.get(ball));
        queue.removeFirst();
        while (!queue.isEmpty() && !isKnock(queue.getFirst())) {
            tell.accept(queue.getFirst());
            queue.removeFirst();
        }
        movedAt.put(ball, now);
        if (queue.isEmpty()) {
            waiting.remove(ball);
            movedAt.remove(ball);
        }
    }

    private static boolean isKnock(CourtEvent contact) {
        return contact instanceof CourtEvent.Struck struck && struck.stroke().cause() == Hit.Cause.BALL;
    }
}
