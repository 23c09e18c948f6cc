package squash.sim.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static squash.sim.judge.SampleRally.AFTER_FIRST;
import static squash.sim.judge.SampleRally.AFTER_SECOND;
import static squash.sim.judge.SampleRally.ANN;
import static squash.sim.judge.SampleRally.AT;
import static squash.sim.judge.SampleRally.BOB;
import static squash.sim.judge.SampleRally.CAT;
import static squash.sim.judge.SampleRally.FIRST;
import static squash.sim.judge.SampleRally.HIT;
import static squash.sim.judge.SampleRally.LAUNCHED;
import static squash.sim.judge.SampleRally.OPENING;
import static squash.sim.judge.SampleRally.RACKET;
import static squash.sim.judge.SampleRally.RULES;
import static squash.sim.judge.SampleRally.SECOND;
import static squash.sim.judge.SampleRally.changed;
import static squash.sim.judge.SampleRally.endOf;
import static squash.sim.judge.SampleRally.knock;
import static squash.sim.judge.SampleRally.standing;
import static squash.sim.judge.SampleRally.strike;
import static squash.sim.judge.SampleRally.strikers;
import static squash.sim.judge.SampleRally.strokes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;

/** Which strikes the judge refuses, what it makes final, and how it takes the ball's word. */
final class JudgeTest {
    private final List<Refusal> refusals = new ArrayList<>();
    private final Judge judge = new Judge(RULES, OPENING, (strike, why) -> refusals.add(why));

    @Test
    void aStrikeIsInTheLineAtOnceAndFinalFromItsOwnInstant() {
        weigh(FIRST, SECOND, FIRST);

        judge.settle(AT.plusMicros(-1));
        assertThat(strikers(judge.settled())).isEmpty();
        judge.settle(AT);

        assertThat(strikers(judge.settled())).containsExactly(ANN);
        assertThat(strokes(judge.line())).isEqualTo(strokes(AFTER_SECOND));
        assertThat(judge.unsettled()).extracting(Flight::stroke).isEqualTo(strokes(AFTER_SECOND));
        assertThat(refusals).isEmpty();
    }

    @Test
    void whatIsFinalStaysSo() {
        weigh(FIRST);
        judge.settle(AT);

        judge.settle(OPENING.at());
        weigh(strike(BOB, LAUNCHED, AT.plus(-0.1)), FIRST);

        assertThat(judge.finalUntil()).isEqualTo(AT);
        assertThat(strikers(judge.line())).containsExactly(ANN);
        assertThat(refusals).isEmpty();
    }

    @Test
    void aStrikeThatAnswersAnUnknownStrokeWaitsForIt() {
        weigh(SECOND);
        assertThat(strikers(judge.line())).isEmpty();

        weigh(FIRST);

        assertThat(strikers(judge.line())).containsExactly(ANN, BOB);
    }

    @Test
    void anEarlierRivalUndoesAllThatFollowedFromTheLoser() {
        weigh(FIRST, SECOND, strike(CAT, LAUNCHED, AT.plusMicros(-1)));

        assertThat(strikers(judge.line())).containsExactly(CAT);
    }

    @Test
    void aRefusedStrikeLeavesTheBallToTheNextBest() {
        weigh(
                FIRST,
                changed(strike(BOB, LAUNCHED, AT.plus(-0.1)), Vec3.ZERO, Hit.ofRacket(HIT.normal(), 3), Vec3.ZERO));

        assertThat(refusals).containsExactly(Refusal.ILLEGAL_GAIN);
        assertThat(strikers(judge.line())).containsExactly(ANN);
    }

    @Property(seed = "1", tries = 30)
    void theLineNeverDependsOnTheOrderOfArrival(@ForAll long seed) {
        var random = new Random(seed);
        var rallies = new ArrayList<>(List.of(LAUNCHED));
        var strikes = new ArrayList<Strike>();
        for (int count = 0; count < 10; count++) {
            Rally answered = rallies.get(random.nextInt(rallies.size()));
            // So few instants that rivals often tie.
            CourtTime at = answered.stroke().at().orLater(AT).plus(0.01 * random.nextInt(3));
            Strike fair = strike(new Id(1 + random.nextInt(5)), answered, at);
            strikes.add(changed(fair, Vec3.ZERO, HIT, new Vec3(0.5 * random.nextInt(4), 0, 0)));
            rallies.add(RULES.after(answered, fair));
        }
        List<Stroke> inOrder = strokes(weigh(new Judge(RULES, OPENING), strikes).line());

        strikes.addAll(List.copyOf(strikes.subList(0, 3)));
        Collections.shuffle(strikes, random);

        assertThat(strokes(weigh(new Judge(RULES, OPENING), strikes).line())).isEqualTo(inOrder);
    }

