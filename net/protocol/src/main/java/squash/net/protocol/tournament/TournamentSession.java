package squash.net.protocol.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Timing;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.TokenBucket;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.net.wire.message.Query;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.player.Intent;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Order;
import squash.sim.tournament.Tournament;

/** One stay in one tournament: it holds the record, has or is refused a place, and says where this process is. */
final class TournamentSession {
    private static final double TICK_SECONDS = 0.2;
    private static final double BEAT_SECONDS = 0.75;
    private static final double QUICK_BEAT_SECONDS = 0.2;

    /** Longer than it takes to find that a namesake has gone, or that a steward has a rival. */
    private static final double REFUSED_AFTER_SECONDS = 6;

    /** Someone who has no place yet looks again, when nobody has kept the record for this long. */
    private static final double ABANDONED_SECONDS = 10;

    /** After the last result, for all to hear of it. */
    private static final double LINGER_SECONDS = 3;

    /** A majority that is missed for less than this is a lost datagram, and no news. */
    private static final double WAITS_AFTER_SECONDS = 1.5;

    private static final int FAREWELLS = 3;

    private final TournamentChannel channel;
    private final ResultBook book;
    private final TournamentKeys keys;
    private final Presence presence;
    private final TournamentReplica replica;
    private final FixturePlayers players;
    private final LocalEntrants locals;
    private final OrderQueue orders = new OrderQueue();
    private final TokenBucket answers = new TokenBucket(16, 8);
    private List<Entry> said = List.of();
    private double saidAt;

    private double overAt = Double.POSITIVE_INFINITY;
    private double decisiveAt;

    TournamentSession(
            CourtVisits visits,
            TournamentChannel channel,
            LocalEntrants locals,
            TournamentReport first,
            Fingerprint stewardsKey,
            @Nullable Consumer<ScreenUpdate> viewer,
            double time) {
        this.channel = channel;
        book = new ResultBook(channel.tournament(), first);
        keys = new TournamentKeys(
                channel.keys(), book, stewardsKey, first.steward().equals(channel.voice()));
        this.locals = locals;
        locals.enterAt(time);
        presence = new Presence(channel.voice(), time);
        replica = new TournamentReplica(channel, book, presence, keys, locals, time);
        players = new FixturePlayers(visits, channel, presence, replica, keys, locals, viewer);
        decisiveAt = time;
    }

    Id id() {
        return channel.tournament();
    }

    Tournament tournament() {
        return book.known();
    }

    /** Another tournament has this one's name. It may be deaf to multicast, and must hear of this one. */
    void meetANamesake(double time) {
        channel.copiesAskedFor(time);
    }

    /** Only a steward's change of name counts. */
    void rename(String title) {
        book.hold(book.known().named(title));
    }

    boolean isSteward() {
        return replica.isSteward();
    }

    /** Says whether the packet was of any concern. */
    boolean hear(Arrival arrival, double time) {
        Address from = arrival.from();
        if (arrival.message() instanceof Query
                && from != null
                && isSteward()
                && answers.take(CourtTime.ofSeconds(time))) {
            channel.sendTo(from, book.official(), time);
        }
        if (!arrival.trusted()
                || arrival.repeat()
                || !arrival.court().equals(id())
                || arrival.sender().equals(channel.voice())) {
            return false;
        }
        if (arrival.header().wantsCopies()) {
            channel.copiesAskedFor(time);
        }
        Message message = arrival.message();
        if (message instanceof TournamentReport report) {
            replica.hear(arrival, report, time);
        } else if (message instanceof Entry entry) {
            replica.hear(arrival.sender(), arrival.signer(), entry, time);
        }
        boolean hearsASteward = !isSteward() && replica.silentSeconds(time) < Timing.COPIES_FROM_MEMBER;
        if (!arrival.isRelayed()
                && keys.binds(arrival, hearsASteward)
                && !(message instanceof Entry entry && !keys.mayEnter(arrival.sender(), arrival.signer(), entry))) {
            presence.hear(arrival.sender(), message, time);
        }
        return true;
    }

