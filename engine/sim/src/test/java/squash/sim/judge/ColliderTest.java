package squash.sim.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.FinalRally;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** Balls in a large box, each set on a flight of the test's choosing one second in. */
final class ColliderTest {
    private static final CourtTime START = CourtTime.ofSeconds(1);
    private static final Id ANN = new Id(0xA);
    private static final Id BOB = new Id(0xB);
    private static final Rules RULES =
            RuleSets.of(Setup.arcade(6, new Size(10, 20, 10)).colliding(true));
    private static final double RADIUS = RULES.court().ballRadius();

    private final List<Judge> judges = new ArrayList<>();
    private final Collider collider = new Collider(RULES);

    private Judge ball(Id by, int lateMicros, Vec3 from, Vec3 velocity) {
        var judge = new Judge(RULES, new Opening(new Id(judges.size() + 1), 1, CourtTime.ZERO, new Start.Launch(0)));
        var stroke = new Stroke(1, START.plusMicros(lateMicros), by, from, Hit.ofRacket(Vec3.UP, 1), velocity);
        judge.follow(List.of(stroke), stroke.at(), Board.EMPTY);
        judges.add(judge);
        return judge;
    }

    private List<Meeting> meetingsWithin(double seconds) {
        return collider.draw(judges, new DecidedMeetings(START, List.of()), START.plus(seconds), Board.EMPTY)
                .meetings();
    }

    @Property(seed = "1", tries = 50)
    void ballsThatComeHeadOnSwapTheirSpeedsHoweverFast(@ForAll @DoubleRange(min = 4, max = 400) double speed) {
        judges.clear();
        ball(ANN, 0, new Vec3(-1, 3, 9), new Vec3(speed, 0, 0));
        ball(BOB, 0, new Vec3(1, 3, 9), Vec3.ZERO);

        Meeting meeting = meetingsWithin(0.5).get(0);

        assertThat(meeting.at().secondsSince(START)).isCloseTo((2 - 2 * RADIUS) / speed, within(2e-6));
        assertThat(meeting.first().velocity().x()).isCloseTo(0, within(1e-3));
        assertThat(meeting.second().velocity().x()).isCloseTo(speed, within(1e-3));
    }

    @Test
    void ballsThatPassAHairApartDoNotMeet() {
        ball(ANN, 0, new Vec3(-1, 3, 9), new Vec3(8, 0, 0));
        ball(BOB, 0, new Vec3(1, 3, 9.001 + 2 * RADIUS), new Vec3(-8, 0, 0));

        assertThat(meetingsWithin(0.4)).isEmpty();
    }

    @Test
    void threeAtOnceAreTakenInTurnWhateverOrderTheyAreKnownIn() {
        ball(ANN, 0, new Vec3(-1, 3, 9), new Vec3(8, 0, 0));
        ball(BOB, 0, new Vec3(0, 3, 9), Vec3.ZERO);
        ball(BOB, 0, new Vec3(1, 3, 9), new Vec3(-8, 0, 0));

        List<Meeting> meetings = meetingsWithin(0.3);
        List<Double> speeds = judges.stream()
                .map(judge ->
                        (double) Math.round(judge.line().stroke().velocity().x()))
                .toList();
        Collections.reverse(judges);

        assertThat(speeds).containsExactly(-8.0, 0.0, 8.0);
        assertThat(meetingsWithin(0.3)).isEqualTo(meetings).hasSize(3);
    }

    @Test
    void aBallAgainstAWallIsNeitherPushedThroughItNorPassed() {
        Judge outer = ball(ANN, 0, new Vec3(4, 3, 9), new Vec3(8, 0, 0));
        Judge inner = ball(BOB, 0, new Vec3(5 - RADIUS, 3, 9), Vec3.ZERO);

        assertThat(meetingsWithin(0.3)).hasSize(2);
        assertThat(inner.line().positionAt(START.plus(0.3)).x()).isCloseTo(5 - RADIUS, within(0.01));
        assertThat(outer.line().stroke().velocity().x()).isNegative();
    }

