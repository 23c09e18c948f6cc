package squash.net.wire;

import java.util.List;
import squash.net.wire.message.MeetingReport;
import squash.sim.court.CourtTime;
import squash.sim.judge.DecidedMeetings;
import squash.sim.judge.Meeting;

/** The bytes of a decision on meetings. */
final class MeetingFormat {
    private MeetingFormat() {}

    static void write(Out out, MeetingReport report) {
        out.time(report.decision().clearedUntil());
        out.list(report.decision().meetings(), meeting -> {
            out.time(meeting.at());
            out.vector(meeting.normal());
            out.id(meeting.credit());
            for (Meeting.Ball ball : List.of(meeting.first(), meeting.second())) {
                out.id(ball.id());
                out.vector(ball.point());
                out.vector(ball.velocity());
            }
        });
    }

    static MeetingReport report(In in) {
        CourtTime cleared = in.time();
        List<Meeting> meetings = in.list(
                DecidedMeetings.MAX_MEETINGS, () -> new Meeting(in.time(), in.normal(), in.id(), ball(in), ball(in)));
        CourtTime last = CourtTime.ZERO;
        for (Meeting meeting : meetings) {
            In.require(!meeting.at().isBefore(last) && !meeting.at().isAfter(cleared), "meetings are out of order");
            last = meeting.at();
        }
        return new MeetingReport(new DecidedMeetings(cleared, meetings));
    }

    private static Meeting.Ball ball(In in) {
        return new Meeting.Ball(in.id(), in.vector(), in.vector());
    }
}
