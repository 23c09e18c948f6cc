package squash.net.protocol.election;

import java.util.Map;
import squash.net.protocol.Counter;
import squash.net.protocol.replica.BallReplica;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.CourtChannel;
import squash.net.protocol.transport.LocalSender;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** When asked, a member passes on the last that it heard of a silent terrain or ball. */
public final class Witness implements Role {
    private static final double GAP_SECONDS = 0.045;

    private final CourtChannel channel;
    private final CourtView replica;
    private final LocalSender voice;
    private final Map<Id, CourtTime> toldAt = new LruMap<>(Member.MAX_OF_A_KIND + 1);

    public Witness(CourtChannel channel, CourtView replica, LocalSender voice) {
        this.channel = channel;
        this.replica = replica;
        this.voice = voice;
    }

    /** An ask for witnesses names a ball, or else a terrain and its heirs. */
    public static boolean isAboutTheTerrain(Ask ask, CourtView replica) {
        return ask.purpose() == Ask.Purpose.WITNESS
                && ask.who().stream().allMatch(id -> replica.ball(id).isEmpty());
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (arrival.from() == null
                || !(arrival.message() instanceof Ask ask)
                || ask.purpose() != Ask.Purpose.WITNESS
                || replica.voicedBy(voice.id()).isEmpty()) {
            return;
        }
        if (!isAboutTheTerrain(ask, replica)) {
            ask.who()
                    .forEach(ball ->
                            replica.ball(ball).map(BallReplica::latest).ifPresent(report -> tell(ball, report, now)));
        } else if (!replica.isHosted()) {
            int silentMs = (int) Math.max(0, 1000 * replica.silentSeconds(replica.terrain(), now));
            tell(Id.NOBODY, new CourtReport(replica.state(), new CourtReport.Witness(silentMs)), now);
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        return CourtTime.NEVER;
    }

    private void tell(Id about, Message testimony, CourtTime now) {
        CourtTime last = toldAt.get(about);
        if ((last == null || now.secondsSince(last) >= GAP_SECONDS)
                && channel.gate().fits(testimony)) {
            toldAt.put(about, now);
            channel.gate().count(Counter.WITNESS_BORNE);
            channel.say(voice, testimony, now);
        }
    }
}
