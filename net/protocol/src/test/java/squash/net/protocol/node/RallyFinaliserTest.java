package squash.net.protocol.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static squash.net.protocol.node.ScriptedCourt.ANN;
import static squash.net.protocol.node.ScriptedCourt.BALL;
import static squash.net.protocol.node.ScriptedCourt.BOB;
import static squash.net.protocol.node.ScriptedCourt.CAT;
import static squash.net.protocol.node.ScriptedCourt.MATCH;
import static squash.net.protocol.node.ScriptedCourt.START;
import static squash.net.protocol.node.ScriptedCourt.away;
import static squash.net.protocol.node.ScriptedCourt.guest;
import static squash.net.protocol.node.ScriptedCourt.person;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Counter;
import squash.net.protocol.Timing;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.bot.BotStyle;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Strike;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;

/** When the ball makes a contact final, whom it waits for, and whom it excuses. */
final class RallyFinaliserTest {
    private static final CourtConfig ARCADE =
            new CourtConfig("court", Setup.arcade(6, Size.REGULATION), 0, 0, 0, 5, BotStyle.ALL_ROUNDER, false, false);
    private static final Opening LAUNCH = new Opening(BALL, 1, START, new Start.Launch(0));
    private static final Opening SERVE =
            new Opening(BALL, 1, START, new Start.Serve(List.of(ANN), List.of(BOB), ServiceBox.RIGHT, true));
    private static final Hit ARCADE_HIT = Hit.ofRacket(new Vec3(0, 0, -1), 200.0 / Racket.REAL_CM);
    private final ScriptedCourt court = new ScriptedCourt();
    private RallyFinaliser finaliser;

    @Test
    void aStrikeShowsAtOnceAndIsFinalWhenEveryoneHasSpokenSince() {
        launchFor(person(ANN), person(BOB));
        report(BOB, 0.5);

        strike(ANN, 0.6);
        assertThat(line().stroke().by()).isEqualTo(ANN);
        assertThat(finaliser.settle(at(0.65))).containsExactly(entry(person(BOB), at(0.5)));
        assertThat(finaliser.history().finalUntil()).isEqualTo(at(0.5));
        report(BOB, 0.7);
        report(ANN, 0.7);

        assertThat(finaliser.settle(at(0.7))).isEmpty();
        assertThat(finaliser.toReport(at(0.7)))
                .isEqualTo(new RallyHistory(7, LAUNCH, List.of(line().stroke()), at(0.7), List.of()));
    }

    @Test
    void anEarlierStrikeThatComesLaterStillWins() {
        launchFor(person(ANN), person(BOB));
        Strike bobs = arcadeStrike(BOB, 0.59);

        strike(ANN, 0.6);
        finaliser.settle(at(0.9));
        send(BOB, 0.95, knowing(), bobs);

        assertThat(line().flights()).extracting(flight -> flight.stroke().by()).containsExactly(Id.NOBODY, BOB);
    }

    @Test
    void aWordCountsOnlyForTheFlightThatThePlayerKnew() {
        launchFor(person(ANN), person(BOB), person(CAT));
        List<Integer> launch = knowing();

        strike(ANN, 0.6);
        report(ANN, 0.7);
        send(BOB, 0.7, launch);
        send(CAT, 0.7, List.of());

        assertThat(finaliser.settle(at(0.7))).containsExactly(entry(person(BOB), at(0.6)), entry(person(CAT), START));
    }

    @Test
    void anOlderReportThatComesLateTakesNothingBack() {
        launchFor(person(ANN));

        report(ANN, 0.5);
        report(ANN, 0.2);

        assertThat(finaliser.settle(at(0.6))).containsExactly(entry(person(ANN), at(0.5)));
    }

    @Test
    void neitherBallsNorThoseWhoAreAwayAreWaitedFor() {
        launchFor(away(person(ANN)));

        assertThat(finaliser.settle(at(0.3))).isEmpty();
        assertThat(finaliser.history().finalUntil()).isEqualTo(at(0.3));
    }

    @Test
    void aSilentPlayerIsWaitedForOneSecondAndThenExcused() {
        launchFor(person(ANN), person(BOB));
        report(BOB, 0.5);

        report(ANN, 1.5);
        finaliser.settle(at(1.5));
        assertThat(excused()).isEmpty();
        report(ANN, 1.7);
        finaliser.settle(at(1.6));
        finaliser.settle(at(1.7));

        assertThat(finaliser.forcedAt(at(0.7))).isEqualTo(at(1.7));
        assertThat(finaliser.history().finalUntil()).isEqualTo(at(0.7));
        assertThat(excused()).containsExactly(BOB);
        assertThat(court.count(Counter.FINAL_UNHEARD)).isOne();
    }

    @Test
    void anExcuseLapsesWithTheNextFinalStroke() {
        launchFor(person(ANN));
        finaliser.settle(at(1.2));
        assertThat(excused()).containsExactly(ANN);

        strike(ANN, 0.6);
        assertThat(excused()).containsExactly(ANN);
        finaliser.settle(at(1.3));

        assertThat(excused()).isEmpty();
    }

