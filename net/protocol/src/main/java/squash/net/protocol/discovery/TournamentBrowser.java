package squash.net.protocol.discovery;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.protocol.TournamentListing;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.Origin;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Keys;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.court.Names;
import squash.sim.tournament.Tournament;

/** Remembers the tournaments that are heard in the lobby, for as long as they are fresh. It sends nothing. */
public final class TournamentBrowser {
    private static final int MAX_TOURNAMENTS = 16;

    /** Longer than it takes to replace a steward. */
    private static final double LISTED_SECONDS = 8;

    private final Map<Id, Notice> notices = new LruMap<>(MAX_TOURNAMENTS);
    private Id kept = Id.NOBODY;

    /**
     * The latest from a tournament's steward.
     *
     * @param keys null until a steward has said whose key is whose
     */
    public record Notice(
            TournamentListing listing,
            Arrival arrival,
            @Nullable Keys keys,
            double heardAt) {
        public Id id() {
            return listing.id();
        }

        public boolean isOver() {
            return listing.cover().over();
        }

        public boolean trusted() {
            return arrival.trusted();
        }

        /** Only of one that is trusted. */
        public TournamentReport report() {
            return (TournamentReport) arrival.message();
        }

        /** Only of one that is trusted. */
        public Origin origin() {
            return Objects.requireNonNull(arrival.origin());
        }

        /** Only of one that is trusted. */
        public boolean mayHaveTakenPart(Fingerprint key) {
            return keys == null || keys.mentions(key) || key.equals(arrival.signer());
        }

        private boolean knowsAnotherKeyFor(Arrival other) {
            Fingerprint known = other.sender().equals(arrival.sender())
                    ? arrival.signer()
                    : keys == null ? null : keys.voices().get(other.sender());
            return known != null && !known.equals(other.signer());
        }

        private boolean isFrom(Arrival other) {
            return trusted()
                    && other.trusted()
                    && other.sender().equals(arrival.sender())
                    && other.signer().equals(arrival.signer());
        }
    }

    /** Whether it is the record of a tournament with this name or id, or of any if there is none. */
    public static boolean isNamed(Arrival arrival, @Nullable String wanted) {
        return coverOf(arrival)
                .filter(cover -> wanted == null || Names.isMeant(wanted, arrival.court(), cover.name()))
                .isPresent();
    }

    /** No number of others makes it forget this one. */
    public void keep(Id tournament) {
        kept = tournament;
    }

    /** Says whether the packet told of a tournament. */
    public boolean hear(Arrival arrival, double now) {
        if (arrival.repeat() || arrival.isRelayed()) {
            return false;
        }
        Id id = arrival.court();
        Notice old = notices.get(id);
        if (old != null && old.isFrom(arrival) && arrival.message() instanceof Keys keys) {
            notices.put(id, new Notice(old.listing(), old.arrival(), keys, old.heardAt()));
        }
        TournamentReport.Cover cover = coverOf(arrival).orElse(null);
        if (cover == null || (old != null && !replaces(arrival, old, now))) {
            return false;
        }
        Optional<Tournament> tournament =
                arrival.message() instanceof TournamentReport report ? Optional.of(report.agreed()) : Optional.empty();
        var listing = new TournamentListing(
                id,
                tournament.map(TournamentReport.Cover::of).orElse(cover),
                tournament,
                arrival.header().sealed());
        notices.computeIfPresent(kept, (same, notice) -> notice);
        notices.put(id, new Notice(listing, arrival, old == null ? null : old.keys(), now));
        return true;
    }

    /** In the order of their ids. */
    public List<Notice> notices(double now) {
        return notices.values().stream()
                .filter(notice -> now - notice.heardAt() <= LISTED_SECONDS)
                .sorted(Comparator.comparing(Notice::id))
                .toList();
    }

    /** Of a steward's record, or of anyone's where that cannot be read. */
    private static Optional<TournamentReport.Cover> coverOf(Arrival arrival) {
        boolean isAMembers = arrival.message() instanceof TournamentReport report
                && !report.steward().equals(arrival.sender());
        return !isAMembers && arrival.message().cover().orElse(null) instanceof TournamentReport.Cover cover
                ? Optional.of(cover)
                : Optional.empty();
    }

    private static boolean replaces(Arrival arrival, Notice old, double now) {
        if (!old.trusted() || !arrival.trusted()) {
            return !old.trusted();
        }
        boolean wasSilent = now - old.heardAt() > Timing.TOURNAMENT_PACE * Timing.FOLLOW_HEIR;
        return (wasSilent && old.mayHaveTakenPart(arrival.signer()) && !old.knowsAnotherKeyFor(arrival))
                || (old.isFrom(arrival) && ((TournamentReport) arrival.message()).continues(old.report()));
    }
}
