package squash.sim.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;

/**
 * Draws the meetings into the lines of all balls, in order of time. They follow from the strikes alone, so every
 * machine that has the same strikes finds the same ones, and a late strike undoes all that came after it.
 */
public final class Collider {
    /** More than this cannot wait to be decided. */
    private static final int MAX_UNDECIDED = 64;

    private static final int MAX_PAIRS_KEPT = 4096;

    private final Rules rules;
    private final Map<Pair, CourtTime> swept = new HashMap<>();

    private record Pair(Stroke one, Stroke other) {}

    /** The decided meetings and those that follow from them, and when the next one is due. */
    public record Forecast(List<Meeting> meetings, CourtTime nextAt) {}

    public Collider(Rules rules) {
        this.rules = rules;
    }

    /** Leaves each judge with the decided meetings, and those that it finds after them, up to {@code until}. */
    public Forecast draw(List<Judge> judges, DecidedMeetings decided, CourtTime until, Board board) {
        List<Judge> byId =
                judges.stream().sorted(Comparator.comparing(Collider::ballOf)).toList();
        var meetings = new ArrayList<>(decided.meetings());
        CourtTime after = decided.clearedUntil();
        while (true) {
            byId.forEach(judge -> judge.knock(Meeting.knocksOf(ballOf(judge), meetings), board));
            Meeting next = earliest(byId, after, meetings);
            if (next == null || meetings.size() - decided.meetings().size() == MAX_UNDECIDED) {
                return new Forecast(meetings, CourtTime.NEVER);
            }
            if (next.at().isAfter(until)) {
                return new Forecast(meetings, next.at());
            }
            meetings.add(next);
            after = next.at().plusMicros(-1);
        }
    }

    private static Id ballOf(Judge judge) {
        return judge.opening().ball();
    }

    /** A flight, while it is its ball's. */
    private record Span(Opening rally, Flight flight, CourtTime until) {}

    private @Nullable Meeting earliest(List<Judge> judges, CourtTime after, List<Meeting> known) {
        var spans = new ArrayList<Span>();
        judges.forEach(judge -> addSpans(judge.line(), after, known, spans));
        Meeting earliest = null;
        for (int index = 0; index < spans.size(); index++) {
            Span one = spans.get(index);
            for (Span other : spans.subList(index + 1, spans.size())) {
                CourtTime until = one.until().orEarlier(other.until());
                if (one.flight().stroke().at().isBefore(until)
                        && other.flight().stroke().at().isBefore(until)) {
                    CourtTime at = firstMeeting(one, other);
                    if (at.isAfter(after)
                            && !at.isAfter(until)
                            && at.isBefore(earliest == null ? CourtTime.NEVER : earliest.at())) {
                        earliest = Meeting.of(
                                at,
                                one.rally().ball(),
                                one.flight(),
                                other.rally().ball(),
                                other.flight());
                    }
                }
            }
        }
        return earliest;
    }

    /**
     * A racket goes before a ball at the same instant. A knock that a ball has made final, and that is not among the
     * known meetings, is left to be found again, so that the other ball gets it too.
     */
    private static void addSpans(Rally line, CourtTime after, List<Meeting> known, List<Span> spans) {
        for (int index = 0; index < line.flights().size(); index++) {
            CourtTime until = CourtTime.NEVER;
            if (index + 1 < line.flights().size()) {
                Stroke next = line.flights().get(index + 1).stroke();
                boolean unexplained = next.cause() == Hit.Cause.BALL
                        && known.stream()
                                .noneMatch(meeting -> meeting.at().equals(next.at())
                                        && meeting.involves(line.opening().ball()));
                until = next.at().plusMicros(unexplained ? 0 : -1);
            }
            if (until.isAfter(after)) {
                spans.add(new Span(line.opening(), line.flights().get(index), until));
            }
        }
    }

    private CourtTime firstMeeting(Span one, Span other) {
        if (swept.size() == MAX_PAIRS_KEPT) {
            swept.clear();
        }
        return swept.computeIfAbsent(
                new Pair(one.flight().stroke(), other.flight().stroke()),
                first -> new PairSweep(one.flight(), other.flight())
                        .firstMeeting(deadAt(one).orEarlier(deadAt(other))));
    }

    private CourtTime deadAt(Span span) {
        return rules.verdict(new Rally(span.rally(), List.of(span.flight())))
                .orElseThrow()
                .at();
    }
}
