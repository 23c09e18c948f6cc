package squash.net.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class TimingTest {
    @Test
    void aSilentTerrainIsAskedForThenVouchedForThenReplaced() {
        assertRising(
                2 * Timing.TERRAIN_BEAT,
                Timing.COPIES_FROM_TERRAIN,
                Timing.ASK_TERRAIN,
                Timing.ASK_WITNESSES,
                Timing.FOLLOW_HEIR,
                Timing.TAKE_OVER,
                Timing.LAST_RESORT,
                Timing.GIVE_UP);
    }

    @Test
    void aTerrainIsKnockedAtOnlyWhenItsBeatIsLate() {
        assertRising(Timing.TERRAIN_BEAT, Timing.KNOCK, Timing.TAKE_OVER_CLOSED, Timing.TAKE_OVER);
    }

    @Test
    void aSeniorHeirHasTimeToAnswerAndDelaysNoTakeOver() {
        assertRising(Timing.PLAYER_BEAT, Timing.PASS_OVER, Timing.TAKE_OVER - Timing.ASK_TERRAIN);
    }

    @Test
    void aWatcherOfAnIdleCourtSendsNothingForALostAnnouncement() {
        assertRising(
                2 * Timing.ANNOUNCE_BEAT, Timing.COPIES_FROM_IDLE_TERRAIN, Timing.WATCHER_ASKS_TERRAIN, Timing.GIVE_UP);
    }

    @Test
    void aSilentMemberIsAskedForCopiesThenAskedForThenDropped() {
        assertRising(
                Math.max(Timing.PLAYER_BEAT, Timing.BALL_BEAT),
                Timing.COPIES_FROM_MEMBER,
                Timing.HEARD_LATELY,
                Timing.ASK_MEMBER,
                Timing.MEMBER_GONE,
                Timing.JOIN_UNHEARD);
    }

    @Test
    void aRunnerIsAskedForAndReplacedBeforeItsPlayerIsDropped() {
        assertRising(Timing.PLAYER_BEAT, Timing.ASK_RUNNER, Timing.RUNNER_GONE, Timing.MEMBER_GONE);
    }

    @Test
    void aKeyIsAwaitedThroughALostBeatAndItsMemberIsNotYetGone() {
        assertRising(2 * Timing.KEYS_BEAT, Timing.KEY_AWAITED, Timing.MEMBER_GONE);
    }

    @Test
    void aPlayerIsPredictedFromOneBeatToTheNext() {
        assertRising(Timing.PLAYER_BEAT, Timing.PREDICT_PLAYER, Timing.ASK_MEMBER);
    }

    @Test
    void copiesGoOnThroughSeveralLostRenewals() {
        assertRising(4 * Timing.COPIES_RENEWED, Timing.COPIES_LEASE);
    }

    @Test
    void aBallAsksOnlyWhoIsOverdueAndBeforeItGivesUp() {
        assertRising(
                Timing.ACKNOWLEDGE_STROKE,
                Timing.ASK_AFTER_STRIKE,
                Timing.PLAYER_BEAT,
                Timing.ASK_AFTER_IMPACT,
                Timing.FINAL_AT_LATEST);
    }

    @Test
    void onlyACrowdOfBallsWaitsLongerAndStillLessThanAPlayersBeat() {
        assertThat(Timing.patienceAmong(4)).isOne();
        assertRising(Timing.ASK_AFTER_STRIKE, Timing.ASK_AFTER_STRIKE * Timing.patienceAmong(16), Timing.PLAYER_BEAT);
    }

    @Test
    void nobodyWhoIsStillAMemberMissesAStroke() {
        assertRising(Timing.MEMBER_GONE, Timing.STROKES_REPEATED, Timing.EVENT_WAITS);
    }

    @Test
    void aStrikeOutlastsATerrainAndABall() {
        assertRising(Timing.LAST_RESORT + Timing.MEMBER_GONE + Timing.FINAL_AT_LATEST, Timing.STRIKE_REPEATED);
    }

    @Test
    void playHostsOnlyAfterAllItsFirstQueries() {
        assertRising((Timing.FIRST_QUERIES - 1) * Timing.FIRST_QUERIES_GAP, Timing.HOST_AFTER);
    }

    @Test
    void aCourtStaysListedThroughALostAnnouncement() {
        assertRising(2 * Timing.ANNOUNCE_BEAT, Timing.COURT_LISTED);
    }

    @Test
    void aTerrainThatSleptThroughATakeOverIsNotBelievedAndFindsOut() {
        assertRising(Timing.CLOCK_SLEPT, Timing.RIVAL_STALE, Timing.TAKE_OVER - Timing.TERRAIN_BEAT);
    }

    @Test
    void aReceiverIsExcusedOnlyAfterBeingAskedAndBeforeTheStrokeIsFinal() {
        assertRising(
                2 * Timing.ASK_AFTER_STRIKE, Timing.STROKE_UNKNOWN, Timing.STROKE_KNOWN_LATE, Timing.FINAL_AT_LATEST);
    }

    private static void assertRising(double... seconds) {
        assertThat(seconds).isSorted().doesNotHaveDuplicates();
    }
}
