package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static squash.sim.rules.Practice.ANN;
import static squash.sim.rules.Practice.BOB;
import static squash.sim.rules.RosterPlayer.Kind.BOT;
import static squash.sim.rules.RosterPlayer.Kind.HOUSE_BOT;
import static squash.sim.rules.RosterPlayer.Kind.PERSON;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.court.Id;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.sim.rules.Why;

class SeatingTest {
    private static final Id CAT = new Id(3);
    private static final Id DAN = new Id(4);
    private static final Id HOUSE = new Id(9);
    private static final Wishes SITS_OUT = new Wishes(true, true, false, false, null, 0, null);
    private static final Wishes PAUSES = new Wishes(true, false, true, false, null, 0, null);

    private final ScriptedMatch match = new ScriptedMatch(2, 2);

    @Test
    void playersKnockUpUntilBothAreReady() {
        match.wish(match.join(ANN, PERSON), Wishes.NONE);
        match.wish(match.join(BOB, BOT), Wishes.NONE);

        match.pass(20);
        assertThat(match.board().phase()).isEqualTo(Board.Phase.KNOCK_UP);
        assertThat(match.opening().orElseThrow().rally()).isZero();
        assertThat(match.opening().orElseThrow().at().seconds()).isGreaterThan(15);
        assertThat(match.board().calls()).isEmpty();

        match.wish(ANN, Wishes.READY);
        match.serve();
        assertThat(match.opening().orElseThrow().rally()).isOne();
    }

    @Test
    void someoneAloneCanKnockUpAndCallAFreshBall() {
        match.join(ANN, PERSON);
        match.pass(0.1);
        Opening first = match.opening().orElseThrow();
        match.pass(1.2);
        assertThat(match.opening()).contains(first);

        match.wish(ANN, new Wishes(true, false, false, true, null, 0, null));
        match.pass(0.5);

        assertThat(match.opening().orElseThrow().at()).isGreaterThan(first.at());
        assertThat(match.board().phase()).isEqualTo(Board.Phase.WAITING);
    }

    @Test
    void whileAnyoneWaitsAMatchIsOneGameAndTheWinnerStaysOn() {
        List.of(ANN, BOB, CAT, DAN).forEach(player -> match.join(player, PERSON));

        assertThat(match.ralliesTo(BOB, BOB).remarks()).contains(Call.Remark.MATCH);
        match.serve();
        assertThat(match.seated()).containsExactly(BOB, CAT);
        assertThat(match.board().line()).containsExactly(DAN, ANN);

        match.ralliesTo(BOB, BOB, DAN, DAN);
        match.serve();
        assertThat(match.seated()).containsExactly(ANN, DAN);
        assertThat(match.board().wins()).containsOnly(entry(BOB, 2), entry(DAN, 1));
    }

    @Test
    void aPersonReplacesAHouseBotAfterTheRallyInPlayAtLoveAll() {
        match.join(HOUSE, HOUSE_BOT);
        match.join(ANN, PERSON);
        Rally rally = match.serveSoThatWins(ANN);

        match.join(BOB, PERSON);
        match.show(rally, -0.1);
        assertThat(match.seated()).containsExactly(HOUSE, ANN);

        match.show(rally, 0);
        assertThat(match.lastCall().verdict().winner()).isEqualTo(ANN);
        assertThat(match.board().seats()).containsExactly(new Seat(ANN, 0, 0, 1), new Seat(BOB, 0, 0, 2));
        assertThat(match.board().line()).isEmpty();
    }

    @Test
    void aHouseBotOffCourtDoesNotShortenTheMatchAndFillsASeatThatIsLeft() {
        match.join(HOUSE, HOUSE_BOT);
        match.join(ANN, PERSON);
        match.join(BOB, PERSON);
        assertThat(match.ralliesTo(ANN, ANN).remarks()).containsExactly(Call.Remark.GAME);

        match.leave(BOB);
        match.serve();

        assertThat(match.board().seats()).containsExactly(new Seat(HOUSE, 0, 0, 1), new Seat(ANN, 0, 0, 2));
    }

    @Test
    void whoeverSitsOutGivesUpTheSeatAndComesBackAtTheEndOfTheLine() {
        List.of(ANN, BOB, CAT, DAN).forEach(player -> match.join(player, PERSON));
        match.serve();

        match.wish(ANN, SITS_OUT);
        match.serve();
        assertThat(match.seated()).containsExactly(BOB, CAT);
        assertThat(match.board().line()).containsExactly(DAN);

        match.wish(ANN, Wishes.READY);
        match.serve();
        assertThat(match.board().line()).containsExactly(DAN, ANN);
    }

    @Test
    void aPersonCanPauseAgainstABotAndTheScoreKeeps() {
        match.join(ANN, PERSON);
        match.join(HOUSE, HOUSE_BOT);
        match.ralliesTo(ANN);
        Start.Serve serve = match.serve();

        match.wish(ANN, PAUSES);
        match.pass(30);
        assertThat(match.board().phase()).isEqualTo(Board.Phase.PAUSED);
        assertThat(match.opening()).isEmpty();

        match.wish(ANN, Wishes.READY);
        assertThat(match.serve()).isEqualTo(serve);
        assertThat(match.board().seats()).contains(new Seat(ANN, 1, 0, 1));
    }

    @Test
    void nobodyCanPauseAgainstAPerson() {
        match.wish(match.join(ANN, PERSON), PAUSES);
        match.join(BOB, PERSON);

        match.serve();

        assertThat(match.board().phase()).isEqualTo(Board.Phase.PLAY);
    }

    @Test
    void peopleCanPauseOnceEveryoneOnCourtAndInLineAsks() {
        List.of(ANN, BOB, CAT).forEach(player -> match.join(player, PERSON));
        match.serve();

        List.of(ANN, BOB).forEach(player -> match.wish(player, PAUSES));
        match.pass(1);
        assertThat(match.board().phase()).isEqualTo(Board.Phase.PLAY);

        match.wish(CAT, PAUSES);
        match.pass(1);
        assertThat(match.board().phase()).isEqualTo(Board.Phase.PAUSED);
    }

    @Test
    void aSeatedPlayerWhoIsAwayLosesNoRallyAndPausesTheMatch() {
        List.of(ANN, BOB, CAT).forEach(player -> match.join(player, PERSON));
        match.ralliesTo(BOB);
        Rally rally = match.serveSoThatWins(ANN);

        match.away(BOB, true);
        match.show(rally, 0);
        match.pass(30);
        assertThat(match.lastCall().verdict().why()).isEqualTo(Why.LET);
        assertThat(match.board().phase()).isEqualTo(Board.Phase.PAUSED);

        match.away(BOB, false);
        match.serve();
        assertThat(match.board().seats()).containsExactly(new Seat(ANN, 0, 0, 1), new Seat(BOB, 1, 0, 2));
    }

    @Property(tries = 60, seed = "1")
    void whoeverComesAndGoesNobodyIsSeatedTwiceOrWaitsBesideAFreeSeat(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        var court = new ScriptedMatch(2, 1);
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
