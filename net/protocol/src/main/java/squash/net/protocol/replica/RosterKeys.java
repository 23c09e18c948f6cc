package squash.net.protocol.replica;

import java.util.List;
import squash.net.protocol.Timing;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PeerKeys;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** Binds each voice on a court's roster to its key, as the terrain says. */
public final class RosterKeys {
    private final CourtView replica;
    private final PeerKeys keys;
    private List<Member> bound = List.of();

    public RosterKeys(CourtView replica) {
        this.replica = replica;
        keys = replica.keys();
    }

    /**
     * Whether to hear a sender. One that is on the roster is not heard until the terrain has said which key is its own.
     * Where the terrain does not, the first key that is seen is.
     */
    public boolean binds(Arrival arrival, CourtTime now) {
        Id sender = arrival.sender();
        if (keys.of(sender).isEmpty() && replica.voicedBy(sender).isPresent()) {
            if (!arrival.signer().equals(Fingerprint.UNSIGNED)
                    && !replica.isHosted()
                    && replica.silentSeconds(replica.terrain(), now) < Timing.ASK_TERRAIN
                    && replica.silentSeconds(sender, now) < Timing.KEY_AWAITED) {
                return false;
            }
            keys.vouch(sender, arrival.signer());
        }
        return true;
    }

    /** After the replica has heard it. */
    public void hear(Arrival arrival) {
        if (arrival.message() instanceof Keys told && arrival.sender().equals(replica.terrain())) {
            keys.hear(told);
            bindTheRoster();
        } else if (arrival.message() instanceof CourtReport && !replica.roster().equals(bound)) {
            bindTheRoster();
        }
    }

    /**
     * The terrain's process signs for the house, and a runner's for a bot that it has been handed. A guest may be known
     * from another court.
     */
    private void bindTheRoster() {
        bound = replica.roster();
        for (Member member : bound) {
            Id owner = !member.isRunByTheTerrain()
                    ? member.voice()
                    : member.runner().equals(Id.NOBODY) ? replica.state().terrain() : member.runner();
            keys.of(owner).ifPresent(key -> keys.vouch(member.voice(), key));
        }
    }
}
