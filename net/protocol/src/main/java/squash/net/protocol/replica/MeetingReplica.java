package squash.net.protocol.replica;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Stroke;
import squash.sim.judge.Collider;
import squash.sim.judge.DecidedMeetings;
import squash.sim.judge.Judge;
import squash.sim.judge.Meeting;
import squash.sim.rules.Board;
import squash.sim.rules.Rules;

/** Where balls meet: what the terrain has decided, and what this process expects it to decide. */
public final class MeetingReplica {
    private final Collider collider;
    private DecidedMeetings decided = DecidedMeetings.NONE;
    private Collider.Forecast forecast = new Collider.Forecast(List.of(), CourtTime.NEVER);

    MeetingReplica(Rules rules) {
        collider = new Collider(rules);
    }

    public DecidedMeetings decided() {
        return decided;
    }

    /** Decided or expected, up to now. */
    public List<Stroke> knocksOf(Id ball) {
        return Meeting.knocksOf(ball, forecast.meetings());
    }

    CourtTime nextAt() {
        return forecast.nextAt();
    }

    /** An heir may be behind at first. It comes to the same meetings, since the balls have sealed their strikes. */
    void follow(DecidedMeetings next) {
        decided = next.clearedUntil().isBefore(decided.clearedUntil()) ? decided : next;
    }

    /** A meeting enters the lines only when it is due, so that until then the balls can be struck. */
    void foresee(List<Judge> open, Board board, CourtTime now) {
        forecast = collider.draw(open, decided, now.orLater(decided.clearedUntil()), board);
    }
}
