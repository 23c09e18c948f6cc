package squash.net.protocol.tournament;

import java.util.Comparator;
import java.util.List;
import squash.net.protocol.Timing;
import squash.net.protocol.election.Election;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Message;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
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

    /** A steward repeats a change for this long before it tells its own user, so that no result dies with it. */
    private static final double SETTLE_SECONDS = 0.3;

    private static final double REPEAT_SECONDS = 0.07;

    /** Rivals are compared only after this long, by when one that has slept knows who still follows it. */
    private static final double RIVALRY_SECONDS = Timing.MEMBER_GONE + BEAT_SECONDS;

    /** The first stays. Walkovers do not count, since whoever is cut off can give any number of them. */
    private static final Comparator<TournamentReport> RANK = Comparator.<TournamentReport, Boolean>comparing(
                    report -> !report.tournament().started())
            .thenComparingInt(report -> -report.followers())
            .thenComparingLong(report -> -report.tournament().results().values().stream()
                    .filter(score -> !score.walkover())
                    .count())
            .thenComparingInt(TournamentReport::epoch)
            .thenComparing(TournamentReport::steward);

    private final TournamentChannel channel;
    private final Presence presence;
    private final String name;
    private final Election<TournamentReport> election = new Election<>(PACE, RANK, this::silentSeconds);

    /** The steward's latest word. */
    private TournamentReport official;

    /** That, with the results that the steward has yet to take in. */
    private Tournament known;

    private Tournament settled;
    private Id successor = Id.NOBODY;
    private double heardAt;

    private double changedAt;
    private double saidAt = Double.NEGATIVE_INFINITY;
    private double rivalSince;
    private double rivalAt = Double.NEGATIVE_INFINITY;
    private boolean isAsked;

    /** {@code name} is this process's entrant, or empty for an organiser. */
    TournamentReplica(TournamentChannel channel, Presence presence, String name, TournamentReport first, double time) {
        this.channel = channel;
        this.presence = presence;
        this.name = name;
        official = first;
        known = first.tournament();
        settled = known;
        heardAt = time;
    }

    TournamentReport official() {
        return official;
    }

    Tournament known() {
        return known;
    }

    /** What may be told to the user. */
    Tournament settled() {
        return settled;
    }

    boolean isSteward() {
        return official.steward().equals(channel.voice());
    }

    double silentSeconds(double time) {
        return isSteward() ? 0 : time - heardAt;
    }

    void add(Fixture fixture, Score score) {
        if (Draw.of(known).isDue(fixture)) {
            known = known.with(fixture, score);
        }
    }

    /** Whether most entrants have followed this process since then, which no other steward can then say. */
    boolean leadsMostSince(double since, double time) {
        List<Entrant> all = presence.expected(known, time);
        long following = all.stream()
                .filter(entrant -> presence.follows(entrant, channel.voice(), since))
                .count();
        return all.isEmpty()
                || 2 * following > all.size()
                || (2 * following == all.size() && presence.follows(all.get(0), channel.voice(), since));
    }

    void hear(Id sender, Message message, double time) {
        if (message instanceof TournamentReport report) {
            if (report.steward().equals(sender)) {
                hearASteward(report, time);
            } else {
                hearAWitness(report, time);
            }
        } else if (message instanceof Entry entry && isSteward()) {
            known = Steward.admit(known, sender, entry, presence, time);
        } else if (message instanceof Entry entry && sender.equals(official.steward())) {
            successor = entry.steward();
        }
    }

    /** Does what is due, and says when to be called again. */
    double act(double time) {
        if (!isSteward() && isMyTurn(time)) {
            official = new TournamentReport(
                    known, channel.voice(), next(official.epoch()), next(official.revision()), 0, 0);
            changedAt = time;
            saidAt = Double.NEGATIVE_INFINITY;
        }
        return isSteward() ? keep(time) : follow(time);
    }

    private void hearASteward(TournamentReport report, double time) {
        if (isSteward()) {
            rivalSince = time - rivalAt > RIVALRY_SECONDS ? time : rivalSince;
            rivalAt = time;
            known = known.withPlayedOf(report.tournament());
            if (time - rivalSince < RIVALRY_SECONDS || !election.givesWay(official, report)) {
                return;
            }
        } else if (!election.acceptsAnHeir(time)
                && !report.continues(official)
                && !(report.steward().equals(successor) && !successor.equals(official.steward()))) {
            return;
        }
        heardAt = time;
        election.followed();
        goBy(report);
    }

    private void hearAWitness(TournamentReport report, double time) {
        double silent = report.silentMs() / 1000.0;
        if (!isSteward() && report.steward().equals(official.steward())) {
            election.vouched(time - silent);
            isAsked |= silent >= PACE * Timing.ASK_WITNESSES && time - heardAt < silent - BEAT_SECONDS;
            if (report.revision() > official.revision()) {
                goBy(report);
            }
        }
        known = known.withPlayedOf(report.tournament());
    }

    /** A match that was played counts under any steward, unless that one has decided it otherwise. */
    private void goBy(TournamentReport report) {
        official = report;
        successor = Id.NOBODY;
        known = report.tournament().withPlayedOf(known);
        settled = report.tournament();
    }

    private double keep(double time) {
        known = Steward.review(known, presence, time);
        int followers = (int) presence.expected(known, time).stream()
                .filter(entrant -> presence.follows(entrant, channel.voice(), time - Timing.MEMBER_GONE))
                .count();
        boolean changed = !known.equals(official.tournament());
        changedAt = changed ? time : changedAt;
        double gap = time - changedAt < SETTLE_SECONDS ? REPEAT_SECONDS : BEAT_SECONDS;
        if (changed || time - saidAt >= gap) {
            int revision = changed ? next(official.revision()) : official.revision();
            official = new TournamentReport(known, channel.voice(), official.epoch(), revision, followers, 0);
            channel.say(official, time);
            saidAt = time;
        }
        settled = time - changedAt >= SETTLE_SECONDS ? known : settled;
        return saidAt + gap;
    }

    private double follow(double time) {
        boolean hasNews =
                known.results().size() > official.tournament().results().size();

        if ((hasNews || election.needsWitnesses(time) || isAsked) && time - saidAt >= WITNESS_GAP_SECONDS) {
            int silentMs = (int) Math.min(TournamentReport.MAX_SILENT_MS, 1000 * (time - heardAt));
            channel.say(
                    new TournamentReport(known, official.steward(), official.epoch(), official.revision(), 0, silentMs),
                    time);
            saidAt = time;
            isAsked = false;
        }
        return Double.POSITIVE_INFINITY;
    }

    /** The heirs are the entrants in the order of entering, and then an organiser. */
    private boolean isMyTurn(double time) {
        return election.doubts(Timing.ASK_TERRAIN, time)
                && (name.isEmpty() || known.entrant(name).isPresent())
                && election.isMyTurn(
                        presence.expected(known, time).stream()
                                .map(Entrant::voice)
                                .takeWhile(voice -> !voice.equals(channel.voice()))
                                .filter(voice -> !voice.equals(official.steward()))
                                .mapToDouble(voice -> presence.silentSeconds(voice, time)),
                        time);
    }

    /** A count from the network may be as large as the wire allows. */
    private static int next(int count) {
        return count % (1 << 30) + 1;
    }
}