    @Test
    void nobodyStrikesInAnothersName() {
        judge.weigh(FIRST, standing(BOB, FIRST.stance(), AT), AT, Board.EMPTY, AT);

        assertRefused(Refusal.NOT_THEIR_OWN);
    }

    @Test
    void aStrikeCannotBeLaterThanItsOwnReport() {
        judge.weigh(FIRST, standing(ANN, FIRST.stance(), AT), AT.plusMicros(-1), Board.EMPTY, AT);

        assertRefused(Refusal.IN_THE_FUTURE);
    }

    @Test
    void aPlayersClockMayBeALittleAheadAndNoMore() {
        judge.weigh(FIRST, standing(ANN, FIRST.stance(), AT), AT, Board.EMPTY, AT.plus(-0.301));
        assertRefused(Refusal.IN_THE_FUTURE);

        judge.weigh(FIRST, standing(ANN, FIRST.stance(), AT), AT, Board.EMPTY, AT.plus(-0.3));

        assertThat(strikers(judge.line())).containsExactly(ANN);
    }

    @Test
    void aStrikeAtAnInstantThatIsFinalIsTooEarly() {
        judge.settle(AT);

        weigh(FIRST);

        assertRefused(Refusal.TOO_EARLY);
    }

    @Test
    void aStrikeMustComeAfterTheStrokeThatItAnswers() {
        weigh(FIRST, strike(BOB, AFTER_FIRST, AT));

        assertThat(refusals).containsExactly(Refusal.TOO_EARLY);
        assertThat(strikers(judge.line())).containsExactly(ANN);
    }

    @Test
    void aStrikeIsInTurnOnlyIfItAnswersTheLastStrokeWhenTheRulesAllow() {
        Strike tooSoonAgain = strike(ANN, AFTER_FIRST, AT.plus(0.1));

        weigh(FIRST, tooSoonAgain);

        assertThat(refusals).containsExactly(Refusal.OUT_OF_TURN);
        assertThat(judge.isInTurn(tooSoonAgain, Board.EMPTY)).isFalse();
        assertThat(judge.isInTurn(strike(BOB, LAUNCHED, SECOND.at()), Board.EMPTY))
                .isFalse();
        assertThat(judge.isInTurn(SECOND, Board.EMPTY)).isTrue();
    }

    @Test
    void aPlayerMustHaveBeenAbleToRunToTheirStance() {
        double canRun = RACKET.legs().topSpeed() * (0.2 + Claimant.SLACK_SECONDS) + 0.05;
        Vec3 tooFar = FIRST.stance().plus(new Vec3(canRun + 0.01, 0, 0));
        Vec3 nearEnough = FIRST.stance().plus(new Vec3(canRun - 0.01, 0, 0));

        judge.weigh(FIRST, standing(ANN, tooFar, AT.plus(0.2)), AT.plus(0.2), Board.EMPTY, AT);
        assertRefused(Refusal.OUT_OF_REACH);
        judge.weigh(FIRST, standing(ANN, nearEnough, AT.plus(0.2)), AT.plus(0.2), Board.EMPTY, AT);

        assertThat(strikers(judge.line())).containsExactly(ANN);
    }

    @Test
    void theRacketMustReachTheBallGiveOrTakeRounding() {
        weigh(changed(FIRST, Vec3.ZERO, HIT, new Vec3(RACKET.reachMetres() + 0.02, 0, 0)));
        assertRefused(Refusal.OUT_OF_REACH);

        weigh(changed(FIRST, Vec3.ZERO, HIT, new Vec3(RACKET.reachMetres() + 0.003, 0, 0)));

        assertThat(strikers(judge.line())).containsExactly(ANN);
    }

