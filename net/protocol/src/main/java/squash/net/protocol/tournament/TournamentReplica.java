package squash.net.protocol.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.protocol.election.Election;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;

/**
 * One process's copy of the record. It follows the steward, passes on results that the steward lacks, and takes over
 * when its turn comes, as a player does from a terrain.
 */
final class TournamentReplica {
    private static final double PACE = Timing.TOURNAMENT_PACE;
    private static final double BEAT_SECONDS = PACE * Timing.TERRAIN_BEAT;
    private static final double WITNESS_GAP_SECONDS = 0.25;

    /** A steward repeats a change for this long. */
    private static final double REPEATED_SECONDS = 0.3;

    /** By now a majority that held one result would have found that out, so the votes are tied. */
    private static final double TIED_SECONDS = 2 * Timing.MEMBER_GONE;

    private static final double REPEAT_SECONDS = 0.07;

    /** Rivals are compared only after this long, by when one that has slept knows who still follows it. */
    private static final double RIVALRY_SECONDS = Timing.MEMBER_GONE + BEAT_SECONDS;

    /** The first stays. */
    private static final Comparator<TournamentReport> RANK = Comparator.<TournamentReport, Boolean>comparing(
                    report -> !report.tournament().started())
            .thenComparing(report -> report.agreed().results().isEmpty())
            .thenComparingInt(report -> -report.followers())
            .thenComparingInt(TournamentReport::epoch)
            .thenComparing(TournamentReport::steward);

    private final TournamentChannel channel;
    private final Presence presence;
    private final TournamentKeys keys;
    private final Hearsay hearsay;
    private final LocalEntrants locals;
    private final Election<TournamentReport> election = new Election<>(PACE, RANK, this::silentSeconds);

    /** The steward's latest word. */
    private TournamentReport official;

    private final ResultBook book;
    private final Quorum quorum;
    private final Attendance attendance;
    private Id organiser;
    private boolean isBack;
    private double majoritySince;
    private double untiedAt;
    /** The steward's latest report as it came, and how far the steward's time is ahead of this process's. */
    private @Nullable Arrival stewardsWord;

    private double stewardsLead;
    private Id successor = Id.NOBODY;
    private double heardAt;

    private double changedAt;
    private double saidAt = Double.NEGATIVE_INFINITY;
    private double rivalSince;
    private double rivalAt = Double.NEGATIVE_INFINITY;
    private boolean isAsked;

    TournamentReplica(
            TournamentChannel channel,
            Presence presence,
            TournamentKeys keys,
            LocalEntrants locals,
            TournamentReport first,
            double time) {
        this.channel = channel;
        this.presence = presence;
        this.keys = keys;
        hearsay = new Hearsay(keys, presence);
        this.locals = locals;
        official = first;
        book = new ResultBook(channel.tournament(), first);
        quorum = new Quorum(presence);
        attendance = new Attendance(channel.tournament(), presence, book);
        organiser = first.organiser();
        isBack = first.tournament().started();
        heardAt = time;
        majoritySince = time;
    }

    TournamentReport official() {
        return official;
    }

    /** With the results that are not agreed yet. */
    Tournament known() {
        return book.known();
    }

    /** What may be told to the user. */
    Tournament agreed() {
        return book.agreed();
    }

    Draw draw() {
        return book.draw();
    }

    Attendance attendance() {
        return attendance;
    }

    MatchSoFar soFar(Id court) {
        return book.unfinished().getOrDefault(court, MatchSoFar.NOT_BEGUN);
    }

    /** What this process says of itself, or of a house bot, with its vote. */
    Entry entry(String player, RosterPlayer.Kind kind, Entry.Stage stage, Id court, MatchSoFar match) {
        return new Entry(
                player,
                kind,
                official.steward(),
                stage,
                court,
                match.games(),
                match.firstPoints(),
                match.secondPoints(),
                known().mark(),
                isBack,
                false,
                null);
    }

    boolean isSteward() {
        return official.steward().equals(channel.voice());
    }

    double silentSeconds(double time) {
        return isSteward() ? 0 : time - heardAt;
    }

    void add(Fixture fixture, Score score) {
        if (draw().isDue(fixture)) {
            book.hold(known().with(fixture, score));
        }
    }

    /** Whether a majority has gone by this steward and this very record since then, which no other can then say. */
    boolean leadsMostSince(double since, double time) {
        int mark = known().mark();
        return isSteward()
                && quorum.says(
                        entry -> entry.steward().equals(channel.voice()) && entry.mark() == mark,
                        known(),
                        organiser,
                        Math.max(since, time - Timing.MEMBER_GONE));
    }

