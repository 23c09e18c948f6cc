package squash.net.protocol.tournament;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Entry;
import squash.sim.tournament.Order;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Proceedings;

/**
 * The organiser's orders. Each in turn is checked, and then repeated until the record shows that it was carried out.
 */
final class OrderQueue {
    private static final int MAX_WAITING = 32;

    /** Long enough for a steward to be replaced. */
    private static final double PATIENCE_SECONDS = 10;

    private static final String UNHEARD = "too few entrants can be heard to decide that";

    private final Deque<Given> waiting = new ArrayDeque<>();
    private Entry.@Nullable NumberedOrder latest;
    private boolean isOut;
    private double sentAt;

    private record Given(Order order, Consumer<Optional<String>> outcome) {}

    /** {@code outcome} is told once: nothing when it is done, or else why it is not. */
    void add(Order order, Consumer<Optional<String>> outcome) {
        if (waiting.size() < MAX_WAITING) {
            waiting.add(new Given(order, outcome));
        } else {
            outcome.accept(Optional.of("too many orders are waiting"));
        }
    }

    /** It stays after it is done, for a member that has missed it and for an heir. */
    Entry.@Nullable NumberedOrder latest() {
        return latest;
    }

    boolean hasNews() {
        return !isOut && !waiting.isEmpty();
    }

    void act(Orders orders, double time) {
        Proceedings proceedings = orders.draw().tournament().proceedings();
        if (isOut && latest != null && latest.number() == proceedings.orders()) {
            end(null);
        }
        if (waiting.isEmpty()) {
            return;
        }
        try {
            Order order = isOut && latest != null
                    ? latest.order()
                    : orders.pinned(waiting.element().order());
            orders.after(order);
            latest = new Entry.NumberedOrder(proceedings.nextOrder(), order);
            sentAt = isOut ? sentAt : time;
            isOut = true;
            if (time - sentAt >= PATIENCE_SECONDS) {
                end(UNHEARD);
            }
        } catch (Orders.Refused refused) {
            end(refused.reason());
        }
    }

    void refuseAll(String reason) {
        while (!waiting.isEmpty()) {
            end(reason);
        }
    }

    private void end(@Nullable String refusal) {
        latest = refusal != null && isOut ? null : latest;
        isOut = false;
        waiting.remove().outcome().accept(Optional.ofNullable(refusal));
    }
}