    /** Whether this process came to organise, with another key than the organiser's. It can then only look on. */
    boolean isOnlooker() {
        return locals.organises() && keys.hasAnotherOrganiser();
    }

    /** Whether a match or the organiser has done something that should not wait for the next tick. */
    boolean hasNews() {
        return players.hasNews() || orders.hasNews();
    }

    /** Does what is due, and says when to be called again. */
    double act(boolean prefersAKnockUp, double time, double now) {
        players.report(time);
        double next = replica.act(time);
        locals.follow(book.known(), channel.voice(), time);
        overAt = book.agreed().isOver() ? Math.min(overAt, time) : Double.POSITIVE_INFINITY;
        decisiveAt = book.official().waits() ? decisiveAt : time;
        orders.act(replica.attendance().orders(time), time);
        players.play(time, now);
        players.show(prefersAKnockUp, time, now);
        boolean missesSomeone = isSteward()
                ? presence.isSearchDue(book.known(), time)
                : Math.max(replica.silentSeconds(time), locals.unplacedSeconds(time)) >= Timing.COPIES_FROM_MEMBER;
        channel.wantCopies(missesSomeone, time);
        beat(time);
        return Math.min(next, time + TICK_SECONDS);
    }

    void intend(LocalEntrants.Local local, Intent intent) {
        players.intend(local, intent);
    }

    void restyle(LocalEntrants.Local local, Look look) {
        players.matchOf(local).ifPresent(match -> match.node().restyle(local.number, look));
    }

    void order(Order order, Consumer<Optional<String>> outcome) {
        orders.add(order, outcome);
    }

    /** Nothing while none of this process's entrants has a place. */
    Optional<TournamentProgress> progress(double time) {
        Tournament tournament = book.agreed();
        Map<Integer, String> seats = locals.namesIn(tournament, channel.voice());
        if (!locals.organises() && seats.isEmpty() && !locals.seated().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new TournamentProgress(
                id(),
                tournament.equals(book.known()) ? book.draw() : Draw.of(tournament),
                book.official().steward(),
                replica.attendance().absences(time),
                time - decisiveAt >= WAITS_AFTER_SECONDS,
                seats));
    }

    /** Why this entrant cannot have a place, once that is sure. */
    Optional<String> refusal(LocalEntrants.Local local, double time) {
        Tournament tournament = book.known();
        String title = "the tournament \"" + tournament.terms().name() + "\"";
        String name = local.name();
        double placedAt = local.placedAt;
        Entrant holder = local.holderIn(tournament).orElse(null);
        if (holder != null && holder.isHouse()) {
            return Optional.of("\"" + name + "\" is a house bot of " + title + ". Choose another name with --name.");
        } else if (holder != null && holder.is(Entrant.Flag.WITHDRAWN) && !tournament.started()) {
            return Optional.of("the organiser has withdrawn \"" + name + "\" from " + title + ".")
                    .filter(why -> holder.voice().equals(channel.voice()));
        } else if (time - placedAt < REFUSED_AFTER_SECONDS || replica.silentSeconds(time) > Timing.COPIES_FROM_MEMBER) {
            return Optional.empty();
        }
        if (holder == null) {
            String watch = local.screen == null
                    ? "`squash watch` shows a match, and `squash board` the draw."
                    : "You can watch it on the screen that invited you.";
            return Optional.of(title + " has started without you. " + watch).filter(why -> tournament.started());
        }
        if (tournament.started() && !holder.is(Entrant.Flag.MOVABLE) && keys.isAnothers(holder)) {
            return Optional.of("the place of \"" + name + "\" in " + title
                    + " is kept for the machine and account that entered it."
                    + " Go back to that machine, or have the organiser move the place.");
        }
        boolean isThere = presence.latestOf(holder)
                .filter(heard -> time - heard.at() < BEAT_SECONDS && heard.at() - placedAt >= REFUSED_AFTER_SECONDS)
                .isPresent();
        return Optional.of(
                        "someone else has entered " + title + " as \"" + name + "\". Choose another name with --name.")
                .filter(why -> isThere || (tournament.started() && holder.kind() != local.kind()));
    }