    @Test
    void theBallMustBeWhereTheStrikeSaysGiveOrTakeRounding() {
        weigh(changed(FIRST, new Vec3(0.011, 0, 0), HIT, Vec3.ZERO));
        assertRefused(Refusal.OUT_OF_REACH);

        weigh(changed(FIRST, new Vec3(0.009, 0, 0), HIT, Vec3.ZERO));

        assertThat(strikers(judge.line())).containsExactly(ANN);
    }

    @Test
    void onePlayersOpenStrikesAreBoundedUntilTheyLapse() {
        for (int count = 1; count <= Judge.MAX_OPEN_STRIKES; count++) {
            weigh(strike(BOB, AFTER_SECOND, AT.plusMicros(count)));
        }

        weigh(FIRST, SECOND);
        assertThat(strikers(judge.line())).containsExactly(ANN);
        judge.settle(AT.plusMicros(1));
        weigh(SECOND);

        assertThat(strikers(judge.line())).containsExactly(ANN, BOB);
    }

    @Test
    void theLineNeverOutgrowsItsLastFinalStroke() {
        Rally scrum = LAUNCHED;
        for (int player = 1; player <= Rally.STROKES_KEPT; player++) {
            Strike next = strike(new Id(player), scrum, AT.plus(0.001 * player));
            scrum = RULES.after(scrum, next);
            weigh(next);
        }

        assertThat(judge.unsettled())
                .hasSize(Rally.STROKES_KEPT)
                .startsWith(judge.settled().flight());
    }

    @Test
    void theEndMovesWithTheLineAndClosesTheRallyOnceItIsFinal() {
        assertThat(judge.endsAt()).isEqualTo(endOf(LAUNCHED));

        weigh(FIRST);
        judge.settle(endOf(AFTER_FIRST).plusMicros(-1));
        assertThat(judge.isClosed()).isFalse();
        judge.settle(endOf(AFTER_FIRST));

        assertThat(judge.isClosed()).isTrue();
    }

    @Test
    void theContactsAreTheOpeningTheStrokesTheImpactsAndTheEnd() {
        weigh(FIRST);

        assertThat(judge.contactAfter(judge.finalUntil())).isEqualTo(OPENING.at());
        assertThat(judge.contactAfter(OPENING.at())).isEqualTo(AT);
        assertThat(judge.contactAfter(AT))
                .isEqualTo(AFTER_FIRST.flight().impact(0).orElseThrow().at());
        assertThat(judge.contactAfter(judge.endsAt().plusMicros(-1))).isEqualTo(judge.endsAt());
        assertThat(judge.contactAfter(judge.endsAt())).isEqualTo(CourtTime.NEVER);
    }

    @Test
    void theBallsFinalWordOverrulesEvenAnEarlierStrike() {
        weigh(strike(CAT, LAUNCHED, AT.plus(-0.1)), SECOND);

        judge.follow(strokes(AFTER_FIRST), AT, Board.EMPTY);

        assertThat(judge.finalUntil()).isEqualTo(AT);
        assertThat(strikers(judge.settled())).containsExactly(ANN);
        assertThat(strikers(judge.line())).containsExactly(ANN, BOB);
    }

    @Test
    void theBallsProvisionalWordWinsATieAndLosesToAnEarlierStrike() {
        judge.follow(strokes(AFTER_SECOND), AT, Board.EMPTY);
        Strike level = strike(CAT, AFTER_FIRST, SECOND.at());

        weigh(changed(level, Vec3.ZERO, HIT, new Vec3(RACKET.sweetMetres(), 0, 0)));
        assertThat(strokes(judge.line())).isEqualTo(strokes(AFTER_SECOND));
        weigh(strike(CAT, AFTER_FIRST, SECOND.at().plusMicros(-1)));

        assertThat(strikers(judge.line())).containsExactly(ANN, CAT);
    }

