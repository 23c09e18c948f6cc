package squash.sim.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.SwingContact;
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
import squash.sim.rules.Why;

class ArcadeRulesTest {
    private static final Setup.Arcade OPEN = Setup.arcade(2, Size.REGULATION);
    private static final Id ANN = new Id(1);
    private static final Opening LAUNCH = new Opening(new Id(100), 1, CourtTime.ZERO, new Start.Launch(0));

    private final Rules rules = RuleSets.of(OPEN);

    @Test
    void wallsComeInTheirOrder() {
        assertThat(rules.court().surfaces()).extracting(Surface::side).containsExactly(Side.FLOOR, Side.FRONT);
        assertThat(RuleSets.of(Setup.arcade(5, Size.REGULATION)).court().surfaces())
                .extracting(Surface::side)
                .containsExactly(Side.FLOOR, Side.FRONT, Side.RIGHT, Side.LEFT, Side.CEILING);
    }

    @Test
    void aWrongCourtIsRefusedInWords() {
        assertThatThrownBy(() -> Setup.arcade(7, Size.REGULATION)).hasMessageContaining("2 to 6 walls");
        assertThatThrownBy(() -> new Size(2.9, 10, 5)).hasMessageContaining("width must be 3 to 50");
        assertThatThrownBy(() -> new Size(5, Double.NaN, 5)).hasMessageContaining("length");
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 9.75, 50})
    void aLaunchPassesOverTheMiddleOfTheCourtAMetreHigh(double length) {
        Flight flight = RuleSets.of(Setup.arcade(2, new Size(6.4, length, 5.64)))
                .open(LAUNCH)
                .flight();
        Vec3 velocity = flight.stroke().velocity();

        assertThat(velocity.length()).isCloseTo(7.5 * Math.sqrt(length / 9.75), within(1e-5));
        assertThat(flight.positionAt(CourtTime.ofSeconds(length / 2 / velocity.z()))
                        .y())
                .isCloseTo(1, within(0.01));
    }

    @Test
    void ballsAreLaunchedInTurnFiveSecondsApartAndADeadOneGoesToTheBack() {
        var court = new OfflineCourt(OPEN, 1);
        List<Id> balls = List.of(court.addBall(), court.addBall(), court.addBall());
        var launches = new LinkedHashSet<Opening>();

        for (int second = 0; second < 28; second++) {
            court.run(1);
            court.board().inPlay().forEach(rally -> launches.add(rally.opening()));
        }

        List<Opening> order = List.copyOf(launches);
        assertThat(order).hasSize(6);
        for (int index = 1; index < order.size(); index++) {
            assertThat(order.get(index).ball()).isEqualTo(balls.get(index % 3));
            assertThat(order.get(index).rally()).isEqualTo(index + 1);
            assertThat(order.get(index).at().secondsSince(order.get(index - 1).at()))
                    .isBetween(5.0, 5.3);
        }
        assertThat(court.board().calls())
                .extracting(call -> call.verdict().why())
                .containsOnly(Why.DEAD);
    }

    @Test
    void inAClosedCourtABallIsDeadWhenItHasAllButStopped() {
        Rules closed = RuleSets.of(Setup.arcade(6, Size.REGULATION));
        Rally rally = closed.open(LAUNCH);

        CourtTime dead = closed.verdict(rally).orElseThrow().at();

        assertThat(rally.flight().velocityAt(dead).length()).isLessThan(1.5);
    }

    @ParameterizedTest
    @CsvSource({"20, 15, 10", "100, 3, 2", "120, 2.5, 1.6666667"})
    void theBiggerTheRacketTheSlowerAndTheSofter(int widthCm, double topSpeed, double gain) {
        Racket racket = rules.racket(widthCm);
        var point = new Vec3(0, 1, 5);
        var attempt = SwingContact.poised(Shot.DRIVE, Aim.STRAIGHT, point, new Vec3(0, 0, 3), racket, point.flat());

        Hit hit = rules.play(rules.open(LAUNCH), attempt, new SplittableRandom(1));

        assertThat(racket.legs().topSpeed()).isEqualTo(topSpeed);
        assertThat(hit.gain()).isCloseTo(gain, within(1e-6));
        assertThat(rules.permitsGain(racket, hit.gain())).isTrue();
        assertThat(rules.permitsGain(racket, 1.01 * gain)).isFalse();
    }

    @Test
    void aBallLeavesARacketAtThirteenMetresASecondAtMost() {
        assertThat(struck(new Vec3(0, 5, -30)).stroke().velocity().length()).isCloseTo(13, within(1e-5));
    }

    @Test
    void oneRacketWaits150MillisecondsBetweenHitsAndAnotherNeedNot() {
        Rally rally = struck(new Vec3(0, 4, -11));
        CourtTime at = rally.stroke().at();

        assertThat(rules.turn(Board.EMPTY, rally, ANN).orElseThrow().from()).isEqualTo(at.plus(0.15));
        assertThat(rules.turn(Board.EMPTY, rally, new Id(2)).orElseThrow().from())
                .isEqualTo(at.plusMicros(1));
    }

    @ParameterizedTest
    @CsvSource({"4, 0.4, 0", "4, 1, 1", "-4, 1, 0"})
    void aStrikeScoresOnceWhenItIsFinalThatItReachedTheFrontWallBeforeTheFloor(
            double up, double finalSeconds, int points) {
        Rally rally = struck(new Vec3(0, up, -9));
        CourtTime now = rally.stroke().at().plus(1);
        var input = new RefereeInput(
                List.of(new RosterPlayer(ANN, RosterPlayer.Kind.PERSON, false, Wishes.NONE)),
                List.of(LAUNCH.ball()),
                List.of(new FinalRally(rally, rally.stroke().at().plus(finalSeconds), Set.of())),
                Map.of(),
                Set.of());
        var board = new Board(
                Board.Phase.PLAY,
                List.of(),
                List.of(),
                Map.of(),
                List.of(),
                List.of(new InPlay(LAUNCH, 0)),
                List.of(),
                1,
                now,
                null,
                null,
                null,
                null,
                List.of(),
                CourtTime.ZERO);

        for (int looks = 0; looks < 2; looks++) {
            board = rules.referee(board, input, now, new SplittableRandom(1));
        }

        assertThat(board.seats()).containsExactly(new Seat(ANN, points, 0, 1));
    }

    /** The launch, met over the middle of the court. */
    private Rally struck(Vec3 velocity) {
        Rally rally = rules.open(LAUNCH);
        CourtTime at = CourtTime.ofSeconds(0.8);
        Vec3 point = rally.positionAt(at);
        Hit hit = Hit.turning(rally.flight().velocityAt(at), velocity);
        return rules.after(rally, new Strike(LAUNCH.ball(), ANN, rally.stroke().mark(), at, point, hit, point));
    }
}