    @Test
    void afterItsOwnPauseTheBallGivesEveryoneAFullWait() {
        launchFor(person(ANN));

        finaliser.bePatient(at(5));
        finaliser.settle(at(5.999));
        assertThat(finaliser.history().finalUntil()).isEqualTo(START);
        assertThat(finaliser.forcedAt(at(0.5))).isEqualTo(at(6));
        finaliser.settle(at(6));

        assertThat(excused()).containsExactly(ANN);
    }

    @Test
    void aRallyIsFinalUpToItsEndAndThenHearsNoMore() {
        launchFor(person(ANN));
        CourtTime end = finaliser.history().endsAt();
        Strike tooLate = arcadeStrike(ANN, 0.6);

        finaliser.settle(end.plus(5));
        send(ANN, 0.6, knowing(), tooLate);

        assertThat(finaliser.history().finalUntil()).isEqualTo(end);
        assertThat(court.count(Counter.STRIKE_TOO_EARLY)).isZero();
    }

    @Test
    void inAMatchOnlyThePlayerWhoseTurnItIsHoldsAnythingUp() {
        open(MATCH, SERVE, person(ANN), person(BOB), person(CAT));
        assertThat(finaliser.settle(at(0.4))).containsOnlyKeys(person(ANN));

        CourtTime up = serve(0.5).from();

        assertThat(finaliser.settle(up.plusMicros(-1))).isEmpty();
        assertThat(finaliser.settle(up.plus(0.1))).containsExactly(entry(person(BOB), up.plusMicros(-1)));
    }

    @Test
    void aServerWhoHasSpokenUpToTheirServeIsNotWaitedForAgain() {
        open(MATCH, SERVE, person(ANN), person(BOB));

        CourtTime up = serve(0.5).from();

        assertThat(finaliser.settle(up.plus(0.1))).containsOnlyKeys(person(BOB));
        assertThat(finaliser.history().settled().stroke().by()).isEqualTo(ANN);
    }

    @Test
    void aRefusedStrikeInTurnExcusesItsPlayerAndIsCountedOnce() {
        launchFor(person(ANN));
        Strike fair = arcadeStrike(ANN, 0.6);
        var tooHard = new Strike(
                BALL,
                ANN,
                fair.answers(),
                fair.at(),
                fair.point(),
                Hit.ofRacket(fair.hit().normal(), 9),
                fair.stance());

        send(ANN, 0.6, knowing(), tooHard);
        send(ANN, 0.7, knowing(), tooHard);

        assertThat(line().stroke().number()).isZero();
        assertThat(excused()).containsExactly(ANN);
        assertThat(court.count(Counter.STRIKE_ILLEGAL_GAIN)).isOne();
    }

    @Test
    void aStrikeOutOfTurnEarnsNoExcuse() {
        open(MATCH, SERVE, person(ANN), person(BOB));

        send(BOB, 0.5, knowing(), strikeOf(BOB, 0.5, ARCADE_HIT));

        assertThat(court.count(Counter.STRIKE_OUT_OF_TURN)).isOne();
        assertThat(excused()).isEmpty();
    }

    @Test
    void aStrikeInAnothersNameExcusesNobodyAndStopsNobody() {
        launchFor(person(ANN), person(BOB));

        send(BOB, 0.6, knowing(), arcadeStrike(ANN, 0.6));

        assertThat(court.count(Counter.FORGED)).isOne();
        assertThat(excused()).isEmpty();
        send(ANN, 0.6, knowing(), arcadeStrike(ANN, 0.6));
        assertThat(finaliser.history().line().stroke().by()).isEqualTo(ANN);
    }

    @Test
    void eachOtherRefusalHasItsCounter() {
        launchFor(person(ANN));
        Strike fair = arcadeStrike(ANN, 0.6);

        send(
                ANN,
                0.6,
                knowing(),
                arcadeStrike(ANN, -0.1),
                arcadeStrike(ANN, 0.7),
                new Strike(
                        BALL, ANN, fair.answers(), fair.at(), fair.point().plus(Vec3.UP), fair.hit(), fair.stance()));

        assertThat(court.gate().counts())
                .containsEntry(Counter.STRIKE_TOO_EARLY, 1L)
                .containsEntry(Counter.STRIKE_IN_THE_FUTURE, 1L)
                .containsEntry(Counter.STRIKE_OUT_OF_REACH, 1L);
    }

    @Test
    void aStrikeAtAnotherBallIsNotThisOnesConcern() {
        launchFor(person(ANN));
        Strike fair = arcadeStrike(ANN, 0.6);

        send(
                ANN,
                0.6,
                knowing(),
                new Strike(new Id(21), ANN, fair.answers(), fair.at(), fair.point(), fair.hit(), fair.stance()));

        assertThat(line().stroke().number()).isZero();
    }

