package squash.net.protocol.tournament;

import java.util.List;
import squash.net.protocol.Timing;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Tournament;

/**
 * One process's copy of the record. It follows the steward, passes on results that the steward lacks, and keeps the
 * record itself when its turn comes.
 */
final class TournamentReplica {
    private static final double WITNESS_GAP_SECONDS = 0.25;
    /** A steward repeats a change for this long. */
    private static final double REPEATED_SECONDS = 0.3;

    private static final double REPEAT_SECONDS = 0.07;
    /** By now a majority that held one result would have found that out, so the votes are tied. */
    private static final double TIED_SECONDS = 2 * Timing.MEMBER_GONE;

    private final TournamentChannel channel;
    private final ResultBook book;
    private final Presence presence;
    private final TournamentKeys keys;
    private final LocalEntrants locals;
    private final Quorum quorum;
    private final Attendance attendance;
    private final Hearsay hearsay;
    private final Succession succession;
    private final Steward steward;

    private boolean isBack;
    private boolean isAsked;
    private double untiedAt;
    private double changedAt;
    private double saidAt = Double.NEGATIVE_INFINITY;

    TournamentReplica(
            TournamentChannel channel,
            ResultBook book,
            Presence presence,
            TournamentKeys keys,
            LocalEntrants locals,
            double time) {
        this.channel = channel;
        this.book = book;
        this.presence = presence;
        this.keys = keys;
        this.locals = locals;
        quorum = new Quorum(presence, book.official().organiser());
        attendance = new Attendance(channel.tournament(), presence, book);
        hearsay = new Hearsay(book, keys, presence, quorum);
        succession = new Succession(channel.voice(), book, presence, time);
        steward = new Steward(channel.voice(), book, presence, attendance, quorum, time);
        isBack = book.known().started();
    }

    ResultBook book() {
        return book;
    }

    Attendance attendance() {
        return attendance;
    }

    /** What this process says of itself, or of a house bot, with its vote. */
    Entry entry(String player, RosterPlayer.Kind kind, Entry.Stage stage, Id court, MatchSoFar match) {
        return new Entry(
                player,
                kind,
                book.official().steward(),
                stage,
                court,
                match.games(),
                match.firstPoints(),
                match.secondPoints(),
                book.known().mark(),
                isBack,
                false,
                null,
                book.digest());
    }

    boolean isSteward() {
        return succession.isSteward();
    }

    double silentSeconds(double time) {
        return succession.silentSeconds(time);
    }

    boolean leadsMostSince(double since, double time) {
        return isSteward() && steward.leadsMostSince(since, time);
    }

    /** Takes a report from another process. A member reports when it misses the steward, or has a result for it. */
    void hear(Arrival arrival, TournamentReport report, double time) {
        if (arrival.isRelayed()) {
            hearAWitness(arrival, report, time);
            return;
        }
        book.merge(hearsay.believed(arrival, report, time));
        if (!report.steward().equals(arrival.sender())) {
            isAsked |= succession.canVouchTo(report, time);
        } else if (keys.mayKeepTheRecord(arrival.signer())
                && mayGoBy(arrival, report, time)
                && succession.follows(
                        arrival, report, isSteward() && hearsay.overrules(report.tournament(), time), time)) {
            keys.vouch(arrival.sender(), arrival.signer());
            goBy(report, arrival.signer(), time);
        }
    }

    /** An entry that goes by another steward may be an old one, sent again. */
    void hear(Id sender, Fingerprint key, Entry entry, double time) {
        Tournament before = book.known();
        if (keys.mayEnter(sender, key, entry)) {
            book.note(entry.court(), entry.soFar(), fixture -> keys.plays(fixture, key));
        }
        if (isSteward() && entry.steward().equals(channel.voice())) {
            book.hold(steward.admit(sender, entry, voice -> keys.isOf(voice, key), time));
            if (!book.known().equals(before)) {
                keys.vouch(sender, key);
            }
        }
        hearsay.hear(sender, key, entry, time);
        succession.hear(sender, entry);
    }

