package squash.net.protocol.terrain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.Role;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * Says whose key is whose: just before a roster with new voices, when asked, and on a beat for those who cannot ask.
 */
final class KeyReporter extends Role {
    private List<Id> told = List.of();
    private CourtTime beatAt = CourtTime.NEVER;

    KeyReporter(Context context) {
        super(context);
    }

    void before(CourtState state, @Nullable Address alsoTo, CourtTime now) {
        if (!voicesOf(state).equals(told)) {
            publish(state, alsoTo, now);
        }
    }

    CourtTime act(CourtState state, CourtTime now) {
        if (!now.isBefore(beatAt)) {
            publish(state, null, now);
        }
        return beatAt;
    }

    void publish(CourtState state, @Nullable Address alsoTo, CourtTime now) {
        told = voicesOf(state);
        channel.say(voice, replica.keys().toReport(told, null), now, alsoTo);
        beatAt = told.isEmpty() ? CourtTime.NEVER : now.plus(Timing.KEYS_BEAT);
    }

    private static List<Id> voicesOf(CourtState state) {
        return state.roster().stream()
                .filter(member -> !member.isRunByTheTerrain())
                .map(Member::voice)
                .toList();
    }
}