    /** Why a process that has no window stops: the others may have finished and gone. */
    Optional<String> loss(double time) {
        Tournament tournament = book.agreed();
        if (tournament.isOver() || !book.official().waits() || presence.aloneSeconds(time) < Timing.SEAT_KEPT) {
            return Optional.empty();
        }
        return Optional.of(
                "lost touch with every " + (locals.seated().isEmpty() ? "" : "other ") + "entrant of the tournament \""
                        + tournament.terms().name()
                        + "\", which may be going on elsewhere. `squash board` shows it, if it has not ended.");
    }

    /** Whether an organiser that has not started cannot tell if its entrants have gone, or have started without it. */
    boolean isStranded(double time) {
        return locals.organises()
                && !book.known().started()
                && time - decisiveAt >= Steward.PLACE_KEPT_SECONDS - Timing.MEMBER_GONE;
    }

    boolean isAbandoned(double time) {
        return replica.silentSeconds(time) >= ABANDONED_SECONDS && locals.unplacedSeconds(time) >= ABANDONED_SECONDS;
    }

    /** A steward stays until every entrant knows the end, or has gone. */
    boolean isFinished(double time) {
        return time - overAt >= LINGER_SECONDS
                && (!isSteward()
                        || presence.expected(book.known(), time).stream().allMatch(entrant -> presence.latestOf(entrant)
                                .filter(heard -> heard.entry().stage() == Entry.Stage.FINISHED)
                                .isPresent()));
    }

    void quit(double time) {
        orders.refuseAll("this process has left the tournament");
        for (int copy = 0; copy < FAREWELLS; copy++) {
            idleEntries(local -> true).forEach(entry -> channel.say(entry, time));
            channel.say(new Leave(Id.NOBODY), time);
        }
    }

    /** Of the organiser, of those who have left, and of these among the others. */
    private List<Entry> idleEntries(Predicate<LocalEntrants.Local> these) {
        Entry.Stage stage = book.agreed().isOver() ? Entry.Stage.FINISHED : Entry.Stage.WAITING;
        var entries = new ArrayList<Entry>();
        if (locals.organises()) {
            entries.add(idleEntry("", RosterPlayer.Kind.PERSON, stage).with(false, orders.latest()));
        }
        locals.seated().stream()
                .filter(these)
                .forEach(local ->
                        entries.add(idleEntry(local.name(), local.kind(), stage).with(local.screen != null, null)));
        locals.gone().forEach(local -> entries.add(idleEntry(local.name(), local.kind(), Entry.Stage.LEFT)));
        return entries;
    }

    private Entry idleEntry(String name, RosterPlayer.Kind kind, Entry.Stage stage) {
        return replica.entry(name, kind, stage, Id.NOBODY, MatchSoFar.NOT_BEGUN);
    }

    private void beat(double time) {
        boolean isOver = book.agreed().isOver();
        var entries = new ArrayList<>(
                idleEntries(local -> isOver || players.matchOf(local).isEmpty()));
        if (!isOver) {
            entries.addAll(players.entries());
        }
        boolean hurries = locals.unplacedSeconds(time) > 0
                || (decisiveAt == time && !book.known().equals(book.agreed()))
                || entries.stream().anyMatch(entry -> entry.stage() == Entry.Stage.SEEKING_COURT);
        if (!entries.equals(said) || time - saidAt >= (hurries ? QUICK_BEAT_SECONDS : BEAT_SECONDS)) {
            said = entries;
            saidAt = time;
            for (Entry entry : entries) {
                channel.say(entry, time);
                if (!(isOnlooker() && entry.name().isEmpty())) {
                    presence.hear(channel.voice(), entry, time);
                }
                replica.hear(channel.voice(), keys.own(), entry, time);
            }
        }
    }
}