    @Test
    void aStrikeIsEndorsedOnlyWhileTheBallTellsIt() {
        weigh(FIRST);
        assertThat(judge.endorses(FIRST)).isFalse();

        judge.follow(strokes(AFTER_SECOND), OPENING.at(), Board.EMPTY);
        assertThat(List.of(FIRST, SECOND)).allMatch(judge::endorses);
        assertThat(List.of(strike(CAT, LAUNCHED, AT), strike(ANN, LAUNCHED, AT.plusMicros(1))))
                .noneMatch(judge::endorses);
        judge.follow(List.of(), OPENING.at(), Board.EMPTY);

        assertThat(List.of(FIRST, SECOND)).noneMatch(judge::endorses);
        assertThat(strikers(judge.line())).containsExactly(ANN);
    }

    @Test
    void theBallsLaterStrokesJoinOnToThoseThatAreKnown() {
        judge.follow(strokes(AFTER_FIRST), AT, Board.EMPTY);
        Flight workedOut = judge.line().flight();

        judge.follow(List.of(AFTER_SECOND.stroke()), SECOND.at(), Board.EMPTY);
        judge.follow(strokes(AFTER_SECOND), SECOND.at(), Board.EMPTY);

        assertThat(strokes(judge.settled())).isEqualTo(strokes(AFTER_SECOND));
        assertThat(judge.line().flights().get(1)).isSameAs(workedOut);
    }

    @Test
    void afterMissingAStrokeTheHistoryHasOnlyWhatTheBallTold() {
        judge.follow(List.of(AFTER_SECOND.stroke()), SECOND.at(), Board.EMPTY);

        assertThat(judge.settled().flights()).extracting(Flight::stroke).containsExactly(AFTER_SECOND.stroke());
    }

    @Test
    void aBallThatGoesBackToTheOpeningIsFollowedThere() {
        judge.follow(List.of(AFTER_SECOND.stroke()), SECOND.at(), Board.EMPTY);

        judge.follow(List.of(), OPENING.at(), Board.EMPTY);

        assertThat(judge.finalUntil()).isEqualTo(OPENING.at());
        assertThat(judge.line().flights()).extracting(Flight::stroke).containsExactly(LAUNCHED.stroke());
    }

    @Test
    void anotherJudgeGoesOnFromWhatIsFinalAlone() {
        weigh(FIRST, SECOND);
        judge.settle(AT);

        var next = new Judge(RULES, judge);

        assertThat(next.finalUntil()).isEqualTo(AT);
        assertThat(strikers(next.line())).containsExactly(ANN);
    }

    @Test
    void aRepeatedStrikeTakesNoRoom() {
        for (int count = 0; count < Judge.MAX_OPEN_STRIKES; count++) {
            weigh(strike(ANN, AFTER_SECOND, AT.plus(0.3)));
        }

        weigh(FIRST);

        assertThat(strikers(judge.line())).containsExactly(ANN);
    }

    @Test
    void aStrikeThatIsNotYetFinalOutlivesTheSettlingOfAnEarlierOne() {
        weigh(FIRST, SECOND);
        judge.settle(AT);

        weigh(strike(CAT, AFTER_FIRST, SECOND.at().plus(0.01)));

        assertThat(strikers(judge.line())).containsExactly(ANN, BOB);
    }

    @Test
    void anotherBallComesAfterARacketAtTheSameInstantAndBeforeALaterOne() {
        weigh(FIRST);

        judge.knock(List.of(knock(AT.plusMicros(-1))), Board.EMPTY);
        assertThat(strokes(judge.line())).extracting(Stroke::number, Stroke::by).containsExactly(tuple(1, CAT));
        judge.knock(List.of(knock(AT)), Board.EMPTY);
        assertThat(strikers(judge.line())).containsExactly(ANN);
        judge.knock(List.of(knock(AT.plusMicros(1))), Board.EMPTY);

        assertThat(strikers(judge.line())).containsExactly(ANN, CAT);
    }

    private void weigh(Strike... strikes) {
        weigh(judge, List.of(strikes));
    }

    private void assertRefused(Refusal why) {
        assertThat(refusals).containsExactly(why);
        assertThat(strikers(judge.line())).isEmpty();
    }

    private static Judge weigh(Judge judge, List<Strike> strikes) {
        for (Strike strike : strikes) {
            judge.weigh(
                    strike, standing(strike.by(), strike.stance(), strike.at()), strike.at(), Board.EMPTY, strike.at());
        }
        return judge;
    }
}
