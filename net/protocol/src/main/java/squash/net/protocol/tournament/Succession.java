package squash.net.protocol.tournament;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.protocol.terrain.Election;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.tournament.Tournament;

/** Which steward this process goes by. One is replaced by an {@link Election}, as a court's terrain is. */
final class Succession {
    private static final double PACE = Timing.TOURNAMENT_PACE;
    static final double BEAT_SECONDS = PACE * Timing.TERRAIN_BEAT;
    /** Rivals are compared only after this long, by when one that has slept knows who still follows it. */
    private static final double RIVALRY_SECONDS = Timing.MEMBER_GONE + BEAT_SECONDS;

    /** The first stays. */
    private static final Comparator<TournamentReport> RANK = Comparator.<TournamentReport, Boolean>comparing(
                    report -> !report.tournament().started())
            .thenComparing(report -> report.agreed().results().isEmpty())
            .thenComparingInt(report -> -report.followers())
            .thenComparingInt(TournamentReport::epoch)
            .thenComparing(TournamentReport::steward);

    private final Id voice;
    private final ResultBook book;
    private final Presence presence;
    private final Election<TournamentReport> election = new Election<>(PACE, RANK, this::silentSeconds);

    /** The steward's latest report as it came, and how far the steward's time is ahead of this process's. */
    private @Nullable Arrival stewardsWord;

    private double stewardsLead;
    private Id successor = Id.NOBODY;
    private double heardAt;
    private double rivalSince;
    private double rivalAt = Double.NEGATIVE_INFINITY;

    Succession(Id voice, ResultBook book, Presence presence, double time) {
        this.voice = voice;
        this.book = book;
        this.presence = presence;
        heardAt = time;
    }

    boolean isSteward() {
        return book.official().steward().equals(voice);
    }

    double silentSeconds(double time) {
        return isSteward() ? 0 : time - heardAt;
    }

    /** For a witness to pass on. */
    Optional<Arrival> stewardsWord() {
        return Optional.ofNullable(stewardsWord);
    }

    /**
     * Takes a report that a steward has sent itself, and says whether this process goes by that one from now on.
     *
     * @param overrules whether this process, as a rival, must give way whatever their ranks
     */
    boolean follows(Arrival arrival, TournamentReport report, boolean overrules, double time) {
        TournamentReport official = book.official();
        boolean follows = isSteward()
                ? givesWayTo(report, overrules, time)
                : election.acceptsAnHeir(time)
                        || report.continues(official)
                        || (report.steward().equals(successor) && !successor.equals(official.steward()));
        if (follows) {
            heardAt = time;
            election.followed();
            stewardsWord = arrival;
            stewardsLead = arrival.sentAt().seconds() - time;
            successor = Id.NOBODY;
        }
        return follows;
    }

    /** A witness has passed on the steward's report, which may be news that this process goes by. */
    void vouched(Arrival arrival, boolean isNews, double time) {
        if (stewardsWord != null) {
            election.vouched(Math.min(time, arrival.sentAt().seconds() - stewardsLead));
            stewardsWord = isNews ? arrival : stewardsWord;
        }
    }

    /** A steward that has given way names in its entry the one that it goes by. */
    void hear(Id sender, Entry entry) {
        if (!isSteward() && sender.equals(book.official().steward())) {
            successor = entry.steward();
        }
    }

    boolean needsWitnesses(double time) {
        return election.needsWitnesses(time);
    }

    /** Whether this member misses the steward, whom this process has heard since. */
    boolean canVouchTo(TournamentReport member, double time) {
        double silent = member.silentMs() / 1000.0;
        return !isSteward()
                && member.steward().equals(book.official().steward())
                && silent >= PACE * Timing.ASK_WITNESSES
                && time - heardAt < silent - BEAT_SECONDS;
    }

    boolean isMyTurn(double time) {
        return !isSteward()
                && election.doubts(Timing.ASK_TERRAIN, time)
                && election.isMyTurn(
                        presence.silencesOfSeniors(book.known(), book.official().steward(), time),
                        Timing.TAKE_OVER,
                        time);
    }

    /** A rival's figures are only its own word, which does not count against that of most entrants. */
    private boolean givesWayTo(TournamentReport rival, boolean overrules, double time) {
        rivalSince = time - rivalAt > RIVALRY_SECONDS ? time : rivalSince;
        rivalAt = time;
        Tournament known = book.known();
        boolean holds = known.started()
                && 2 * presence.followers(known, time)
                        > presence.expected(known, time).size();
        return time - rivalSince >= RIVALRY_SECONDS
                && (overrules || (!holds && election.givesWay(book.official(), rival)));
    }
}
