package squash.net.protocol.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtListing;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Program;
import squash.net.protocol.Sockets;
import squash.net.protocol.Timing;
import squash.net.protocol.TournamentListing;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.discovery.CourtBrowser;
import squash.net.protocol.discovery.TournamentBrowser;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Announce;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Tournament;

/** Follows a tournament and the courts from what is said in the lobby. After its first queries it sends nothing. */
public final class BoardWatcher implements Program {
    private static final double TICK_SECONDS = 1;

    /** A board does not ask, so it sits out several lost announcements. */
    private static final double LISTED_SECONDS = 4;

    private final PacketGate gate;
    private final CourtBrowser courts;
    private final TournamentBrowser tournaments = new TournamentBrowser();
    private final Supplier<Optional<String>> wanted;
    private final Consumer<Overview> onChange;
    private @Nullable TournamentProgress followed;
    private @Nullable Overview shown;
    private int queries;
    private double deadline = Double.NEGATIVE_INFINITY;

    /**
     * A court, with its players and their score.
     *
     * @param hidden how many play that cannot be named, for want of the passphrase
     */
    public record Court(Id id, String name, Setup setup, boolean locked, List<Announce.Player> players, int hidden) {}

    /**
     * With a tournament the courts are those of its matches, and with none they are all that are heard, beside the
     * private tournaments that cannot be followed.
     */
    public record Overview(
            @Nullable TournamentProgress progress, List<Court> courts, List<TournamentReport.Cover> locked) {
        public Optional<Court> courtOf(Fixture fixture) {
            return courts.stream()
                    .filter(court -> progress != null && court.id().equals(fixture.courtIn(progress.id())))
                    .findFirst();
        }
    }

    /** {@code wanted} gives a tournament's name or id, which may change. With none, any will do. */
    public BoardWatcher(
            Supplier<Optional<String>> wanted,
            SigningKey key,
            @Nullable Passphrase passphrase,
            RandomGenerator ids,
            Sockets sockets,
            Consumer<Event> observer,
            Consumer<Overview> onChange) {
        this.wanted = wanted;
        this.onChange = onChange;
        gate = new PacketGate(sockets, observer, key, passphrase);
        courts = new CourtBrowser(gate, Id.random(ids), null);
    }

    @Override
    public void hear(Datagram datagram, double now) {
        if (gate.admit(datagram, now)
                        .map(heard -> opened(heard, now))
                        .filter(heard -> courts.hear(heard, now) || tournaments.hear(heard, now))
                        .isPresent()
                && queries > Timing.FIRST_QUERIES) {
            show(now);
        }
    }

    @Override
    public void wake(double now) {
        if (queries < Timing.FIRST_QUERIES) {
            courts.ask(now);
            deadline = now + Timing.FIRST_QUERIES_GAP;
        } else {
            show(now);
            deadline = now + TICK_SECONDS;
        }
        queries = Math.min(queries, Timing.FIRST_QUERIES) + 1;
    }

    @Override
    public double deadline() {
        return deadline;
    }

    @Override
    public void quit(double now) {
        deadline = Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isDone() {
        return deadline == Double.POSITIVE_INFINITY;
    }

    /** A tournament's courts have its key, so a board that is for one tries the passphrase on no court. */
    private Arrival opened(Arrival arrival, double now) {
        return gate.isUntried(arrival)
                        && (TournamentBrowser.isNamed(arrival, wanted.get().orElse(null))
                                || (wanted.get().isEmpty()
                                        && CourtBrowser.coverOf(arrival).isPresent()))
                ? gate.tryThePassphrase(arrival, now).orElse(arrival)
                : arrival;
    }

    private void show(double now) {
        TournamentProgress progress = follow(now);
        followed = progress;
        Id id = progress == null ? Id.NOBODY : progress.id();
        tournaments.keep(id);
        Predicate<Fingerprint> tookPart = key -> tournaments.notices(now).stream()
                .filter(notice -> notice.id().equals(id))
                .allMatch(notice -> notice.trusted() && notice.mayHaveTakenPart(key));
        Set<Id> due = progress == null
                ? Set.of()
                : progress.draw().due().stream()
                        .map(fixture -> fixture.courtIn(progress.id()))
                        .collect(Collectors.toSet());
        var overview = new Overview(
                progress,
                courts.notices().stream()
                        .filter(notice -> now - notice.heardAt() < LISTED_SECONDS)
                        .filter(notice -> progress == null
                                || (due.contains(notice.court())
                                        && notice.signer().filter(tookPart).isPresent()))
                        .map(notice -> courtOf(notice.listing()))
                        .sorted(Comparator.comparing(Court::name).thenComparing(Court::id))
                        .toList(),
                tournaments.notices(now).stream()
                        .map(TournamentBrowser.Notice::listing)
                        .filter(listing -> progress == null
                                && listing.tournament().isEmpty()
                                && !listing.cover().over())
                        .map(TournamentListing::cover)
                        .toList());
        if (!overview.equals(shown)) {
            shown = overview;
            onChange.accept(overview);
        }
    }

    /** It keeps to one tournament while that is on, and to its champion until there is another. */
    private @Nullable TournamentProgress follow(double now) {
        TournamentProgress before = followed;
        Id last = before == null ? Id.NOBODY : before.id();
        List<TournamentBrowser.Notice> named = tournaments.notices(now).stream()
                .filter(notice -> wanted.get().stream()
                        .allMatch(typed -> notice.listing().answersTo(typed)
                                || (notice.id().equals(last) && notice.listing().wasCalled(typed))))
                .toList();
        named.stream()
                .filter(notice -> !notice.trusted())
                .forEach(notice -> gate.noteOnce(notice.listing().whyBarred(gate.isPrivate(), "follow")));

        boolean hadEnded = before != null && before.tournament().isOver();
        return named.stream()
                .filter(notice -> notice.trusted()
                        && (before == null || !notice.isOver() || notice.id().equals(last)))
                .min(Comparator.<TournamentBrowser.Notice, Boolean>comparing(
                                notice -> hadEnded || !notice.id().equals(last))
                        .thenComparing(TournamentBrowser.Notice::isOver))
                .map(notice -> progressOf(notice, before))
                .orElse(hadEnded ? before : null);
    }

    /** A steward that was cut off lacks results, which stay on show. */
    private static TournamentProgress progressOf(TournamentBrowser.Notice notice, @Nullable TournamentProgress shown) {
        Tournament told = notice.listing().tournament().orElseThrow();
        if (shown != null
                && notice.id().equals(shown.id())
                && !shown.tournament().results().isEmpty()) {
            told = told.hasTheDrawOf(shown.tournament()) ? told.withResultsOf(shown.tournament()) : shown.tournament();
        }
        return new TournamentProgress(
                notice.id(),
                Draw.of(told),
                notice.report().steward(),
                notice.report().absences(),
                notice.report().waits() && !told.isOver(),
                Map.of());
    }

    private static Court courtOf(CourtListing listing) {
        List<Announce.Player> named = listing.players();
        return new Court(
                listing.court(),
                listing.name(),
                listing.setup(),
                listing.locked(),
                named,
                listing.cover().players() - named.size());
    }
}
