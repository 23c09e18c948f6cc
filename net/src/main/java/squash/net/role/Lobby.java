package squash.net.role;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Address;
import squash.net.wire.Announce;
import squash.net.wire.Groups;
import squash.net.wire.Header;
import squash.net.wire.Message;
import squash.net.wire.Packet;
import squash.net.wire.Query;
import squash.net.wire.Recent;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** Asks which courts there are, and remembers the answers for as long as they are fresh. */
final class Lobby {
    private static final int MAX_COURTS = 64;
    private static final int QUICK_QUERIES = 4;
    private static final double QUICK_SECONDS = 0.1;
    private static final double SLOW_SECONDS = 1;
    private static final double FRESH_SECONDS = 2.5;

    private final Edge edge;
    private final Voice voice;
    private final @Nullable Address machine;
    private final Map<Id, Notice> notices = new Recent<>(MAX_COURTS);
    private int queries;
    private double firstQueryAt;
    private double lastQueryAt;
    private double nextQueryAt = Double.NEGATIVE_INFINITY;

    /**
     * @param trusted whether it has this process's passphrase, or none where this process has none
     * @param answered whether it has answered this process's own query, and so is no replay
     */
    record Notice(Listing listing, Venue venue, boolean trusted, boolean answered) {}

    /** With a machine, it asks there alone. */
    Lobby(Edge edge, Id asker, @Nullable Address machine) {
        this.edge = edge;
        this.voice = new Voice(asker);
        this.machine = machine;
    }

    /** Sends a query if one is due, and says when the next is. */
    double ask(double now) {
        notices.values().removeIf(notice -> now - notice.venue().heardAt() > FRESH_SECONDS);
        if (now >= nextQueryAt) {
            // The answer comes by unicast too, so the first query need not wait for the group to be joined.
            query();
            if (queries++ == 0) {
                firstQueryAt = now;
                edge.post().listen(Set.of(Groups.LOBBY), false);
            }
            lastQueryAt = now;
            nextQueryAt = now + (queries < QUICK_QUERIES ? QUICK_SECONDS : SLOW_SECONDS);
        }
        return nextQueryAt;
    }

    /** Says whether the packet told of a court. */
    boolean hear(Arrival arrival, double now) {
        Address from = arrival.from();
        if (from == null || arrival.repeat() || queries == 0 || !(arrival.message() instanceof Announce announce)) {
            return false;
        }
        Id court = arrival.header().court();
        Notice old = notices.get(court);
        boolean answers = announce.answers().equals(voice.id());
        boolean answered = answers
                || (old != null && old.answered() && old.venue().terrain().equals(arrival.sender()));
        if ((machine != null && !answered) || (old != null && old.trusted() && !arrival.trusted())) {
            return false;
        }
        double foundMs =
                old == null ? (now - firstQueryAt) * 1000 : old.listing().foundMs();
        double roundTripMs = answers
                ? (now - lastQueryAt) * 1000
                : old == null ? 0 : old.listing().roundTripMs();
        var listing = new Listing(court, from, announce, arrival.header().sealed(), foundMs, roundTripMs);
        notices.put(court, new Notice(listing, Venue.of(arrival, announce.group(), now), arrival.trusted(), answered));
        return true;
    }

    List<Notice> notices() {
        return List.copyOf(notices.values());
    }

    private void query() {
        var header = new Header(Id.NOBODY, voice.id(), voice.next(Message.Type.QUERY), CourtTime.ZERO, false, false);
        byte[] bytes = edge.bytesOf(new Packet(header, new Query()));
        if (machine == null) {
            edge.post().multicast(Groups.LOBBY, bytes);
            edge.post().broadcast(bytes);
        } else {
            edge.post().unicast(machine, bytes);
        }
    }
}
