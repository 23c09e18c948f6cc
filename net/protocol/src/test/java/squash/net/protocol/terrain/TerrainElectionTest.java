package squash.net.protocol.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.net.protocol.node.ScriptedCourt.ANN;
import static squash.net.protocol.node.ScriptedCourt.BALL;
import static squash.net.protocol.node.ScriptedCourt.BOB;
import static squash.net.protocol.node.ScriptedCourt.CAT;
import static squash.net.protocol.node.ScriptedCourt.COURT;
import static squash.net.protocol.node.ScriptedCourt.MATCH;
import static squash.net.protocol.node.ScriptedCourt.START;
import static squash.net.protocol.node.ScriptedCourt.TERRAIN;
import static squash.net.protocol.node.ScriptedCourt.addressOf;
import static squash.net.protocol.node.ScriptedCourt.away;
import static squash.net.protocol.node.ScriptedCourt.guest;
import static squash.net.protocol.node.ScriptedCourt.house;
import static squash.net.protocol.node.ScriptedCourt.person;
import static squash.net.protocol.terrain.ScriptedSuccession.HEIR;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Timing;
import squash.net.protocol.node.ScriptedCourt;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.Id;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** What one process does when its terrain goes. Times are seconds since the terrain was last heard. */
final class TerrainElectionTest {
    private static final Id OTHER_COURT = new Id(201);
    private static final Ask SIGN_OF_LIFE = new Ask(Ask.Purpose.PUBLISH, List.of());

    /** A process sees that something is due only when it next wakes to ask. */
    private static final double ONE_WATCHERS_ASK = 0.2;

    private final ScriptedCourt court = new ScriptedCourt();
    private final ScriptedSuccession me = new ScriptedSuccession(court);

    @Test
    void aTerrainThatBeatsIsNeverAskedFor() {
        me.join(ANN, person(ANN));

        for (int beat = 1; beat <= 30; beat++) {
            me.hear(beat * Timing.TERRAIN_BEAT, TERRAIN, beat());
        }

        assertThat(court.said()).isEmpty();
        me.assertStays();
    }

    @Test
    void theLongestServingPlayerAsksThenCallsWitnessesThenTakesOver() {
        me.join(ANN, guest(BALL, Part.BALL), person(ANN), person(BOB));

        me.runUntil(10);

        assertThat(me.asksAt(Ask.Purpose.PUBLISH)).containsExactly(0.5, 0.55, 0.6, 0.65);
        assertThat(me.asksAt(Ask.Purpose.WITNESS)).startsWith(0.7, 0.75).endsWith(1.15);
        assertThat(me.lastAsk().who()).containsExactly(TERRAIN);
        assertThat(court.unicastTo()).hasSameSizeAs(court.said()).containsOnly(addressOf(TERRAIN));
        assertThat(me.inheritedAt()).isEqualTo(Timing.TAKE_OVER);
    }

    @Test
    void otherTrafficDoesNotHurryTheAsks() {
        me.join(ANN, person(ANN), person(BOB));

        me.hear(0.51, BOB, SIGN_OF_LIFE);
        me.hear(0.52, BOB, SIGN_OF_LIFE);
        me.runUntil(0.56);

        assertThat(me.asksAt(Ask.Purpose.PUBLISH)).containsExactly(0.5, 0.55);
    }

    @Test
    void anAnswerAtTheLastMomentStartsTheWaitAfresh() {
        me.join(ANN, person(ANN));

        me.hear(1.19, TERRAIN, beat());
        me.runUntil(10);

        assertThat(me.inheritedAt()).isEqualTo(2.39);
    }

    @Test
    void nobodyTakesOverWhileAWitnessStillHearsTheTerrain() {
        me.join(ANN, person(ANN), person(BOB));

        for (int second = 1; second <= 8; second++) {
            me.hear(second, BOB, testimony(100));
        }
        me.hear(8.5, BOB, testimony(2000));
        me.runUntil(20);

        assertThat(me.inheritedAt()).isEqualTo(9.1);
    }

    @Test
    void aWitnessWhoseClockIsAheadVouchesOnlyUpToNow() {
        me.join(ANN, person(ANN), person(BOB));

        me.hear(1, court.arrival(BOB, testimony(0), START.plus(60)));
        me.runUntil(10);

        assertThat(me.inheritedAt()).isEqualTo(2.2);
    }

    @Test
    void aSeniorWhoIsSilentTooIsAskedForAndPassedOverWithNoDelay() {
        me.join(BOB, person(ANN), person(BOB), person(CAT));

        me.runUntil(10);

        assertThat(me.lastAsk().who()).containsExactly(TERRAIN, ANN);
        assertThat(me.inheritedAt()).isEqualTo(Timing.TAKE_OVER);
    }

