package squash.net.role;

import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Announce;
import squash.net.wire.Charter;
import squash.net.wire.CourtReport;
import squash.sim.court.Id;
import squash.sim.court.Names;

/** Chooses the court for a plan, or finds that there is none. */
final class Search {
    /** After the first answer, so that the best of several courts is chosen. */
    private static final double GATHER_SECONDS = 0.05;

    /** Four queries go unanswered before {@code play} hosts. */
    private static final double HOST_SECONDS = 0.4;

    private static final double PATIENCE_SECONDS = 1;

    private final Edge edge;
    private final Plan plan;
    private final Lobby lobby;
    private final Id preferred;
    private final boolean isFirst;
    private final double startedAt;
    private double chooseAt = Double.POSITIVE_INFINITY;
    private @Nullable Venue recorded;

    /** What a search has come to. */
    sealed interface Result {}

    record Found(Venue venue) implements Result {}

    record Host() implements Result {}

    record Refused(String reason) implements Result {}

    record NotYet(double deadline) implements Result {}

    /** It begins at {@code now}, which may lie ahead. Only a process's first search can be refused. */
    Search(Edge edge, Plan plan, Id asker, Id preferred, boolean isFirst, double now) {
        this.edge = edge;
        this.plan = plan;
        this.preferred = preferred;
        this.isFirst = isFirst;
        lobby = new Lobby(edge, asker, plan.wanted().machine());
        startedAt = now;
    }

    String waitingFor() {
        Plan.Wanted wanted = plan.wanted();
        return "Waiting for "
                + (wanted.court() == null ? "a court" : "the court \"" + Names.tidy(wanted.court()) + "\"")
                + (wanted.machine() == null ? "" : " at " + wanted.machine().host());
    }

    /** Says whether the packet told of a court. */
    boolean hear(Arrival arrival, double now) {
        if (!plan.wanted().recorded()) {
            return lobby.hear(arrival, now);
        }
        if (arrival.message() instanceof CourtReport report
                && report.state().terrain().equals(arrival.sender())) {
            Charter charter = report.state().charter();
            if (plan.wanted().accepts(arrival.header().court(), charter.name(), charter.setup())) {
                recorded = Venue.of(arrival, charter.group(), now);
            }
        }
        return recorded != null;
    }

    Result decide(double now) {
        if (plan.wanted().recorded()) {
            return recorded == null ? new NotYet(Double.POSITIVE_INFINITY) : new Found(recorded);
        }
        if (now < startedAt) {
            return new NotYet(startedAt);
        }
        double nextQuery = lobby.ask(now);
        Lobby.Notice best = wanted().filter(this::admits).min(preference()).orElse(null);
        if (best != null) {
            chooseAt = Math.min(chooseAt, now + GATHER_SECONDS);
            boolean certain =
                    plan.wanted().court() != null || best.listing().court().equals(preferred);
            return certain || now >= chooseAt ? new Found(best.venue()) : new NotYet(chooseAt);
        }
        double givesUpAt = startedAt + (plan.host() == null ? PATIENCE_SECONDS : HOST_SECONDS);
        return now < givesUpAt ? new NotYet(Math.min(nextQuery, givesUpAt)) : withoutCourt(nextQuery);
    }

    private Result withoutCourt(double nextQuery) {
        Lobby.Notice barred = wanted().filter(notice -> notice.answered() && !notice.trusted())
                .findFirst()
                .orElse(null);
        if (barred != null) {
            boolean named = plan.wanted().court() != null || plan.wanted().machine() != null;
            boolean wrongPassphrase = edge.isPrivate() && barred.listing().locked();
            if (isFirst && (named || (wrongPassphrase && plan.host() == null))) {
                return new Refused(whyBarred(barred.listing()));
            }
            edge.noteOnce(whyBarred(barred.listing()));
        }
        if (plan.host() != null) {
            return new Host();
        }
        edge.noteOnce("w" + waitingFor().substring(1)
                + ". `squash terrain` hosts one, and `squash doctor` checks the network.");
        return new NotYet(nextQuery);
    }

    private String whyBarred(Listing listing) {
        String court = "the court \"" + listing.announce().name() + "\"";
        if (!listing.locked()) {
            return court + " is open to all. Leave out the passphrase to join it.";
        }
        return edge.isPrivate()
                ? "wrong passphrase for " + court + ". Ask its host."
                : court + " is private. Give its passphrase with --passphrase.";
    }

    private Stream<Lobby.Notice> wanted() {
        return lobby.notices().stream().filter(notice -> {
            Announce announce = notice.listing().announce();
            return plan.wanted().accepts(notice.listing().court(), announce.name(), announce.setup());
        });
    }

    /** A joiner with nowhere else to go tries a full court too. A mere host looks only for its own. */
    private boolean admits(Lobby.Notice notice) {
        return notice.trusted()
                && (notice.answered() || !edge.isPrivate())
                && (plan.host() == null || hasRoom(notice.listing()))
                && (!plan.hostsOnly() || notice.listing().court().equals(preferred));
    }

    private boolean hasRoom(Listing listing) {
        return plan.guest() == null || listing.hasRoomFor(plan.guest().part());
    }

    private Comparator<Lobby.Notice> preference() {
        return Comparator.comparing(
                Lobby.Notice::listing,
                Comparator.<Listing, Boolean>comparing(
                                listing -> !listing.court().equals(preferred))
                        .thenComparing(listing -> !hasRoom(listing))
                        .thenComparingInt(listing -> -listing.announce().people())
                        .thenComparingInt(
                                listing -> -listing.announce().players().size())
                        .thenComparing(Listing::court));
    }
}
