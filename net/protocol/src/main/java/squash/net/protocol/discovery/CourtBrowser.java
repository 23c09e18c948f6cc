package squash.net.protocol.discovery;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtListing;
import squash.net.protocol.OtherVersionCourt;
import squash.net.protocol.Timing;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.LocalSender;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.Codec;
import squash.net.wire.Groups;
import squash.net.wire.Header;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtSummary;
import squash.net.wire.message.Message;
import squash.net.wire.message.Query;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Asks which courts there are, and remembers the answers for as long as they are fresh. */
public final class CourtBrowser {
    private static final int MAX_COURTS = 64;

    private static final double SLOW_SECONDS = 1;

    /** Another sender's word on a court counts only once its terrain has missed a beat. */
    private static final double REPLACED_SECONDS = 1.5 * Timing.ANNOUNCE_BEAT;

    private final PacketGate gate;
    private final LocalSender voice;
    private final @Nullable Address machine;
    private final Map<Id, Notice> notices = new LruMap<>(MAX_COURTS);
    private final Map<Id, OtherNotice> others = new LruMap<>(MAX_COURTS);
    private int queries;
    private double firstQueryAt;
    private double lastQueryAt;
    private double nextQueryAt = Double.NEGATIVE_INFINITY;

    /**
     * The latest that was heard of a court.
     *
     * @param location null unless its announcement is trusted
     * @param answered whether it has answered this process's own query, and so is no replay
     */
    public record Notice(
            CourtListing listing, Id terrain, @Nullable CourtLocation location, boolean answered, double heardAt) {
        public Id court() {
            return listing.court();
        }

        public boolean trusted() {
            return location != null;
        }

        /** None unless it is trusted. */
        public Optional<Fingerprint> signer() {
            return Optional.ofNullable(location).map(there -> there.origin().signer());
        }

        private boolean isFrom(Arrival arrival) {
            return terrain.equals(arrival.sender())
                    && (!trusted() || (arrival.trusted() && signer().equals(Optional.of(arrival.signer()))));
        }
    }

    private record OtherNotice(OtherVersionCourt court, double heardAt) {}

    /** With a machine, it asks there alone. */
    public CourtBrowser(PacketGate gate, Id asker, @Nullable Address machine) {
        this.gate = gate;
        this.voice = new LocalSender(asker);
        this.machine = machine;
    }

    /** Sends a query if one is due, and says when the next is. */
    public double ask(double now) {
        notices.values().removeIf(notice -> now - notice.heardAt() > Timing.COURT_LISTED);
        others.values().removeIf(notice -> now - notice.heardAt() > Timing.COURT_LISTED);
        if (now >= nextQueryAt) {
            // The answer comes by unicast too, so the first query need not wait for the group to be joined.
            if (machine == null) {
                gate.query(voice);
            } else {
                send(new Query(), machine);
            }
            if (queries++ == 0) {
                firstQueryAt = now;
                gate.sockets().listen(Set.of(Groups.LOBBY), false);
            }
            lastQueryAt = now;
            nextQueryAt = now + (queries < Timing.FIRST_QUERIES ? Timing.FIRST_QUERIES_GAP : SLOW_SECONDS);
        }
        return nextQueryAt;
    }

    /** Says whether the packet told of a court. */
    public boolean hear(Arrival arrival, double now) {
        return queries > 0
                && (arrival.message() instanceof Message.OtherAnnounce other
                        ? note(arrival, other, now)
                        : note(arrival, now));
    }

    public List<Notice> notices() {
        return List.copyOf(notices.values());
    }

    public List<OtherVersionCourt> otherVersions() {
        return others.values().stream().map(OtherNotice::court).toList();
    }

    private boolean note(Arrival heard, Message.OtherAnnounce other, double now) {
        Header header = heard.header();
        CourtSummary told = other.summary();
        OtherNotice old = others.get(header.court());
        if (machine != null && old == null && !told.answers().equals(voice.id())) {
            return false;
        }
        double foundMs = old == null ? (now - firstQueryAt) * 1000 : old.court().foundMs();
        var court = new OtherVersionCourt(
                header.court(),
                Objects.requireNonNull(heard.from()),
                told,
                header.sealed(),
                foundMs,
                other.version() > Codec.VERSION);
        others.put(header.court(), new OtherNotice(court, now));
        return true;
    }

    private boolean note(Arrival arrival, double now) {
        Address from = arrival.from();
        if (from != null
                && from.equals(machine)
                && arrival.sender().equals(voice.id())
                && arrival.message() instanceof Query referral) {
            follow(referral, from);
        }
        Announce.Cover cover = coverOf(arrival).orElse(null);
        if (from == null || arrival.repeat() || arrival.isRelayed() || cover == null) {
            return false;
        }
        Id court = arrival.court();
        Notice old = notices.get(court);
        boolean answers = cover.answers().equals(voice.id());
        boolean answered = answers || (old != null && old.answered() && old.isFrom(arrival));
        boolean contradicts = old != null
                && old.trusted()
                && !old.isFrom(arrival)
                && (!arrival.trusted() || now - old.heardAt() < REPLACED_SECONDS);
        if ((machine != null && !answered) || contradicts) {
            return false;
        }
        double foundMs =
                old == null ? (now - firstQueryAt) * 1000 : old.listing().foundMs();
        double roundTripMs = answers
                ? (now - lastQueryAt) * 1000
                : old == null ? 0 : old.listing().roundTripMs();
        Announce announce = arrival.message() instanceof Announce whole ? whole : null;
        var listing = new CourtListing(
                court,
                from,
                cover,
                Optional.ofNullable(announce),
                arrival.header().sealed(),
                foundMs,
                roundTripMs);
        CourtLocation location =
                announce != null && arrival.trusted() ? CourtLocation.of(arrival, announce.group(), now) : null;
        notices.put(court, new Notice(listing, arrival.sender(), location, answered, now));
        return true;
    }

    /** Of an announcement, whether or not the rest of it can be read. */
    public static Optional<Announce.Cover> coverOf(Arrival arrival) {
        return arrival.message().cover().orElse(null) instanceof Announce.Cover cover
                ? Optional.of(cover)
                : Optional.empty();
    }

    /** A firewall or a NAT lets in nothing from a terrain's own port until this process has sent something there. */
    private void follow(Query referral, Address from) {
        Address ownPort = referral.answerTo();
        if (ownPort != null) {
            var terrain = new Address(from.ip(), ownPort.port());
            if (notices.values().stream()
                    .noneMatch(notice -> terrain.equals(notice.listing().address()))) {
                send(referral, terrain);
            }
        }
    }

    private void send(Query query, Address to) {
        gate.sockets().unicast(to, gate.bytesOf(query, voice.id(), voice.next(Message.Type.QUERY)));
    }
}
