package squash.sim.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.game.RuleSets;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** Who wins when rackets, or a racket and a wall, meet the ball together. */
final class PrecedenceTest {
    private static final Id ANN = new Id(1);
    private static final Id BOB = new Id(2);
    private static final Rules RULES = RuleSets.of(Setup.arcade(6, Size.REGULATION));
    private static final Racket RACKET = RULES.racket(Racket.REAL_CM);
    private static final Opening OPENING = new Opening(new Id(9), 1, CourtTime.ofSeconds(1), new Start.Launch(0));
    private static final Flight FLIGHT = RULES.open(OPENING).flight();
    private static final CourtTime AT = OPENING.at().plus(0.6);
    private static final Board BOARD = new Board(
            Board.Phase.PLAY,
            List.of(new Seat(ANN, 0, 0, 1), new Seat(BOB, 0, 0, 2)),
            List.of(),
            Map.of(),
            List.of(),
            List.of(new InPlay(OPENING, 0)),
            List.of(),
            1,
            CourtTime.ZERO,
            null,
            null,
            null,
            null,
            List.of(),
            CourtTime.ZERO);

    @Test
    void theEarlierStrikeWinsByAMicrosecond() {
        assertWins(claim(BOB, AT, 0.2), claim(ANN, AT.plusMicros(1), 0));
    }

    @Test
    void atTheSameInstantTheOneNearerTheRacketsCentreWins() {
        Claim one = claim(BOB, AT, 0.7);
        Claim other = claim(ANN, AT, 0.1);

        assertThat(RACKET.offCentreMetres(one.strike().stance(), one.strike().point()))
                .isLessThan(RACKET.offCentreMetres(
                        other.strike().stance(), other.strike().point()));
        assertWins(one, other);
    }

    @Test
    void allElseBeingEqualTheLowerIdWins() {
        assertWins(claim(ANN, AT, 0.3), claim(BOB, AT, 0.3));
    }

    @Test
    void aRacketGoesBeforeAWallAtTheSameInstant() {
        CourtTime bounce = FLIGHT.impactAfter(AT).orElseThrow().at();

        assertThat(lineAfter(claim(ANN, bounce, 0.3)).impactsOf(0, AT, CourtTime.NEVER))
                .isEmpty();
        assertThat(lineAfter(claim(ANN, bounce.plusMicros(1), 0.3)).impactsOf(0, AT, CourtTime.NEVER))
                .hasSize(1);
    }

    private static void assertWins(Claim winner, Claim loser) {
        assertThat(lineAfter(loser).stroke().by()).isEqualTo(loser.strike().by());
        assertThat(lineAfter(winner, loser).stroke())
                .isEqualTo(lineAfter(winner).stroke());
        assertThat(lineAfter(loser, winner).stroke())
                .isEqualTo(lineAfter(winner).stroke());
    }

    private static Rally lineAfter(Claim... arriving) {
        var judge = new Judge(RULES, OPENING, (refused, why) -> assertThat(why).isNull());
        for (Claim claim : arriving) {
            Motion standing = Motion.of(
                    RACKET.legs(), Move.standing(claim.at(), claim.strike().stance()));
            judge.weigh(
                    claim.strike(),
                    new Claimant(claim.by(), RACKET, standing, claim.at()),
                    claim.at(),
                    BOARD,
                    claim.at());
        }
        return judge.line();
    }

    private static Claim claim(Id by, CourtTime at, double metresAside) {
        Vec3 ball = FLIGHT.positionAt(at);
        return new Claim(
                new Strike(
                        OPENING.ball(),
                        by,
                        FLIGHT.stroke().mark(),
                        at,
                        ball,
                        Hit.ofRacket(new Vec3(0, 0, -1), 200.0 / Racket.REAL_CM),
                        ball.plus(new Vec3(metresAside, 0, 0))),
                RACKET);
    }
}
