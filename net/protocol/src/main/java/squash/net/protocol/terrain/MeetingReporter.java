package squash.net.protocol.terrain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.replica.MeetingReplica;
import squash.net.protocol.replica.Role;
import squash.net.wire.message.MeetingReport;
import squash.sim.court.CourtTime;
import squash.sim.judge.MeetingUmpire;

/** The terrain is the one process that decides where balls meet. This has that done, and publishes it. */
final class MeetingReporter extends Role {
    private static final double GAP_SECONDS = 0.1;

    private @Nullable MeetingUmpire umpire;
    private CourtTime decideAt = CourtTime.ZERO;

    MeetingReporter(Context context) {
        super(context);
    }

    @Override
    public CourtTime act(CourtTime now) {
        MeetingReplica meetings = replica.meetings().orElse(null);
        if (meetings == null || replica.board().inPlay().isEmpty()) {
            return CourtTime.NEVER;
        }
        if (!now.isBefore(decideAt)) {
            decideAt = now.plus(GAP_SECONDS);
            List<MeetingUmpire.Word> words =
                    replica.ballsInPlay().flatMap(ball -> ball.word().stream()).toList();
            umpire = umpire == null ? new MeetingUmpire(replica.rules()) : umpire;
            channel.say(voice, new MeetingReport(umpire.decide(meetings.decided(), words, replica.board(), now)), now);
        }
        return decideAt;
    }
}