    @Test
    void aSeniorWhoHasAnsweredIsWaitedFor() {
        me.join(CAT, person(ANN), person(BOB), person(CAT));

        me.hear(1, BOB, SIGN_OF_LIFE);
        me.runUntil(10);

        assertThat(me.inheritedAt()).isEqualTo(1 + Timing.PASS_OVER);
    }

    @Test
    void aSeniorWhoAnswersAndNeverTakesOverIsPassedOverInTheEnd() {
        me.join(BOB, person(ANN), person(BOB));

        for (int answer = 1; answer <= 20; answer++) {
            me.hear(answer * 0.25, ANN, SIGN_OF_LIFE);
        }

        assertThat(me.inheritedAt()).isEqualTo(Timing.LAST_RESORT);
    }

    @Test
    void thoseWhoWentWithTheTerrainOrBeforeItAreNoHeirs() {
        Member host = person(ANN).spokenForBy(ANN, Member.Standing.GUEST, null);
        me.join(CAT, host, house(new Id(4), Part.BOT), away(person(BOB)), person(CAT));

        me.runUntil(10);

        assertThat(me.lastAsk().who()).containsExactly(TERRAIN);
        assertThat(me.inheritedAt()).isEqualTo(Timing.TAKE_OVER);
    }

    @Test
    void afterAFarewellTheHeirWaitsOnlyForWitnessesHoweverOftenItIsSaid() {
        me.join(ANN, person(ANN));

        me.hear(0.1, TERRAIN, new Leave(Id.NOBODY));
        me.hear(0.18, TERRAIN, new Leave(Id.NOBODY));
        me.runUntil(10);

        assertThat(me.asksAt(Ask.Purpose.WITNESS)).containsExactly(0.1, 0.15);
        assertThat(me.inheritedAt()).isEqualTo(0.2);
    }

    @Test
    void afterAFarewellASeniorIsStillAskedForInFull() {
        me.join(BOB, person(ANN), person(BOB));

        // A doubt that has been laid to rest does not count as asking.
        me.hear(0.6, TERRAIN, beat());
        me.hear(1, TERRAIN, new Leave(Id.NOBODY));
        me.runUntil(10);

        assertThat(me.inheritedAt()).isEqualTo(1 + Timing.PASS_OVER);
    }

    @Test
    void askingThatWentBeforeAFarewellCounts() {
        me.join(BOB, person(ANN), person(BOB));

        me.hear(1, TERRAIN, new Leave(Id.NOBODY));
        me.runUntil(10);

        assertThat(me.inheritedAt()).isEqualTo(1.15);
    }

    @Test
    void aMembersFarewellIsNotTheTerrains() {
        me.join(ANN, person(ANN), person(BOB));

        me.hear(0.1, BOB, new Leave(OTHER_COURT));
        me.runUntil(10);

        assertThat(me.inheritedAt()).isEqualTo(Timing.TAKE_OVER);
    }

    @Test
    void aCourtThatYieldsSendsItsPeopleOn() {
        me.join(ANN, person(ANN));

        me.hear(0.1, TERRAIN, new Leave(OTHER_COURT));

        assertThat(me.departure()).isEqualTo(new Departure.Ended(OTHER_COURT));
    }

    @Test
    void anHeirIsFollowedOnlyOnceTheTerrainHasBeenSilentForAWhile() {
        me.join(BOB, person(ANN), person(BOB));

        me.hear(Timing.FOLLOW_HEIR, HEIR, underHeir(1, Board.EMPTY));
        me.assertStays();
        Arrival later = me.hear(Timing.FOLLOW_HEIR + 0.01, HEIR, underHeir(1, Board.EMPTY));

        assertThat(me.followed()).containsExactly(later);
    }

    @Test
    void afterAFarewellAnHeirIsFollowedAtOnceAndThenTrusted() {
        me.join(BOB, person(ANN), person(BOB));

        me.hear(0.1, TERRAIN, new Leave(Id.NOBODY));
        Arrival fromHeir = me.hear(0.2, HEIR, underHeir(1, Board.EMPTY));
        me.runUntil(10);

        assertThat(me.followed()).containsExactly(fromHeir);
        assertThat(me.inheritedAt()).isEqualTo(0.2 + Timing.TAKE_OVER);
    }

    @Test
    void onlyATerrainItselfCanClaimTheCourt() {
        me.join(BOB, person(ANN), person(BOB));

        me.hear(1, ANN, underHeir(1, Board.EMPTY));

        me.assertStays();
    }

    @Test
    void anHeirWhoKnowsTheLastCallIsFollowed() {
        me.join(BOB, false, boardWithCalls(1, 2), person(ANN), person(BOB));

        Arrival fromHeir = me.hear(1, HEIR, underHeir(1, boardWithCalls(2, 3)));

        assertThat(me.followed()).containsExactly(fromHeir);
    }

    @Test
    void anHeirWhoMissedTheLastCallIsJoinedAfresh() {
        me.join(BOB, false, boardWithCalls(1, 2), person(ANN), person(BOB));

        me.assertRejoins(me.hear(1, HEIR, underHeir(1, boardWithCalls(1))));
    }

