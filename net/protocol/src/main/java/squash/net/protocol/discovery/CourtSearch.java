package squash.net.protocol.discovery;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtListing;
import squash.net.protocol.GameWish;
import squash.net.protocol.OtherVersionCourt;
import squash.net.protocol.PassphraseAdvice;
import squash.net.protocol.Plan;
import squash.net.protocol.Timing;
import squash.net.protocol.discovery.CourtBrowser.Notice;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.sim.court.Id;
import squash.sim.court.Names;

/** Chooses the court for a plan, or finds that there is none. */
public final class CourtSearch {
    /** After the first answer, so that the best of several courts is chosen. */
    private static final double GATHER_SECONDS = 0.05;

    /** For a name, which two courts may have: each gets three queries to answer. */
    private static final double NAMESAKE_SECONDS = 2.5 * Timing.FIRST_QUERIES_GAP;

    /** By then two namesakes that {@code play} has hosted at once are one, and the other is no longer listed. */
    private static final double MERGE_SECONDS = Timing.COURT_LISTED + 2 * Timing.ANNOUNCE_BEAT;

    private static final double PATIENCE_SECONDS = 1;
    private static final double ADVICE_SECONDS = 4;

    private final PacketGate gate;
    private final Plan plan;
    private final CourtBrowser browser;
    private final Id preferred;
    private final boolean isFirst;
    private final double startedAt;
    private final Patience patience;
    private double chooseAt = Double.POSITIVE_INFINITY;
    private @Nullable CourtLocation recorded;

    /** It begins at {@code now}, which may lie ahead. Only a process's first search can be refused. */
    public CourtSearch(PacketGate gate, Plan plan, Id asker, Id preferred, boolean isFirst, double now) {
        this.gate = gate;
        this.plan = plan;
        this.preferred = preferred;
        this.isFirst = isFirst;
        browser = new CourtBrowser(gate, asker, plan.wanted().machine());
        startedAt = now;
        patience = new Patience(gate, now);
    }

    public String waitingFor() {
        Plan.Wanted wanted = plan.wanted();
        return "Waiting for "
                + (wanted.court() == null ? "a court" : "the court \"" + Names.tidyTitle(wanted.court()) + "\"")
                + (wanted.machine() == null ? "" : " at " + wanted.machine().host());
    }

    /** The same for a window, which has no terminal to say what to try once nothing has come for a while. */
    public String waitingFor(double now) {
        if (plan.wanted().recorded() || now < startedAt + ADVICE_SECONDS) {
            return waitingFor();
        } else if (!browser.notices().isEmpty() || !browser.otherVersions().isEmpty()) {
            return waitingFor() + "\nA court answers, but not one that you can join. Ask its host for its name and"
                    + " passphrase, and whether you have the same release.";
        }
        return waitingFor()
                + (plan.wanted().machine() == null
                        ? "\nNobody seems to be hosting. Check that you are on the host's network, or join by their"
                                + " address."
                        : "\nNothing answers there. Check the address with the host, that their game is open, and"
                                + " that their firewall lets it in.")
                + " The launcher's doctor can tell you more.";
    }

    /** Says whether the packet told of a court. */
    public boolean hear(Arrival heard, double now) {
        Arrival arrival = mayBeWanted(heard) ? patience.tryThePassphrase(heard, now) : heard;
        if (arrival.trusted() && !plan.wanted().mayBeRunBy(arrival.signer())) {
            return false;
        } else if (!plan.wanted().recorded()) {
            return browser.hear(arrival, now);
        }
        if (arrival.trusted()
                && !arrival.repeat()
                && arrival.message() instanceof CourtReport report
                && report.state().terrain().equals(arrival.sender())) {
            CourtConfig config = report.state().charter();
            if (plan.wanted().accepts(arrival.court(), config.name())) {
                recorded = CourtLocation.of(arrival, config.group(), now);
            }
        }
        return recorded != null;
    }

    /** A capture may hold none of a court's announcements. */
    private boolean mayBeWanted(Arrival arrival) {
        return gate.isUntried(arrival)
                && CourtBrowser.coverOf(arrival)
                        .map(cover -> plan.wanted().accepts(arrival.court(), cover.name()))
                        .orElse(plan.wanted().recorded() && arrival.message().type() == Message.Type.COURT);
    }

    public SearchResult<CourtLocation> decide(double now) {
        if (plan.wanted().recorded()) {
            return recorded == null
                    ? new SearchResult.NotYet<>(Double.POSITIVE_INFINITY)
                    : new SearchResult.Found<>(recorded);
        }
        if (now < startedAt) {
            return new SearchResult.NotYet<>(startedAt);
        }
        double nextQuery = browser.ask(now);
        List<Notice> fitting = wanted().filter(notice -> admits(notice)
                        && notice.listing()
                                .announce()
                                .filter(plan.wanted()::isPlayedOn)
                                .isPresent())
                .sorted(preference())
                .toList();
        if (!fitting.isEmpty()) {
            return choose(fitting, nextQuery, now);
        }
        double givesUpAt = patience.endsAt(plan.host() == null ? PATIENCE_SECONDS : Timing.HOST_AFTER, now);
        return now < givesUpAt ? new SearchResult.NotYet<>(Math.min(nextQuery, givesUpAt)) : withoutCourt(nextQuery);
    }

