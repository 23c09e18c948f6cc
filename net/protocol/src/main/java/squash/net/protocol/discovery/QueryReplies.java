package squash.net.protocol.discovery;

import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Sockets;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.TokenBucket;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.LruMap;

/** Gets a terrain's answer to whoever asked, through their firewall or NAT, and at a limited rate. */
final class QueryReplies extends Role {
    private static final int MAX_ASKERS = 64;

    /**
     * An asker has this long to send to the terrain's own port first. A NAT that gets a stray datagram from there moves
     * the asker to a new port, which this machine's firewall does not know.
     */
    private static final double HEAD_START_SECONDS = 0.25;

    private final TokenBucket forAll = new TokenBucket(40, 20);
    private final Map<Address, Asker> askers = new LruMap<>(MAX_ASKERS);

    private record Asker(TokenBucket allowance, CourtTime since) {}

    QueryReplies(Context context) {
        super(context);
    }

    void answer(Arrival query, Address from, @Nullable Address answerTo, Supplier<Announce> court, CourtTime now) {
        Address passedOnFor = !query.unicast() && from.isLoopback() ? answerTo : null;
        boolean byAddress = query.unicast() && answerTo == null;
        Address to = passedOnFor == null ? from : passedOnFor;
        Asker asker = askers.computeIfAbsent(to, first -> new Asker(new TokenBucket(8, 4), now));
        if (!asker.allowance().take(now) || !forAll.take(now)) {
            gate.count(Counter.QUERY_UNANSWERED);
            return;
        }
        Sockets sockets = gate.sockets();

        boolean refers = (byAddress || passedOnFor != null) && !to.isLoopback();
        boolean waits = refers && now.secondsSince(asker.since()) < HEAD_START_SECONDS;
        if (refers) {
            var referral = new Query(new Address(Address.LOOPBACK_IP, sockets.ownPort()));
            sockets.unicastFromQueryPort(to, gate.bytesOf(referral, query.sender(), 0));
        }
        Announce answer = court.get();
        int sequence = channel.say(voice, answer, now, waits ? null : to);
        if (waits && byAddress) {
            sockets.unicastFromQueryPort(to, channel.bytesOf(voice, sequence, answer, now));
        } else if (!query.unicast() && !from.isLoopback()) {
            // The asker's firewall may let in nothing but the game's port, and the switch no multicast.
            sockets.broadcast(channel.bytesOf(voice, sequence, answer, now));
        }
        if (byAddress) {
            byte[] passedOn =
                    gate.bytesOf(new Query(to), query.sender(), query.header().sequence());
            sockets.multicastOnThisMachine(Groups.LOBBY, passedOn);
        }
    }
}
