package squash.net.protocol.node;

import java.util.List;
import java.util.Map;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/**
 * Gets copies through a firewall or a NAT, which lets in only what comes from where this process has sent something.
 * While multicast serves everyone, it sends nothing.
 */
public final class HolePunching extends Role {
    /** Linux forgets an unanswered datagram after 30 s. */
    private static final double RENEW_SECONDS = 10;

    private static final Ask NOTHING = new Ask(Ask.Purpose.PUBLISH, List.of());

    private final Map<Address, CourtTime> punchedAt = new LruMap<>(2 * Member.MAX_OF_A_KIND);

    public HolePunching(Context context) {
        super(context);
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        Address from = arrival.from();
        if (from == null || from.isLoopback()) {
            return;
        }
        Id sender = arrival.sender();
        if (arrival.unicast() && arrival.message() instanceof CourtReport && sender.equals(replica.terrain())) {
            // Before they ask for copies: a NAT that has had a stray datagram from a peer gives that peer another port.
            replica.addressesBut(channel::speaksWith).values().forEach(member -> punch(member, now));
        } else if (arrival.header().wantsCopies()
                && !arrival.unicast()
                && replica.voicedBy(sender).isPresent()
                && (replica.isHosted() || replica.voicedBy(voice.id()).isPresent())) {
            // Its requests may be dying at this machine's firewall. Nobody asks a watcher for copies.
            punch(from, now);
        }
    }

    private void punch(Address peer, CourtTime now) {
        CourtTime last = punchedAt.get(peer);
        if (!peer.isLoopback() && (last == null || now.secondsSince(last) >= RENEW_SECONDS)) {
            punchedAt.put(peer, now);
            channel.sendTo(voice, NOTHING, peer, now);
        }
    }
}