    /** Only a steward's change of name counts. */
    void rename(String title) {
        book.hold(known().named(title));
    }

    /** Takes a report from another process. */
    void hear(Arrival arrival, TournamentReport report, double time) {
        if (arrival.isRelayed()) {
            hearAWitness(arrival, report, time);
        } else if (!report.steward().equals(arrival.sender())) {
            hearAMember(arrival, report, time);
        } else if (keys.mayKeepTheRecord(arrival.signer())) {
            hearASteward(arrival, report, time);
        }
        keys.follow(official.steward(), known());
    }

    /** An entry that goes by another steward may be an old one, sent again. */
    void hear(Id sender, Fingerprint key, Entry entry, double time) {
        if (keys.mayEnter(sender, key, entry)) {
            book.note(entry.court(), entry.soFar(), fixture -> keys.plays(fixture, key));
            Optional.ofNullable(entry.order()).ifPresent(order -> hearsay.hear(order, known()));
        }
        if (isSteward()
                && entry.steward().equals(channel.voice())
                && (known().knownAs(entry.name()).isPresent() || hearsMost(time))) {
            Tournament before = known();
            book.hold(Steward.admit(
                    attendance.orders(time), sender, entry, voice -> keys.isOf(voice, key), presence, time));
            if (!known().equals(before)) {
                keys.vouch(sender, key);
                keys.follow(official.steward(), known());
            }
        } else if (!isSteward() && sender.equals(official.steward())) {
            successor = entry.steward();
        }
    }

    /** Does what is due, and says when to be called again. */
    double act(double time) {
        int mark = known().mark();
        quorum.held(mark);
        attendance.follow(time);
        if (!known().equals(agreed())
                && quorum.says(entry -> entry.mark() == mark, agreed(), organiser, time - Timing.MEMBER_GONE)) {
            book.agreeToAll();
        }
        if (!isSteward() && isMyTurn(time)) {
            keys.vouch(channel.voice(), keys.own());
            official = report(channel.voice(), next(official.epoch()), next(official.revision()), 0, 0, true, time);
            changedAt = time;
            saidAt = Double.NEGATIVE_INFINITY;
        }
        keys.follow(official.steward(), known());
        double next = isSteward() ? keep(time) : follow(time);
        isBack &= official.waits() || official.tournament().mark() != mark || !isInTouch(time);
        return next;
    }

    private void hearASteward(Arrival arrival, TournamentReport report, double time) {
        book.merge(hearsay.believed(arrival, report, known(), time));
        if (!mayGoBy(arrival, report, time)) {
            return;
        }
        if (isSteward()) {
            rivalSince = time - rivalAt > RIVALRY_SECONDS ? time : rivalSince;
            rivalAt = time;
            if (time - rivalSince < RIVALRY_SECONDS || holds(time) || !election.givesWay(official, report)) {
                return;
            }
        } else if (!election.acceptsAnHeir(time)
                && !report.continues(official)
                && !(report.steward().equals(successor) && !successor.equals(official.steward()))) {
            return;
        }
        heardAt = time;
        election.followed();
        keys.vouch(arrival.sender(), arrival.signer());
        stewardsWord = arrival;
        stewardsLead = arrival.sentAt().seconds() - time;
        goBy(report);
    }

    /** A result is undone on the organiser's word, or on that of most entrants to one who missed it. */
    private boolean mayGoBy(Arrival arrival, TournamentReport report, double time) {
        Tournament theirs = report.tournament();
        return book.canGoBy(report)
                && (hearsay.undoesOnlyAsOrdered(theirs, arrival.signer(), known())
                        || quorum.says(
                                entry -> entry.mark() == theirs.mark(), known(), organiser, time - Timing.MEMBER_GONE));
    }

    /** A rival's figures are only its own word, which does not count against that of most entrants. */
    private boolean holds(double time) {
        return known().started()
                && 2 * presence.followers(known(), time)
                        > presence.expected(known(), time).size();
    }

    private void hearAWitness(Arrival arrival, TournamentReport report, double time) {
        if (!isSteward()
                && report.steward().equals(official.steward())
                && keys.isOf(report.steward(), arrival.signer())) {
            if (stewardsWord != null) {
                election.vouched(Math.min(time, arrival.sentAt().seconds() - stewardsLead));
            }
            if (report.revision() > official.revision() && mayGoBy(arrival, report, time)) {
                stewardsWord = stewardsWord == null ? null : arrival;
                goBy(report);
            }
        }
    }

