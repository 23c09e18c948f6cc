package squash.sim.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static squash.sim.rules.Entrant.Kind.BOT;
import static squash.sim.rules.Entrant.Kind.HOUSE_BOT;
import static squash.sim.rules.Entrant.Kind.PERSON;
import static squash.sim.rules.Practice.ANN;
import static squash.sim.rules.Practice.BOB;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.court.Id;
import squash.sim.player.Wishes;

class SeatingTest {
    private static final Id CAT = new Id(3);
    private static final Id DAN = new Id(4);
    private static final Id HOUSE = new Id(9);
    private static final Wishes SITS_OUT = new Wishes(true, true, false, false, null);
    private static final Wishes PAUSES = new Wishes(true, false, true, false, null);

    private final Chair chair = new Chair(2, 2);

    @Test
    void playersKnockUpUntilBothAreReady() {
        chair.wish(chair.join(ANN, PERSON), Wishes.NONE);
        chair.wish(chair.join(BOB, BOT), Wishes.NONE);

        chair.pass(20);
        assertThat(chair.board().phase()).isEqualTo(Board.Phase.KNOCK_UP);
        assertThat(chair.opening().orElseThrow().rally()).isZero();
        assertThat(chair.opening().orElseThrow().at().seconds()).isGreaterThan(15);
        assertThat(chair.board().calls()).isEmpty();

        chair.wish(ANN, Wishes.READY);
        chair.serve();
        assertThat(chair.opening().orElseThrow().rally()).isOne();
    }

    @Test
    void someoneAloneCanKnockUpAndCallAFreshBall() {
        chair.join(ANN, PERSON);
        chair.pass(0.1);
        Opening first = chair.opening().orElseThrow();
        chair.pass(1.2);
        assertThat(chair.opening()).contains(first);

        chair.wish(ANN, new Wishes(true, false, false, true, null));
        chair.pass(0.5);

        assertThat(chair.opening().orElseThrow().at()).isGreaterThan(first.at());
        assertThat(chair.board().phase()).isEqualTo(Board.Phase.WAITING);
    }

    @Test
    void whileAnyoneWaitsAMatchIsOneGameAndTheWinnerStaysOn() {
        List.of(ANN, BOB, CAT, DAN).forEach(player -> chair.join(player, PERSON));

        assertThat(chair.ralliesTo(BOB, BOB).remarks()).contains(Call.Remark.MATCH);
        chair.serve();
        assertThat(chair.seated()).containsExactly(BOB, CAT);
        assertThat(chair.board().line()).containsExactly(DAN, ANN);

        chair.ralliesTo(BOB, BOB, DAN, DAN);
        chair.serve();
        assertThat(chair.seated()).containsExactly(ANN, DAN);
        assertThat(chair.board().wins()).containsOnly(entry(BOB, 2), entry(DAN, 1));
    }

    @Test
    void aPersonReplacesAHouseBotAfterTheRallyInPlayAtLoveAll() {
        chair.join(HOUSE, HOUSE_BOT);
        chair.join(ANN, PERSON);
        Rally rally = chair.serveSoThatWins(ANN);

        chair.join(BOB, PERSON);
        chair.show(rally, -0.1);
        assertThat(chair.seated()).containsExactly(HOUSE, ANN);

        chair.show(rally, 0);
        assertThat(chair.lastCall().verdict().winner()).isEqualTo(ANN);
        assertThat(chair.board().seats()).containsExactly(new Seat(ANN, 0, 0), new Seat(BOB, 0, 0));
        assertThat(chair.board().line()).isEmpty();
    }

    @Test
    void aHouseBotOffCourtDoesNotShortenTheMatchAndFillsASeatThatIsLeft() {
        chair.join(HOUSE, HOUSE_BOT);
        chair.join(ANN, PERSON);
        chair.join(BOB, PERSON);
        assertThat(chair.ralliesTo(ANN, ANN).remarks()).containsExactly(Call.Remark.GAME);

        chair.leave(BOB);
        chair.serve();

        assertThat(chair.board().seats()).containsExactly(new Seat(HOUSE, 0, 0), new Seat(ANN, 0, 0));
    }

    @Test
    void whoeverSitsOutGivesUpTheSeatAndComesBackAtTheEndOfTheLine() {
        List.of(ANN, BOB, CAT, DAN).forEach(player -> chair.join(player, PERSON));
        chair.serve();

        chair.wish(ANN, SITS_OUT);
        chair.serve();
        assertThat(chair.seated()).containsExactly(BOB, CAT);
        assertThat(chair.board().line()).containsExactly(DAN);

        chair.wish(ANN, Wishes.READY);
        chair.serve();
        assertThat(chair.board().line()).containsExactly(DAN, ANN);
    }

    @Test
    void aPersonCanPauseAgainstABotAndTheScoreKeeps() {
        chair.join(ANN, PERSON);
        chair.join(HOUSE, HOUSE_BOT);
        chair.ralliesTo(ANN);
        Start.Serve serve = chair.serve();

        chair.wish(ANN, PAUSES);
        chair.pass(30);
        assertThat(chair.board().phase()).isEqualTo(Board.Phase.PAUSED);
        assertThat(chair.opening()).isEmpty();

        chair.wish(ANN, Wishes.READY);
        assertThat(chair.serve()).isEqualTo(serve);
        assertThat(chair.board().seats()).contains(new Seat(ANN, 1, 0));
    }

    @Test
    void nobodyCanPauseAgainstAPerson() {
        chair.wish(chair.join(ANN, PERSON), PAUSES);
        chair.join(BOB, PERSON);

        chair.serve();

        assertThat(chair.board().phase()).isEqualTo(Board.Phase.PLAY);
    }

    @Test
    void aSeatedPlayerWhoIsAwayLosesNoRallyAndPausesTheMatch() {
        List.of(ANN, BOB, CAT).forEach(player -> chair.join(player, PERSON));
        chair.ralliesTo(BOB);
        Rally rally = chair.serveSoThatWins(ANN);

        chair.away(BOB, true);
        chair.show(rally, 0);
        chair.pass(30);
        assertThat(chair.lastCall().verdict().why()).isEqualTo(Why.LET);
        assertThat(chair.board().phase()).isEqualTo(Board.Phase.PAUSED);

        chair.away(BOB, false);
        chair.serve();
        assertThat(chair.board().seats()).containsExactly(new Seat(ANN, 0, 0), new Seat(BOB, 1, 0));
    }

    @Property(tries = 60, seed = "1")
    void whoeverComesAndGoesNobodyIsSeatedTwiceOrWaitsBesideAFreeSeat(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        var court = new Chair(2, 1);
        for (int step = 0; step < 40; step++) {
            var id = new Id(random.nextInt(1, 7));
            switch (random.nextInt(4)) {
                case 0 -> court.leave(id);
                case 1 -> court.wish(court.join(id, PERSON), SITS_OUT);
                default -> court.join(id, id.value() > 4 ? HOUSE_BOT : PERSON);
            }
            court.pass(0.3);

            assertThat(Stream.concat(court.seated().stream(), court.board().line().stream()))
                    .doesNotHaveDuplicates();
            assertThat(court.seated()).hasSizeBetween(court.board().line().isEmpty() ? 0 : 2, 2);
        }
    }
}
