package squash.net.protocol.events;

import java.util.ArrayList;
import java.util.List;
import squash.net.protocol.CourtEvent;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** The events that lie between two states of a court, calls aside. */
final class StateDiff {
    private StateDiff() {}

    /** A {@code joined} has no name yet: names travel in their owners' messages. */
    static List<CourtEvent> between(CourtState old, CourtState next, CourtTime now) {
        var events = new ArrayList<CourtEvent>();
        if (!old.terrain().equals(next.terrain())) {
            events.add(new CourtEvent.Takeover(now, "terrain", hostOf(next)));
        }
        for (Member was : old.roster()) {
            Member is = next.member(was.id()).orElse(null);
            if (!was.isAway() && (is == null || is.isAway() || isRestarted(was, is))) {
                events.add(new CourtEvent.Left(now, was.id(), is == null && was.standing() != Member.Standing.ADOPTED));
            }
        }
        for (Member is : next.roster()) {
            Member was = old.member(is.id()).orElse(null);
            if (!is.isAway() && (was == null || was.isAway() || isRestarted(was, is))) {
                events.add(new CourtEvent.Joined(now, is.id(), is.part(), "", is.colour()));
            } else if (was != null && !is.isAway() && !is.plays() && !is.voice().equals(was.voice())) {
                events.add(new CourtEvent.Takeover(now, "ball", hostOf(next)));
            }
            if (is.handover() != null && (was == null || !is.handover().equals(was.handover()))) {
                events.add(new CourtEvent.HandedOver(
                        now, is.id(), next.voicedBy(is.runner()).map(Member::id).orElse(next.terrain())));
            }
        }
        List<Id> queue = next.board().queue();
        for (Id ball : queue) {
            if (!old.board().queue().contains(ball)) {
                events.add(new CourtEvent.Queued(now, ball, queue.indexOf(ball) + 1));
            }
        }
        return events;
    }

    /** A player who took their seat back so soon that this process never saw it empty. */
    private static boolean isRestarted(Member was, Member is) {
        return is.isGuest() && !is.voice().equals(was.voice());
    }

    /** The id under which the terrain's process is known: its guest's, if it has one. */
    private static Id hostOf(CourtState state) {
        return state.roster().stream()
                .filter(member -> member.isGuest() && member.address() == null)
                .map(Member::id)
                .findFirst()
                .orElse(state.terrain());
    }
}