    @Test
    void aTerrainOfTheSameEpochIsARivalAndIsJoinedAfresh() {
        me.join(BOB, person(ANN), person(BOB));

        me.assertRejoins(me.hear(1, HEIR, underHeir(0, Board.EMPTY)));
    }

    @Test
    void oneWhoNeverHeardTheCourtJoinsItsHeirAfresh() {
        me.watch(BOB, false);

        me.assertRejoins(me.hear(1, HEIR, underHeir(1, Board.EMPTY)));
    }

    @Test
    void whenTheTerrainResignsItsRivalIsJoinedAfreshAtOnce() {
        me.join(ANN, person(ANN));

        me.hear(0.1, TERRAIN, new Leave(COURT));

        me.assertRejoins(me.hear(0.2, HEIR, underHeir(1, Board.EMPTY)));
    }

    @Test
    void aTerrainThatResignsToARivalWhoIsNeverHeardIsMerelySilent() {
        me.join(BOB, person(ANN), person(BOB));

        me.hear(0.5, TERRAIN, new Leave(COURT));
        me.runUntil(10);

        assertThat(me.inheritedAt()).isEqualTo(0.5 + Timing.TAKE_OVER);
    }

    @Test
    void aWatcherAsksLateAndSeldomAndNeverTakesOver() {
        me.join(CAT, person(ANN));

        me.runUntil(10);

        assertThat(me.asksAt(Ask.Purpose.PUBLISH)).startsWith(2.5, 2.7, 2.9);
        assertThat(me.asksAt(Ask.Purpose.WITNESS)).isEmpty();
        me.assertEndsAt(Timing.GIVE_UP, ONE_WATCHERS_ASK);
    }

    @Test
    void aWatcherOfAnEmptyCourtWaitsJustAsLong() {
        me.join(CAT);

        me.runUntil(10);

        me.assertEndsAt(Timing.GIVE_UP, ONE_WATCHERS_ASK);
    }

    @Test
    void aBallWaitsForAnHeirAndThenGivesUp() {
        me.join(BALL, guest(BALL, Part.BALL), person(ANN));

        me.runUntil(10);

        me.assertEndsAt(Timing.GIVE_UP, 0);
    }

    @Test
    void withNoPlayerLeftTheCourtEndsSooner() {
        me.join(BALL, guest(BALL, Part.BALL), away(person(ANN)));

        me.runUntil(10);

        me.assertEndsAt(Timing.LAST_RESORT, 0);
    }

    @Test
    void withNoPlayerLeftAFarewellEndsTheCourtAtOnce() {
        me.join(BALL, guest(BALL, Part.BALL));

        me.hear(0.1, TERRAIN, new Leave(Id.NOBODY));

        me.assertEndsAt(0.1, 0);
    }

    @Test
    void aPlayerWhoseSeatIsKeptTakesOverRatherThanSeeTheCourtEnd() {
        me.join(ANN, away(person(ANN)));

        me.runUntil(10);

        assertThat(me.inheritedAt()).isBetween(Timing.GIVE_UP, Timing.GIVE_UP + ONE_WATCHERS_ASK);
    }

    @Test
    void aHostThatGaveWayTakesItsCourtBack() {
        me.join(CAT, true, Board.EMPTY);

        me.hear(0.1, TERRAIN, new Leave(Id.NOBODY));

        assertThat(me.inheritedAt()).isEqualTo(0.1);
    }

    @Test
    void aHostCannotTakeBackACourtThatItNeverHeard() {
        me.watch(CAT, true);

        me.runUntil(10);

        me.assertEndsAt(Timing.GIVE_UP, ONE_WATCHERS_ASK);
    }

    @Test
    void theProcessThatRunsTheTerrainHasNothingToWatch() {
        me.join(ANN, person(ANN));
        court.replica().followTerrain(TERRAIN, ScriptedCourt.keyOf(TERRAIN), null, START);

        me.hear(10, HEIR, underHeir(1, Board.EMPTY));

        assertThat(court.said()).isEmpty();
        me.assertStays();
    }

    private CourtReport testimony(int silentMs) {
        return new CourtReport(court.replica().state(), new CourtReport.Witness(silentMs));
    }

    private CourtReport beat() {
        return new CourtReport(court.replica().state(), new CourtReport.Routine());
    }

    private CourtReport underHeir(int epoch, Board board) {
        var state = new CourtState(MATCH, HEIR, epoch, 2, 0, court.replica().roster(), board);
        return new CourtReport(state, new CourtReport.Routine());
    }

    private static Board boardWithCalls(int... numbers) {
        var let = new Verdict(START, Why.LET, null, null);
        var calls = IntStream.of(numbers).mapToObj(number -> new Call(number, BALL, number, let, List.of(), Set.of()));
        return Board.EMPTY.with(calls.toList(), null);
    }
}