    /** Does what is due, and says when to be called again. */
    double act(double time) {
        int mark = book.known().mark();
        quorum.held(mark);
        attendance.follow(time);
        if (!book.known().equals(book.agreed())
                && quorum.says(entry -> entry.mark() == mark, book.agreed(), time - Timing.MEMBER_GONE)) {
            book.agreeToAll();
        }
        if (succession.isMyTurn(time) && keys.mayInherit(locals)) {
            keys.vouch(channel.voice(), keys.own());
            book.publish(report(channel.voice(), true, true, time));
            changedAt = time;
            saidAt = Double.NEGATIVE_INFINITY;
        }
        double next = isSteward() ? keep(time) : follow(time);
        isBack &= book.official().waits() || book.official().tournament().mark() != mark || !isInTouch(time);
        return next;
    }

    /** One whose record cannot be believed is as good as silent, and so is replaced. */
    private boolean mayGoBy(Arrival arrival, TournamentReport report, double time) {
        return book.canGoBy(report) && hearsay.mayGoBy(report, arrival.signer(), time);
    }

    private void hearAWitness(Arrival arrival, TournamentReport report, double time) {
        TournamentReport official = book.official();
        if (!isSteward()
                && report.steward().equals(official.steward())
                && keys.isOf(report.steward(), arrival.signer())) {
            boolean isNews = report.revision() > official.revision() && mayGoBy(arrival, report, time);
            succession.vouched(arrival, isNews, time);
            if (isNews) {
                goBy(report, arrival.signer(), time);
            }
        }
    }

    private void goBy(TournamentReport report, Fingerprint key, double time) {
        quorum.goBy(report);
        book.goBy(hearsay.confirmed(report, key, time));
    }

    /** Whether the steward's word is recent, and from when it heard this process. */
    private boolean isInTouch(double time) {
        return silentSeconds(time) < Succession.BEAT_SECONDS
                && !locals.namesIn(book.known(), channel.voice()).isEmpty();
    }

    private double keep(double time) {
        boolean hearsMost = quorum.hearsMost(book.known(), time);
        steward.keep(hearsMost, time);
        boolean changed = !book.known().equals(book.official().tournament())
                || !book.tentative().equals(book.official().tentative());
        changedAt = changed ? time : changedAt;
        double gap = time - changedAt < REPEATED_SECONDS ? REPEAT_SECONDS : Succession.BEAT_SECONDS;
        if (changed || time - saidAt >= gap) {
            book.publish(report(
                    channel.voice(), changed, !hearsMost && !book.agreed().isOver(), time));
            channel.say(keys.toReport(), time);
            channel.say(book.official(), time);
            saidAt = time;
        }
        return saidAt + gap;
    }

    private double follow(double time) {
        TournamentReport official = book.official();
        boolean hasNews = book.isAhead();
        if (book.known().mark() == official.tournament().mark() || !quorum.hearsAll(book.agreed(), time)) {
            untiedAt = time;
        } else if (time - untiedAt >= TIED_SECONDS) {
            book.giveWay();
        }
        boolean bearsWitness = isAsked || succession.needsWitnesses(time);
        if ((hasNews || bearsWitness) && time - saidAt >= WITNESS_GAP_SECONDS) {
            channel.say(report(official.steward(), false, official.waits(), time), time);
            succession.stewardsWord().filter(word -> bearsWitness).ifPresent(word -> channel.relay(word, time));
            saidAt = time;
            isAsked = false;
        }
        return Double.POSITIVE_INFINITY;
    }

    /** This copy, under that steward. */
    private TournamentReport report(Id keeper, boolean isRevised, boolean waits, double time) {
        TournamentReport official = book.official();
        boolean isOwn = keeper.equals(channel.voice());
        return new TournamentReport(
                book.known(),
                keeper,
                keeper.equals(official.steward()) ? official.epoch() : next(official.epoch()),
                isRevised ? next(official.revision()) : official.revision(),
                isOwn ? presence.followers(book.known(), time) : 0,
                isOwn ? 0 : (int) Math.min(TournamentReport.MAX_SILENT_MS, 1000 * silentSeconds(time)),
                quorum.organiser(),
                book.tentative(),
                waits,
                book.unfinished(),
                isOwn ? attendance.absences(time) : List.of());
    }

    /** A count from the network may be as large as the wire allows. */
    private static int next(int count) {
        return count % (1 << 30) + 1;
    }
}
