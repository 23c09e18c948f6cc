package squash.net.protocol.node;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Plan;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;

/** Gets this process onto the court: a guest onto the roster, and anyone the court's description. */
public final class JoinHandshake extends Role {
    private static final double QUICK_SECONDS = 0.1;
    private static final double SLOW_SECONDS = 0.5;

    private final Plan.@Nullable Guest guest;
    private @Nullable CourtTime firstTry;
    private CourtTime retryAt = CourtTime.ZERO;
    private boolean admitted;

    public JoinHandshake(Context context, Plan.@Nullable Guest guest) {
        super(context);
        this.guest = guest;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (guest == null
                || !arrival.sender().equals(replica.terrain())
                || !(arrival.message() instanceof CourtReport report)) {
            return;
        }
        if (replica.voicedBy(voice.id()).isPresent()) {
            if (!admitted) {
                channel.say(voice, new Ask(Ask.Purpose.PUBLISH, namelessVoices(member -> true)), now);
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
        if (guest == null ? replica.knowsTheCourt() || replica.isHosted() : admitted) {
            return guest != null && guest.part().plays() ? learnTheKeptSeats(now) : CourtTime.NEVER;
        }
        if (!now.isBefore(retryAt)) {
            Address terrain = replica.terrainAddress();
            Message request = guest == null
                    ? new Ask(Ask.Purpose.PUBLISH, List.of(replica.terrain()))
                    : new Join(guest.part(), Names.tidy(guest.name()), guest.colour(), guest.racketCm());
            channel.say(voice, request, now, firstTry == null ? null : terrain);
            firstTry = firstTry == null ? now : firstTry;
            boolean unheard = now.secondsSince(firstTry) > Timing.JOIN_UNHEARD;
            retryAt = now.plus(unheard ? SLOW_SECONDS : QUICK_SECONDS);
            if (unheard && terrain != null && replica.silentSeconds(replica.terrain(), now) < Timing.ASK_MEMBER) {
                gate.noteOnce("this machine hears the court at " + terrain.host()
                        + ", but that machine does not hear this one."
                        + " Look at the firewall there: `squash doctor` on both says more.");
            }
        }
        return retryAt;
    }

    /** A player may inherit the court, and must then know whose seats are kept. */
    private CourtTime learnTheKeptSeats(CourtTime now) {
        List<Id> nameless = namelessVoices(member -> member.isAway() && member.plays());
        if (nameless.isEmpty() || replica.isHosted()) {
            return CourtTime.NEVER;
        }
        if (!now.isBefore(retryAt)) {
            channel.say(voice, new Ask(Ask.Purpose.PUBLISH, nameless), now, replica.terrainAddress());
            retryAt = now.plus(SLOW_SECONDS);
        }
        return retryAt;
    }

    private List<Id> namelessVoices(Predicate<Member> among) {
        return replica.roster().stream()
                .filter(among)
                .filter(member -> replica.nameOf(member.id()).isEmpty())
                .map(Member::voice)
                .toList();
    }
}