    @ParameterizedTest
    @CsvSource({"-1000, 0", "0, 0", "1, 2"})
    void aLateStrikeUpToTheMeetingUndoesItAndWhatFollowed(int microsAfter, int meetingsLeft) {
        Judge struck = ball(ANN, 0, new Vec3(-1, 1.5, 9), new Vec3(8, 0, 0));
        Judge middle = ball(BOB, 0, new Vec3(0, 1.5, 9), Vec3.ZERO);
        ball(BOB, 0, new Vec3(1, 1.5, 9), Vec3.ZERO);
        Flight flight = struck.line().flight();
        CourtTime at = meetingsWithin(0.25).get(0).at().plusMicros(microsAfter);
        Racket racket = RULES.racket(100);
        Vec3 stance = flight.positionAt(at).flat();

        struck.weigh(
                new Strike(
                        struck.opening().ball(),
                        BOB,
                        flight.stroke().mark(),
                        at,
                        flight.positionAt(at),
                        Hit.ofRacket(new Vec3(-1, 0, 0), 2),
                        stance),
                new Claimant(BOB, racket, Motion.of(racket.legs(), Move.standing(START, stance)), at),
                at,
                Board.EMPTY,
                at.plus(0.2));

        assertThat(meetingsWithin(0.25)).hasSize(meetingsLeft);
        assertThat(middle.line().stroke().number()).isEqualTo(1 + meetingsLeft);
    }

    @Test
    void thePointForACannonGoesToWhoeverStruckLast() {
        Judge knocked = ball(ANN, 0, new Vec3(0, 3, 2), Vec3.ZERO);
        ball(BOB, 1000, new Vec3(0, 3, 3), new Vec3(0, 0, -10));
        meetingsWithin(0.5);
        knocked.settle(START.plus(0.5));
        var board = new Board(
                Board.Phase.PLAY,
                List.of(),
                List.of(),
                Map.of(),
                List.of(),
                List.of(new InPlay(knocked.opening(), 0)),
                List.of(),
                1,
                CourtTime.NEVER,
                null,
                null,
                null,
                null,
                List.of(),
                CourtTime.ZERO);
        List<RosterPlayer> players = Stream.of(ANN, BOB)
                .map(id -> new RosterPlayer(id, RosterPlayer.Kind.PERSON, false, Wishes.NONE))
                .toList();
        var finalRally = new FinalRally(
                new Rally(knocked.opening(), knocked.settled().flights().subList(1, 3)),
                knocked.finalUntil(),
                Set.of());

        Board after = RULES.referee(
                board,
                new RefereeInput(players, List.of(knocked.opening().ball()), List.of(finalRally), Map.of(), Set.of()),
                START.plus(0.5),
                new SplittableRandom(1));

        assertThat(after.seats()).containsExactly(new Seat(ANN, 0, 0, 1), new Seat(BOB, 1, 0, 2));
    }

    @Test
    void theUmpireDecidesNothingPastASealOrPastAMeetingThatABallDidNotExpect() {
        ball(ANN, 0, new Vec3(-1, 3, 9), new Vec3(8, 0, 0));
        ball(BOB, 0, new Vec3(0, 3, 9), Vec3.ZERO);
        var umpire = new MeetingUmpire(RULES);
        Function<Double, DecidedMeetings> withSeal = seconds -> umpire.decide(
                DecidedMeetings.NONE, List.of(word(0, 0.5), word(1, seconds)), Board.EMPTY, START.plus(0.6));

        assertThat(withSeal.apply(0.05)).isEqualTo(new DecidedMeetings(START.plus(0.05), List.of()));
        DecidedMeetings unexpected = withSeal.apply(0.4);
        assertThat(unexpected.meetings()).extracting(Meeting::at).containsExactly(unexpected.clearedUntil());
        meetingsWithin(0.5);
        assertThat(withSeal.apply(0.4)).isEqualTo(new DecidedMeetings(START.plus(0.4), unexpected.meetings()));
    }

    private MeetingUmpire.Word word(int ball, double sealedSeconds) {
        Judge judge = judges.get(ball);
        return new MeetingUmpire.Word(
                judge, judge.unsettled().stream().map(Flight::stroke).toList(), START.plus(sealedSeconds));
    }
}
