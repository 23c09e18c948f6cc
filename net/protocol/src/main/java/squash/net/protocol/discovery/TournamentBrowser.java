package squash.net.protocol.discovery;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import squash.net.protocol.Timing;
import squash.net.protocol.TournamentListing;
import squash.net.protocol.transport.Admitted;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Remembers the tournaments that are heard in the lobby, for as long as they are fresh. It sends nothing. */
public final class TournamentBrowser {
    private static final int MAX_TOURNAMENTS = 16;

    /** Longer than it takes to replace a steward. */
    private static final double LISTED_SECONDS = 8;

    private final Map<Id, Notice> notices = new LruMap<>(MAX_TOURNAMENTS);

    /**
     * The latest from a tournament's steward.
     *
     * @param trusted whether it has this process's passphrase, or none where this process has none
     */
    public record Notice(TournamentListing listing, TournamentReport report, boolean trusted, double heardAt) {
        public Id id() {
            return listing.id();
        }

        public boolean isOver() {
            return listing.tournament().isOver();
        }
    }

    /** Says whether the packet told of a tournament. */
    public boolean hear(Admitted heard, double now) {
        if (!(heard instanceof Arrival arrival
                && !arrival.repeat()
                && arrival.message() instanceof TournamentReport report
                && report.steward().equals(arrival.sender()))) {
            return false;
        }
        Id id = arrival.court();
        Notice old = notices.get(id);
        if (old != null
                && ((old.trusted() && !arrival.trusted())
                        || (old.trusted() == arrival.trusted()
                                && !replaces(report, old.report(), now - old.heardAt())))) {
            return false;
        }
        var listing =
                new TournamentListing(id, report.agreed(), arrival.header().sealed());
        notices.put(id, new Notice(listing, report, arrival.trusted(), now));
        return true;
    }

    /** Whether to go by this report from a steward, in place of the one that was heard so long ago. */
    private static boolean replaces(TournamentReport report, TournamentReport known, double silentSeconds) {
        return silentSeconds > Timing.TOURNAMENT_PACE * Timing.FOLLOW_HEIR || report.continues(known);
    }

    /** In the order of their ids. */
    public List<Notice> notices(double now) {
        notices.values().removeIf(notice -> now - notice.heardAt() > LISTED_SECONDS);
        return notices.values().stream()
                .sorted(Comparator.comparing(Notice::id))
                .toList();
    }
}