    /** Of several courts it takes the best, but it never guesses which one a name means. */
    private SearchResult<CourtLocation> choose(List<Notice> fitting, double nextQuery, double now) {
        Notice best = fitting.get(0);
        String typed = plan.wanted().court();
        boolean known =
                best.court().equals(preferred) || best.court().toString().equalsIgnoreCase(typed);
        if (typed != null && !known && fitting.size() > 1) {
            String why = fitting.size() + " courts have the same name, \""
                    + best.listing().name() + "\". Give --court the id of one: "
                    + fitting.stream()
                            .map(notice -> notice.court() + " at "
                                    + notice.listing().address().host())
                            .collect(Collectors.joining(", "))
                    + ".";
            if (now < startedAt + MERGE_SECONDS) {
                return new SearchResult.NotYet<>(Math.min(nextQuery, startedAt + MERGE_SECONDS));
            }
            if (isFirst) {
                return new SearchResult.Refused<>(why);
            }
            gate.noteOnce(why);
            return new SearchResult.NotYet<>(nextQuery);
        }
        chooseAt = Math.min(chooseAt, now + (typed == null || known ? GATHER_SECONDS : NAMESAKE_SECONDS));
        // A machine's terrains share the port for queries, so an answer from the court's own is worth the wait.
        boolean certain =
                known && !best.listing().address().equals(plan.wanted().machine());
        return certain || now >= chooseAt
                ? new SearchResult.Found<>(Objects.requireNonNull(best.location()))
                : new SearchResult.NotYet<>(Math.min(nextQuery, chooseAt));
    }

    private SearchResult<CourtLocation> withoutCourt(double nextQuery) {
        Notice barred = wanted().filter(notice -> notice.answered() && !notice.trusted())
                .findFirst()
                .orElse(null);
        boolean named = plan.wanted().court() != null || plan.wanted().machine() != null;
        if (barred != null) {
            boolean wrongPassphrase = gate.isPrivate() && barred.listing().locked();
            if (isFirst && (named || (wrongPassphrase && plan.host() == null))) {
                return new SearchResult.Refused<>(whyBarred(barred.listing()));
            }
            gate.noteOnce(whyBarred(barred.listing()));
        }
        Notice reserved = wanted().filter(this::isReserved).findFirst().orElse(null);
        if (reserved != null && isFirst && plan.wanted().court() != null) {
            return new SearchResult.Refused<>("the court \""
                    + reserved.listing().name() + "\" is for a match of a tournament. `squash watch` shows it.");
        }
        for (OtherVersionCourt court : browser.otherVersions()) {
            if (plan.wanted().mayMean(court)) {
                String why = "the court \"" + court.name() + "\" at "
                        + court.address().host() + (court.tooNew() ? " needs a newer" : " runs an older")
                        + " LAN Squash: " + court.advice() + ".";
                if (isFirst && named) {
                    return new SearchResult.Refused<>(why);
                }
                gate.noteOnce(why);
            }
        }
        if (plan.host() != null) {
            noteAnotherGame();
            return new SearchResult.None<>();
        }
        gate.noteOnce("w" + waitingFor().substring(1)
                + ". `squash terrain` hosts one, and `squash doctor` checks the network.");
        return new SearchResult.NotYet<>(nextQuery);
    }

    private void noteAnotherGame() {
        GameWish game = plan.wanted().game();
        if (game != null) {
            wanted().filter(this::admits)
                    .min(preference())
                    .ifPresent(notice ->
                            gate.noteOnce("the court \"" + notice.listing().name() + "\" differs in "
                                    + game.unmetBy(notice.listing().announce().orElseThrow()).stream()
                                            .map(option -> "--" + option.label())
                                            .collect(Collectors.joining(", "))
                                    + ", so hosting another."));
        }
    }

    private String whyBarred(CourtListing listing) {
        return PassphraseAdvice.COURT.whyBarred(listing.name(), listing.locked(), gate.isPrivate(), "join");
    }

    private Stream<Notice> wanted() {
        return browser.notices().stream().filter(notice -> plan.wanted()
                .accepts(notice.court(), notice.listing().name()));
    }

    /** A joiner with nowhere else to go tries a full court too. A mere host looks only for its own. */
    private boolean admits(Notice notice) {
        return notice.trusted()
                && !isReserved(notice)
                && (notice.answered() || !gate.isPrivate())
                && (plan.host() == null || hasRoom(notice.listing().cover()))
                && (!plan.hostsOnly() || notice.court().equals(preferred));
    }

    private boolean isReserved(Notice notice) {
        return notice.listing().setup().tournament()
                && !plan.guests().isEmpty()
                && plan.wanted().access() == null;
    }

    private boolean hasRoom(Announce.Cover court) {
        return (plan.plays() ? court.players() : court.balls()) + plan.guests().size() <= Member.MAX_OF_A_KIND;
    }

    private Comparator<Notice> preference() {
        return Comparator.comparing((Notice notice) -> !notice.court().equals(preferred))
                .thenComparing(notice -> !hasRoom(notice.listing().cover()))
                .thenComparingInt(notice ->
                        -notice.listing().announce().map(Announce::people).orElse(0))
                .thenComparingInt(notice -> -notice.listing().cover().players())
                .thenComparing(Notice::court);
    }
}