    @Test
    void aScrumBecomesFinalOverSeveralReportsSoThatEachStrokeIsTold() {
        Member[] crowd =
                IntStream.rangeClosed(1, 12).mapToObj(id -> person(new Id(id))).toArray(Member[]::new);
        launchFor(crowd);
        for (Member player : crowd) {
            strike(player.id(), 0.6 + 0.001 * player.id().value());
        }
        Stream.of(crowd).forEach(player -> report(player.id(), 0.7));

        assertThat(strokesTold(0.7)).containsExactly(1, 2, 3, 4);
        finaliser.settle(at(0.7));
        assertThat(finaliser.history().finalUntil()).isEqualTo(at(0.607));
        assertThat(strokesTold(0.7)).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
        finaliser.settle(at(0.7));

        assertThat(strokesTold(0.7)).containsExactly(5, 6, 7, 8, 9, 10, 11, 12);
    }

    @Test
    void finalStrokesAreRepeatedForAWhileWithTheOneBeforeThem() {
        launchFor(person(ANN), person(BOB), person(CAT));
        strike(ANN, 0.4);
        strike(BOB, 0.55);
        strike(CAT, 0.7);
        List.of(1.4, 1.55, 1.7).forEach(seconds -> finaliser.settle(at(seconds)));

        assertThat(strokesTold(0.549 + Timing.STROKES_REPEATED)).containsExactly(1, 2, 3);
        assertThat(strokesTold(0.55 + Timing.STROKES_REPEATED)).containsExactly(2, 3);
        assertThat(strokesTold(60)).containsExactly(3);
    }

    @Test
    void strokesThatBecomeFinalLateAreStillToldAndRepeated() {
        launchFor(person(ANN), person(BOB), person(CAT));
        strike(ANN, 0.4);
        strike(BOB, 0.55);
        strike(CAT, 0.7);
        finaliser.settle(at(5));

        assertThat(strokesTold(5)).containsExactly(1, 2, 3);
        assertThat(strokesTold(7)).containsExactly(1, 2, 3);
        assertThat(strokesTold(60)).containsExactly(3);
    }

    @Test
    void anAdoptedBallGoesOnFromTheLastReportAndWaitsAfresh() {
        launchFor(person(ANN), person(BOB));
        strike(ANN, 0.3);
        strike(ANN, 0.6);
        finaliser.settle(at(1.4));
        RallyHistory told = finaliser.toReport(at(1.4));

        finaliser = RallyFinaliser.resuming(told, court.replica(), court.gate(), at(3));
        finaliser.settle(at(3.9));

        assertThat(told.strokes()).hasSize(2);
        assertThat(told.excused()).containsExactly(BOB);
        assertThat(finaliser.toReport(at(1.4))).isEqualTo(told);
    }

    private void launchFor(Member... players) {
        open(ARCADE, LAUNCH, players);
    }

    private void open(CourtConfig config, Opening opening, Member... players) {
        List<Member> roster = Stream.concat(Stream.of(players), Stream.of(guest(BALL, Part.BALL)))
                .toList();
        court.open(config, ScriptedCourt.boardOf(opening), roster);
        finaliser = new RallyFinaliser(7, opening, court.replica(), court.gate(), START);
    }

    /** Ann serves, and Bob gets this turn. */
    private Turn serve(double seconds) {
        Hit hit = Hit.turning(line().flight().velocityBefore(at(seconds)), new Vec3(-4, 6, -18));
        send(ANN, seconds, knowing(), strikeOf(ANN, seconds, hit));
        return court.replica()
                .rules()
                .turn(court.replica().state().board(), line(), BOB)
                .orElseThrow();
    }

    private void strike(Id player, double seconds) {
        send(player, seconds, knowing(), arcadeStrike(player, seconds));
    }

    /** The player says that they know the latest stroke, and have not struck. */
    private void report(Id player, double seconds) {
        send(player, seconds, knowing());
    }

    /** The player stands where they last struck, or else under the ball. */
    private void send(Id player, double seconds, List<Integer> knows, Strike... strikes) {
        Vec3 stance = strikes.length == 0 ? line().positionAt(at(seconds)) : strikes[strikes.length - 1].stance();
        Move move = Move.standing(at(seconds), stance);
        var report = ScriptedCourt.reportOf(move, knows, List.of(strikes));
        finaliser.hear(person(player), court.hear(player, report, at(seconds)).header(), report, at(seconds));
    }

    private Strike arcadeStrike(Id player, double seconds) {
        return strikeOf(player, seconds, ARCADE_HIT);
    }

    private Strike strikeOf(Id player, double seconds, Hit hit) {
        Vec3 ball = line().positionAt(at(seconds));
        return new Strike(BALL, player, line().stroke().mark(), at(seconds), ball, hit, ball);
    }

    private List<Integer> knowing() {
        return List.of(line().stroke().mark());
    }

    private Rally line() {
        return finaliser.history().line();
    }

    private List<Id> excused() {
        return finaliser.toReport(START).excused();
    }

    private List<Integer> strokesTold(double seconds) {
        return finaliser.toReport(at(seconds)).strokes().stream()
                .map(Stroke::number)
                .toList();
    }

    private static CourtTime at(double seconds) {
        return START.plus(seconds);
    }
}
