package squash.net.protocol.terrain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.replica.BallReplica;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.replica.MeetingReplica;
import squash.net.protocol.transport.CourtChannel;
import squash.net.protocol.transport.LocalSender;
import squash.net.wire.message.MeetingReport;
import squash.sim.court.CourtTime;
import squash.sim.judge.MeetingUmpire;
import squash.sim.rules.Board;

/** The terrain is the one process that decides where balls meet. This has that done, and publishes it. */
final class MeetingReporter {
    private static final double GAP_SECONDS = 0.1;

    private final CourtChannel channel;
    private final CourtView replica;
    private final LocalSender voice;
    private @Nullable MeetingUmpire umpire;
    private CourtTime decideAt = CourtTime.ZERO;

    MeetingReporter(CourtChannel channel, CourtView replica, LocalSender voice) {
        this.channel = channel;
        this.replica = replica;
        this.voice = voice;
    }

    CourtTime act(CourtTime now) {
        MeetingReplica meetings = replica.meetings().orElse(null);
        if (meetings == null || replica.state().board().inPlay().isEmpty()) {
            return CourtTime.NEVER;
        }
        if (!now.isBefore(decideAt)) {
            decideAt = now.plus(GAP_SECONDS);
            Board board = replica.state().board();
            List<MeetingUmpire.Word> words = board.inPlay().stream()
                    .flatMap(rally -> replica.ball(rally.opening().ball()).flatMap(BallReplica::word).stream())
                    .toList();
            umpire = umpire == null ? new MeetingUmpire(replica.rules()) : umpire;
            channel.say(voice, new MeetingReport(umpire.decide(meetings.decided(), words, board, now)), now);
        }
        return decideAt;
    }
}
