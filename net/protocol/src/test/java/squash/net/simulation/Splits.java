package squash.net.simulation;

import java.util.ArrayList;
import java.util.List;
import squash.net.protocol.Timing;

/** The spans of a run in which the network was in two parts, whose histories may differ until they say so. */
final class Splits {
    /** What was told just before may not have reached the other side. */
    private static final double BEFORE_SECONDS = Timing.FINAL_AT_LATEST;
    /** For the losing side to hear of it, and to join again. */
    private static final double AFTER_SECONDS = Timing.MEMBER_GONE;

    private final List<Span> spans = new ArrayList<>();

    private record Span(double from, double until) {}

    /** Both on the LAN's clock. It joins a span that it overlaps. */
    void add(double from, double until) {
        var span = new Span(from - BEFORE_SECONDS, until + AFTER_SECONDS);
        if (!spans.isEmpty() && spans.get(spans.size() - 1).until() >= span.from()) {
            Span last = spans.remove(spans.size() - 1);
            span = new Span(last.from(), Math.max(last.until(), span.until()));
        }
        spans.add(span);
    }

    boolean covers(double time) {
        return startOfSpanAt(time) <= time;
    }

    /** Infinite if there is none. */
    double startOfSpanAt(double time) {
        return spans.stream()
                .filter(span -> span.from() <= time && time <= span.until())
                .mapToDouble(Span::from)
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
