package squash.sim.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

class RoundsTest {
    private static final Setup.Arcade ROUNDS = Setup.arcade(6, Size.REGULATION).inRoundsOf(20);
    private static final Intent READY = new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);

    private final OfflineCourt court = new OfflineCourt(ROUNDS, 1);

    @Test
    void theCourtWaitsForItsPersonAndThenCountsDown() {
        Id ann = court.addPerson("Ann");
        court.addBot("bot", 3);
        court.addBall();
        court.run(60);
        assertThat(court.board().phase()).isEqualTo(Board.Phase.WAITING);
        assertThat(court.board().rallies()).isZero();

        court.intend(ann, READY);
        CourtTime asked = court.now();
        court.runUntil(() -> court.board().rallies() == 1, 10);

        assertThat(round().number()).isEqualTo(1);
        assertThat(round().startsAt(ROUNDS).secondsSince(asked)).isBetween(3.0, 5.0);
        assertThat(court.board().inPlay().get(0).opening().at()).isGreaterThanOrEqualTo(round().startsAt(ROUNDS));
    }

    @Test
    void aGuestWhoIsReadyWaitsHalfAMinuteForTheFirstPerson() {
        court.addPerson("Ann");
        court.addBall();
        court.intend(court.addPerson("Bob"), READY);

        court.run(29);
        assertThat(court.board().round()).isNull();
        court.run(2);
        assertThat(court.board().phase()).isEqualTo(Board.Phase.PLAY);
    }

    @Test
    void theScoreIsAPointAStrikeAndNineMoreForEachTargetThatMoved() {
        var lit = new HashSet<Round.Target>();
        var flights = new ArrayList<Flight>();
        court.addBot("one", 5);
        court.addBot("other", 5);
        court.addBall();
        court.onStrike(rally -> flights.add(rally.flight()));
        court.runUntil(() -> court.board().round() != null, 1);
        court.runUntil(() -> !lit.addAll(round().targets()) && court.board().phase() == Board.Phase.OVER, 30);

        List<Impact> good = flights.stream()
                .flatMap(
                        flight -> flight.firstImpact(at -> at.side() == Side.FRONT || at.side() == Side.FLOOR).stream())
                .filter(impact -> impact.side() == Side.FRONT && !impact.at().isAfter(round().endsAt()))
                .toList();
        int moved = lit.size() - Round.TARGETS;
        assertThat(moved).isGreaterThan(3);
        assertThat(court.board().seats().stream().mapToInt(Seat::points).sum()).isEqualTo(good.size() + 9 * moved);
        assertThat(lit)
                .filteredOn(target -> good.stream()
                        .anyMatch(impact -> impact.at().isAfter(target.litAt())
                                && impact.point().distanceTo(target.centre()) < 0.43))
                .hasSizeBetween(moved, lit.size());
    }

    @Test
    void theResultStandsOnThePodiumAndTheNextRoundStartsFromNothing() {
        var strikes = new ArrayList<Stroke>();
        Id bot = court.addBot("bot", 5);
        Id early = court.addPerson("leaves");
        court.intend(early, READY);
        court.addBall();
        court.onStrike(rally -> strikes.add(rally.stroke()));
        court.runUntil(() -> court.board().phase() == Board.Phase.OVER, 30);
        List<Seat> result = court.board().seats();
        CourtTime end = round().endsAt();

        court.remove(early);
        Id late = court.addPerson("comes");
        court.run(5);
        assertThat(court.board().seats()).isEqualTo(result);
        assertThat(Round.winners(result)).containsExactly(bot);

        assertThat(court.runUntil(() -> round().number() == 2, 20)).isTrue();
        assertThat(strikes).isNotEmpty().noneMatch(stroke -> stroke.at().isAfter(end));
        assertThat(court.board().seats()).containsExactly(new Seat(bot, 0, 1, 1), new Seat(late, 0, 0, 2));
    }

    @Test
    void someoneWhoComesInMidRoundPlaysAtOnce() {
        court.addBot("bot", 1);
        court.addBall();
        court.run(8);
        Id ann = court.addPerson("Ann");
        court.intend(ann, new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, true, Wishes.NONE, LetRequest.NO));
        court.runUntil(() -> court.board().phase() == Board.Phase.OVER, 30);

        assertThat(round().number()).isEqualTo(1);
        assertThat(court.board().seatOf(ann).orElseThrow().points()).isPositive();
    }

    @Test
    void thoseWhoAreLevelShareTheRound() {
        var seats = List.of(new Seat(new Id(1), 7, 0, 1), new Seat(new Id(2), 3, 4, 2), new Seat(new Id(3), 7, 0, 3));

        assertThat(Round.winners(seats)).containsExactly(new Id(1), new Id(3));
    }

    @Property(tries = 200, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void targetsLieOnTheWallOfAnyCourtOneEachSide(
            @ForAll @DoubleRange(min = 3, max = 50) double width,
            @ForAll @DoubleRange(min = 3, max = 50) double length,
            @ForAll @DoubleRange(min = 3, max = 50) double height,
            @ForAll long seed) {
        var targets = new Targets(
                RuleSets.of(Setup.arcade(2, new Size(width, length, height))).court());
        var random = new SplittableRandom(seed);
        List<Round.Target> first = targets.first(CourtTime.ZERO, random);

        assertThat(first).map(target -> Math.signum(target.x())).containsExactly(-1.0, 1.0);
        assertThat(List.of(first.get(0), first.get(1), targets.after(first.get(0), CourtTime.ZERO, random)))
                .allMatch(target -> Math.abs(target.x()) + targets.radius() <= width / 2
                        && target.y() > targets.radius()
                        && target.y() + targets.radius() < height);
    }

    private Round round() {
        return court.board().round();
    }
}
