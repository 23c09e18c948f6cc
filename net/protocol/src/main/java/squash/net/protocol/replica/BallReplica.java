package squash.net.protocol.replica;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.Header;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.flight.Stroke;
import squash.sim.judge.Claimant;
import squash.sim.judge.History;
import squash.sim.judge.Judge;
import squash.sim.judge.MeetingUmpire;
import squash.sim.judge.Refusal;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.FinalRally;
import squash.sim.rules.Opening;
import squash.sim.rules.Rules;

/** What is known of one ball: its newest report, and the history of the last rally that the terrain opened for it. */
public final class BallReplica {
    private static final Comparator<BallReport> FURTHER = Comparator.comparing(
            report -> report.chapters().isEmpty()
                    ? null
                    : report.chapters().get(report.chapters().size() - 1),
            Comparator.nullsFirst(
                    Comparator.comparingInt(RallyHistory::index).thenComparing(RallyHistory::finalUntil)));

    /** Its present voice, and those from which it was last adopted. */
    private static final int VOICES_KEPT = 4;

    private final Set<Id> voices = Collections.newSetFromMap(new LruMap<>(VOICES_KEPT));
    private final Rules rules;
    private final BiConsumer<Strike, Refusal> refused;
    private @Nullable BallReport latest;
    private @Nullable Arrival latestAsItCame;
    private Id latestVoice = Id.NOBODY;
    private int latestSequence;
    private @Nullable Judge judge;
    private @Nullable RallyHistory reported;

    BallReplica(Rules rules, BiConsumer<Strike, Refusal> refused) {
        this.refused = refused;
        this.rules = rules;
    }

    public @Nullable BallReport latest() {
        return latest;
    }

    /** For a witness to pass on. */
    public Optional<Arrival> latestAsItCame() {
        return Optional.ofNullable(latestAsItCame);
    }

    void voicedBy(Id voice) {
        voices.add(voice);
    }

    boolean hasHadVoice(Predicate<Id> such) {
        return voices.stream().anyMatch(such);
    }

    public @Nullable History history() {
        return judge;
    }

    /** What the ball has declared final about that rally, once it has said anything. */
    Optional<FinalRally> finalRally() {
        return judge == null || reported == null
                ? Optional.empty()
                : Optional.of(new FinalRally(judge.settled(), judge.finalUntil(), Set.copyOf(reported.excused())));
    }

    /** The ball's last word on that rally, for the umpire of meetings. Until it speaks, it has sealed nothing. */
    public Optional<MeetingUmpire.Word> word() {
        if (judge == null) {
            return Optional.empty();
        }
        List<Stroke> strokes = reported == null ? List.of() : reported.strokes();
        boolean isItsLatest = reported != null
                && latest != null
                && latest.chapters().stream().reduce((old, next) -> next).equals(Optional.of(reported));
        return Optional.of(new MeetingUmpire.Word(
                judge,
                strokes,
                judge.finalUntil().orLater(latest != null && isItsLatest ? latest.sealedUntil() : CourtTime.ZERO)));
    }

    @Nullable
    Judge judge() {
        return judge;
    }

    void open(Opening opening, Board board) {
        if (judge == null || !judge.opening().equals(opening)) {
            judge = new Judge(rules, opening, refused);
            reported = null;
            catchUp(board);
        }
    }

    /**
     * A witness's word counts only if it goes further. Once the ball's voice has spoken, that is only for the last word
     * of a ball that has quit in mid-rally.
     */
    void follow(Arrival arrival, BallReport report, Id voice, Board board) {
        Header header = arrival.header();
        boolean spoken = latestVoice.equals(voice);
        if (header.sender().equals(voice)) {
            if (spoken && header.sequence() - latestSequence < 0) {
                return;
            }
            latestVoice = voice;
            latestSequence = header.sequence();
        } else if ((spoken && !(voice.equals(report.ball()) && endsWithTheOpenRally(report, board)))
                || (latest != null && FURTHER.compare(report, latest) <= 0)) {
            return;
        }
        latest = report;
        latestAsItCame = arrival;
        catchUp(board);
    }

    void weigh(Strike strike, Claimant player, CourtTime reportedAt, Board board, CourtTime now) {
        if (judge != null) {
            judge.weigh(strike, player, reportedAt, board, now);
        }
    }

    private static boolean endsWithTheOpenRally(BallReport report, Board board) {
        return report.chapters().stream()
                .reduce((old, next) -> next)
                .map(RallyHistory::opening)
                .filter(opening -> board.openingOf(report.ball()).equals(Optional.of(opening)))
                .isPresent();
    }

    private void catchUp(Board board) {
        if (latest != null && judge != null) {
            for (RallyHistory told : latest.chapters()) {
                if (told.opening().equals(judge.opening())) {
                    reported = told;
                    judge.follow(told.strokes(), told.finalUntil(), board);
                }
            }
        }
    }
}
