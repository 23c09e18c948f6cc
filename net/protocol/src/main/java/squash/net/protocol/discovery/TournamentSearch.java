package squash.net.protocol.discovery;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import squash.net.protocol.Event;
import squash.net.protocol.TournamentListing;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PacketGate;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.tournament.Tournament;

/** Looks for the tournament with a name or an id. */
public final class TournamentSearch {
    /** An organiser looks for this long first, in case it is coming back to a tournament that has gone on. */
    private static final double FOUND_AFTER_SECONDS = 0.7;

    private static final double PATIENCE_SECONDS = 1;

    private final PacketGate gate;
    private final String wanted;
    private final boolean organises;
    private final CourtBrowser asker;
    private final TournamentBrowser browser = new TournamentBrowser();
    private final Patience patience;

    public TournamentSearch(PacketGate gate, Id asking, String wanted, boolean organises, double now) {
        this.gate = gate;
        this.wanted = wanted;
        this.organises = organises;
        asker = new CourtBrowser(gate, asking, null);
        patience = new Patience(gate, now);
    }

    /** Says whether it told of a tournament. */
    public boolean hear(Arrival heard, double now) {
        return browser.hear(
                TournamentBrowser.isNamed(heard, wanted) ? patience.tryThePassphrase(heard, now) : heard, now);
    }

    /** {@code hasOurs} says whether a tournament has a place for one of this process's entrants. */
    public SearchResult<TournamentBrowser.Notice> decide(Predicate<Tournament> hasOurs, double now) {
        double nextQuery = asker.ask(now);
        Predicate<TournamentBrowser.Notice> hasMe =
                notice -> notice.listing().tournament().filter(hasOurs).isPresent();
        List<TournamentBrowser.Notice> named = browser.notices(now).stream()
                .filter(notice -> !notice.isOver()
                        && (notice.listing().answersTo(wanted)
                                || (hasMe.test(notice) && notice.listing().wasCalled(wanted))))
                .sorted(Comparator.<TournamentBrowser.Notice, Boolean>comparing(notice -> !hasMe.test(notice))
                        .thenComparing(notice -> notice.listing().cover().started()))
                .toList();
        TournamentBrowser.Notice found = named.stream()
                .filter(TournamentBrowser.Notice::trusted)
                .findFirst()
                .orElse(null);
        double givesUpAt = patience.endsAt(organises ? FOUND_AFTER_SECONDS : PATIENCE_SECONDS, now);
        // One that has started without this entrant may have a namesake that has not, or that has a place for it.
        boolean mayBeRefused =
                found != null && !organises && found.listing().cover().started() && !hasMe.test(found);
        if (found != null && (!mayBeRefused || now >= givesUpAt)) {
            if (organises) {
                gate.tell(new Event.Note(
                        "the tournament \"" + found.listing().name() + "\" is on already, so this process joins it"));
            }
            return new SearchResult.Found<>(found);
        } else if (now < givesUpAt) {
            return new SearchResult.NotYet<>(Math.min(nextQuery, givesUpAt));
        } else if (!named.isEmpty()) {
            return new SearchResult.Refused<>(whyBarred(named.get(0).listing()));
        } else if (organises) {
            return new SearchResult.None<>();
        }
        gate.noteOnce(
                "waiting for the tournament \"" + Names.tidyTitle(wanted) + "\". `squash tournament` organises one.");
        return new SearchResult.NotYet<>(nextQuery);
    }

    private String whyBarred(TournamentListing listing) {
        return organises
                ? "the tournament \"" + listing.name()
                        + "\" is on already, with another passphrase or none. Choose another name with --name."
                : listing.whyBarred(gate.isPrivate(), "enter");
    }
}