    /** A member reports to say that it misses the steward, or has a result that the steward lacks. */
    private void hearAMember(Arrival arrival, TournamentReport report, double time) {
        double silent = report.silentMs() / 1000.0;
        if (!isSteward() && report.steward().equals(official.steward())) {
            isAsked |= silent >= PACE * Timing.ASK_WITNESSES && time - heardAt < silent - BEAT_SECONDS;
        }
        book.merge(hearsay.believed(arrival, report, known(), time));
    }

    /** A result counts under any steward. */
    private void goBy(TournamentReport report) {
        official = report;
        organiser = report.organiser();
        successor = Id.NOBODY;
        book.goBy(report);
    }

    private boolean hearsMost(double time) {
        return quorum.says(entry -> true, known(), organiser, time - Timing.MEMBER_GONE);
    }

    /** Whether the steward's word is recent, and from when it heard this process. */
    private boolean isInTouch(double time) {
        return silentSeconds(time) < BEAT_SECONDS
                && !locals.namesIn(known(), channel.voice()).isEmpty();
    }

    private double keep(double time) {
        boolean hearsMost = hearsMost(time);
        majoritySince = hearsMost ? majoritySince : time;
        Steward.keep(
                book,
                attendance,
                presence,
                new Steward.Support(hearsMost, time - majoritySince, () -> leadsMostSince(0, time)),
                time);
        if ((hearsMost && presence.silentSeconds(organiser, time) >= Timing.MEMBER_GONE)
                || quorum.hasGoneForGood(organiser)) {
            presence.lately(time)
                    .filter(heard -> heard.entry().name().isEmpty())
                    .findFirst()
                    .ifPresent(heard -> organiser = heard.voice());
        }
        boolean changed =
                !known().equals(official.tournament()) || !book.tentative().equals(official.tentative());
        changedAt = changed ? time : changedAt;
        double gap = time - changedAt < REPEATED_SECONDS ? REPEAT_SECONDS : BEAT_SECONDS;
        if (changed || time - saidAt >= gap) {
            int revision = changed ? next(official.revision()) : official.revision();
            official = report(
                    channel.voice(),
                    official.epoch(),
                    revision,
                    presence.followers(known(), time),
                    0,
                    !hearsMost && !agreed().isOver(),
                    time);
            keys.follow(channel.voice(), known());
            channel.say(keys.toReport(), time);
            channel.say(official, time);
            saidAt = time;
        }
        return saidAt + gap;
    }

    private TournamentReport report(
            Id steward, int epoch, int revision, int followers, int silentMs, boolean waits, double time) {
        return new TournamentReport(
                known(),
                steward,
                epoch,
                revision,
                followers,
                silentMs,
                organiser,
                book.tentative(),
                waits,
                book.unfinished(),
                steward.equals(channel.voice()) ? attendance.absences(time) : List.of());
    }

    private double follow(double time) {
        boolean hasNews = book.isAheadOf(official);
        if (known().mark() == official.tournament().mark() || !quorum.hearsAll(agreed(), time)) {
            untiedAt = time;
        } else if (time - untiedAt >= TIED_SECONDS) {
            book.giveWayTo(official.tournament());
        }

        if ((hasNews || election.needsWitnesses(time) || isAsked) && time - saidAt >= WITNESS_GAP_SECONDS) {
            int silentMs = (int) Math.min(TournamentReport.MAX_SILENT_MS, 1000 * (time - heardAt));
            channel.say(
                    report(
                            official.steward(),
                            official.epoch(),
                            official.revision(),
                            0,
                            silentMs,
                            official.waits(),
                            time),
                    time);
            if (stewardsWord != null && (isAsked || election.needsWitnesses(time))) {
                channel.relay(stewardsWord, time);
            }
            saidAt = time;
            isAsked = false;
        }
        return Double.POSITIVE_INFINITY;
    }

    private boolean isMyTurn(double time) {
        return election.doubts(Timing.ASK_TERRAIN, time)
                && keys.mayInherit(locals)
                && election.isMyTurn(presence.silencesOfSeniors(known(), official.steward(), time), time);
    }

    /** A count from the network may be as large as the wire allows. */
    private static int next(int count) {
        return count % (1 << 30) + 1;
    }
}
