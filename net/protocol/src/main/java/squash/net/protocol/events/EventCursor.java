package squash.net.protocol.events;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.BallReplica;
import squash.net.protocol.replica.CourtView;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Hit;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.judge.History;
import squash.sim.judge.Judge;
import squash.sim.rules.Call;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;

/** How far one ball's final history has been told, and what comes next in it. */
final class EventCursor {
    private final CourtView replica;
    private final Id ball;
    private final CourtTime since;
    private final Consumer<CourtEvent> tell;
    private @Nullable BallReport read;
    private @Nullable History history;
    private int index;

    /** By its final strokes alone, since what the other half of a split does can draw the line on. */
    private boolean hasEnded;

    private CourtTime toldUntil;
    private @Nullable Stroke lastTold;

    /** Nothing at or before {@code since} is told. */
    EventCursor(CourtView replica, Id ball, CourtTime since, Consumer<CourtEvent> tell) {
        this.replica = replica;
        this.ball = ball;
        this.since = since;
        this.tell = tell;
        toldUntil = since;
    }

    /** Whether all the contacts that lead to this call have been told, or never will be. */
    boolean hasReached(Call call) {
        return !call.verdict().at().isAfter(toldUntil)
                || (history != null
                        && history.opening().at().isAfter(call.verdict().at()));
    }

    /** Whether it has told of this call's rally past its end: it heard a ball that was cut off, and then replaced. */
    boolean hasOvershot(Call call) {
        CourtTime end = call.verdict().at();
        return history != null
                && history.opening().rally() == call.rally()
                && end.isAfter(since)
                && toldUntil.isAfter(end);
    }

    void readOn(BallReplica known, CourtTime now) {
        BallReport report = known.latest();
        if (report == null || report.equals(read)) {
            return;
        }
        read = report;
        boolean followsOn = false;
        Opening onTheBoard = replica.state().board().openingOf(ball).orElse(null);
        for (RallyHistory reported : report.chapters()) {
            Opening opening = reported.opening();
            if (onTheBoard != null && opening.at().isAfter(onTheBoard.at()) && !hasEnded) {
                return; // a rival terrain may have opened it
            }
            if (history == null
                    || opening.at().isAfter(history.opening().at())
                    || (opening.equals(onTheBoard) && isARivals(history, report))) {
                turnTo(reported, followsOn, known.history(), now);
            }
            History current = Objects.requireNonNull(history);
            if (current.opening().equals(reported.opening())) {
                if (!current.equals(known.history())) {
                    var own = new Judge(replica.rules(), current);
                    own.follow(reported.strokes(), reported.finalUntil(), replica.board());
                    current = own;
                    history = own;
                }
                tellOf(current, now);
                hasEnded = replica.rules()
                        .verdict(current.settled())
                        .filter(end -> !end.at().isAfter(toldUntil))
                        .isPresent();
                followsOn = true;
            }
        }
    }

    /** Whether the ball has gone back on this rally, which only a terrain that has since given way had opened. */
    private static boolean isARivals(History rally, BallReport report) {
        return report.chapters().stream().noneMatch(chapter -> chapter.opening().equals(rally.opening()));
    }

    /** The replica's history is shared where it is the same rally's, so that no flight is worked out twice. */
    private void turnTo(RallyHistory reported, boolean followsOn, @Nullable History shown, CourtTime now) {
        boolean whole = history == null
                ? reported.index() == 1
                        || !reported.opening().at().isAfter(since)
                        || now.secondsSince(since) < Timing.STROKES_REPEATED
                : followsOn || (hasEnded && reported.index() == index + 1);
        if (!whole) {
            tell.accept(new CourtEvent.Gap(now));
        }
        history = shown != null && shown.opening().equals(reported.opening())
                ? shown
                : new Judge(replica.rules(), reported.opening());
        index = reported.index();
        hasEnded = false;
        toldUntil = since.orLater(reported.opening().at().plusMicros(-1));
        lastTold = null;
    }

    private void tellOf(History current, CourtTime now) {
        Rally rally = current.settled();
        CourtTime until = current.finalUntil();
        if (!until.isAfter(toldUntil)) {
            return;
        }
        Stroke oldest = rally.flights().get(0).stroke();
        if (oldest.number() > 0 && oldest.at().isAfter(toldUntil)) {
            // The clock of a machine that has slept is behind what it has missed.
            tell.accept(new CourtEvent.Gap(now.orLater(oldest.at())));
            toldUntil = oldest.at();
        } else if (lastTold != null
                && !lastTold.equals(rally.flightAt(toldUntil).stroke())) {
            tell.accept(new CourtEvent.Gap(now));
        }
        for (int at = 0; at < rally.flights().size(); at++) {
            Stroke stroke = rally.flights().get(at).stroke();
            if (stroke.at().isAfter(toldUntil)) {
                tellOfStroke(rally, at);
            }
            for (Impact impact : rally.impactsOf(at, toldUntil, until)) {
                tell.accept(new CourtEvent.Bounced(
                        impact.at(), ball, rally.opening().rally(), stroke.number(), impact));
            }
        }
        toldUntil = until;
        lastTold = rally.stroke();
    }

    private void tellOfStroke(Rally rally, int at) {
        Stroke stroke = rally.flights().get(at).stroke();
        int number = rally.opening().rally();
        if (stroke.cause() == Hit.Cause.BODY) {
            return; // the call tells of it
        }
        if (stroke.number() > 0) {
            tell.accept(new CourtEvent.Struck(
                    stroke.at(),
                    ball,
                    number,
                    stroke,
                    rally.flights().get(at - 1).velocityBefore(stroke.at())));
        } else if (rally.opening().start() instanceof Start.Launch) {
            tell.accept(new CourtEvent.Launched(stroke.at(), ball, number, stroke.point(), stroke.velocity()));
        }
    }
}
