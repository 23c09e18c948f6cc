package squash.net.role;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Address;
import squash.net.wire.Ask;
import squash.net.wire.CourtReport;
import squash.net.wire.Join;
import squash.net.wire.Member;
import squash.net.wire.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;

/** Gets this process onto the court: a guest onto the roster, and anyone the court's description. */
final class Entrance implements Role {
    private static final double QUICK_SECONDS = 0.1;
    private static final double SLOW_SECONDS = 0.5;

    /** Longer than a terrain takes to find out whether a namesake is still there. */
    private static final double UNHEARD_SECONDS = 4;

    private final Channel channel;
    private final Listener listener;
    private final Voice voice;
    private final Plan.@Nullable Guest guest;
    private final Consumer<Departure> depart;
    private @Nullable CourtTime firstKnock;
    private CourtTime knockAt = CourtTime.ZERO;
    private boolean admitted;

    Entrance(Channel channel, Listener listener, Voice voice, Plan.@Nullable Guest guest, Consumer<Departure> depart) {
        this.channel = channel;
        this.listener = listener;
        this.voice = voice;
        this.guest = guest;
        this.depart = depart;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (guest == null
                || !arrival.sender().equals(listener.terrain())
                || !(arrival.message() instanceof CourtReport report)) {
            return;
        }
        if (listener.voicedBy(voice.id()).isPresent()) {
            if (!admitted) {
                channel.say(voice, new Ask(Ask.Purpose.PUBLISH, namelessVoices()), now);
            }
            admitted = true;
        } else if (admitted) {
            depart.accept(new Departure.Rejoin(arrival, report.state().charter().group()));
        } else if (report.occasion().equals(new CourtReport.Full(voice.id()))) {
            depart.accept(new Departure.Full());
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (guest == null ? listener.knowsTheCourt() || listener.isHosted() : admitted) {
            return CourtTime.NEVER;
        }
        if (!now.isBefore(knockAt)) {
            Address terrain = listener.terrainAddress();
            Message knock = guest == null
                    ? new Ask(Ask.Purpose.PUBLISH, List.of(listener.terrain()))
                    : new Join(guest.part(), Names.tidy(guest.name()), guest.colour(), guest.racketCm());
            channel.say(voice, knock, now, firstKnock == null ? null : terrain);
            firstKnock = firstKnock == null ? now : firstKnock;
            boolean unheard = now.secondsSince(firstKnock) > UNHEARD_SECONDS;
            knockAt = now.plus(unheard ? SLOW_SECONDS : QUICK_SECONDS);
            if (unheard && terrain != null && listener.presence().silentSeconds(listener.terrain(), now) < 1.5) {
                channel.edge()
                        .noteOnce("this machine hears the court at " + terrain.host()
                                + ", but that machine does not hear this one."
                                + " Look at the firewall there: `squash doctor` on both says more.");
            }
        }
        return knockAt;
    }

    private List<Id> namelessVoices() {
        return listener.roster().stream()
                .filter(member -> listener.presence().nameOf(member.id()).isEmpty())
                .map(Member::voice)
                .toList();
    }
}
