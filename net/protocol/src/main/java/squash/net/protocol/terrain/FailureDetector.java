package squash.net.protocol.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.Board;

/** Finds out which guests are still there, and where. It asks before it concludes. */
final class FailureDetector extends Role {
    private static final double TICK_SECONDS = 0.1;

    /** The count of those heard rises only this long after a rival was heard, so that both compare the same figures. */
    private static final double STEADY_SECONDS = 1;

    /** A guest that is heard only from another address for this long has moved. */
    private static final double MOVED_SECONDS = 1.2;

    /** Where multicast is blocked, the halves of a split court can find each other only at their old addresses. */
    private static final double SOUGHT_SECONDS = 300;

    private final Roster roster;
    private final Map<Id, CourtTime> addressWorkedAt = new LruMap<>(2 * Member.MAX_OF_A_KIND);
    private final Map<Address, CourtTime> soughtUntil = new LruMap<>(2 * Member.MAX_OF_A_KIND);
    private CourtTime tickAt = CourtTime.ZERO;
    private CourtTime seekAt = CourtTime.ZERO;
    private CourtTime steadyUntil = CourtTime.ZERO;
    private @Nullable CourtTime ruledSince;
    private int heard;

    FailureDetector(Context context, Roster roster) {
        super(context);
        this.roster = roster;
    }

    /** How many players have been heard lately, and go by this terrain. */
    int heard() {
        return heard;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        Address from = arrival.from();
        Member guest = roster.guestVoicedBy(arrival.sender());
        if (from == null || guest == null || guest.address() == null) {
            return;
        }
        soughtUntil.remove(from);
        if (from.equals(guest.address())) {
            addressWorkedAt.put(guest.voice(), now);
        } else if (now.secondsSince(addressWorkedAt.computeIfAbsent(guest.voice(), first -> now)) > MOVED_SECONDS) {
            roster.moved(guest, from);
        }
    }

    void rivalHeard(CourtTime now) {
        steadyUntil = now.plus(STEADY_SECONDS);
    }

    /** After a long pause the guests have an heir, and this terrain must not count them as its own. */
    @Override
    public void paused(double seconds, CourtTime now) {
        if (seconds > STEADY_SECONDS) {
            heard = 0;
            rivalHeard(now);
        }
    }

    CourtTime act(CourtState state, CourtTime now) {
        if (!now.isBefore(tickAt)) {
            tickAt = now.plus(TICK_SECONDS);
            call(state, now);
        }
        if (!now.isBefore(seekAt)) {
            seekAt = now.plus(1);
            soughtUntil.values().removeIf(now::isAfter);
            soughtUntil
                    .keySet()
                    .forEach(address ->
                            channel.sendTo(voice, new CourtReport(state, new CourtReport.Routine()), address, now));
        }
        return nextDoubt(now).orLater(tickAt).orEarlier(soughtUntil.isEmpty() ? CourtTime.NEVER : seekAt);
    }

    /** When the count of those heard may next change with no packet, which is also before anyone is overdue. */
    private CourtTime nextDoubt(CourtTime now) {
        List<Member> guests = roster.guests();
        CourtTime next = heard == guests.stream().filter(Member::plays).count() ? CourtTime.NEVER : now;
        for (Member guest : guests) {
            if (guest.address() != null) {
                next = next.orEarlier(replica.heardAt(guest.voice(), now).plus(Timing.HEARD_LATELY));
            }
        }
        return next;
    }

    private void call(CourtState state, CourtTime now) {
        Board board = state.board();
        CourtTime since = ruledSince == null ? now : ruledSince;
        ruledSince = since;
        var overdue = new ArrayList<Id>();
        int lately = 0;
        for (Member guest : roster.guests()) {
            Address address = guest.address();
            double silent = address == null ? 0 : replica.silentSeconds(guest.voice(), now);
            if (guest.plays() && replica.hasSaidGoodbye(guest.voice())) {
                roster.quit(guest.voice(), board); // it was said to the terrain before this one
                continue;
            } else if (address != null && silent >= Timing.MEMBER_GONE) {
                roster.fellSilent(guest, board);
                soughtUntil.put(address, now.plus(SOUGHT_SECONDS));
            } else if (silent >= Timing.ASK_MEMBER) {
                overdue.add(guest.voice());
            }
            boolean strays = address != null
                    && replica.player(guest.id())
                            .filter(player -> player.hasLeftSince(state, since))
                            .isPresent();
            lately += guest.plays() && silent < Timing.HEARD_LATELY && !strays ? 1 : 0;
        }
        heard = now.isBefore(steadyUntil) ? Math.min(heard, lately) : lately;
        if (!overdue.isEmpty()) {
            channel.say(voice, new Ask(Ask.Purpose.PUBLISH, overdue), now);
        }
    }
}
