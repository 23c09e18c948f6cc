package squash.net.role;

import java.util.Map;
import squash.net.wire.Ask;
import squash.net.wire.CourtReport;
import squash.net.wire.Member;
import squash.net.wire.Message;
import squash.net.wire.Recent;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** When asked, a member passes on the last that it heard of a silent terrain or ball. */
final class Witness implements Role {
    private static final double GAP_SECONDS = 0.045;

    private final Channel channel;
    private final Listener listener;
    private final Voice voice;
    private final Map<Id, CourtTime> toldAt = new Recent<>(Member.MAX_OF_A_KIND + 1);

    Witness(Channel channel, Listener listener, Voice voice) {
        this.channel = channel;
        this.listener = listener;
        this.voice = voice;
    }

    /** An ask for witnesses names a ball, or else a terrain and its heirs. */
    static boolean isAboutTheTerrain(Ask ask, Listener listener) {
        return ask.purpose() == Ask.Purpose.WITNESS
                && ask.who().stream().allMatch(id -> listener.trailOf(id).isEmpty());
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (arrival.from() == null
                || !(arrival.message() instanceof Ask ask)
                || ask.purpose() != Ask.Purpose.WITNESS
                || listener.voicedBy(voice.id()).isEmpty()) {
            return;
        }
        if (!isAboutTheTerrain(ask, listener)) {
            ask.who()
                    .forEach(ball ->
                            listener.trailOf(ball).map(Trail::latest).ifPresent(report -> tell(ball, report, now)));
        } else if (!listener.isHosted()) {
            int silentMs = (int) Math.max(0, 1000 * listener.presence().silentSeconds(listener.terrain(), now));
            tell(Id.NOBODY, new CourtReport(listener.state(), new CourtReport.Witness(silentMs)), now);
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        return CourtTime.NEVER;
    }

    private void tell(Id about, Message testimony, CourtTime now) {
        CourtTime last = toldAt.get(about);
        if ((last == null || now.secondsSince(last) >= GAP_SECONDS)
                && channel.edge().fits(testimony)) {
            toldAt.put(about, now);
            channel.edge().count(Counter.WITNESS_BORNE);
            channel.say(voice, testimony, now);
        }
    }
}
