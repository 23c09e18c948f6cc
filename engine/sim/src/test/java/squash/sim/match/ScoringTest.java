package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static squash.sim.rules.Call.Remark.GAME;
import static squash.sim.rules.Call.Remark.GAME_BALL;
import static squash.sim.rules.Call.Remark.HAND_OUT;
import static squash.sim.rules.Call.Remark.MATCH;
import static squash.sim.rules.Call.Remark.MATCH_BALL;
import static squash.sim.rules.Practice.ANN;
import static squash.sim.rules.Practice.BOB;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import squash.sim.court.Id;
import squash.sim.player.ServiceBox;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Practice;
import squash.sim.rules.Rally;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

class ScoringTest {
    private final ScriptedMatch match = between(11, 2);

    @Test
    void callsAreNumberedInOrderAndARallyThatIsToldAgainIsNotCalledAgain() {
        Id winner = match.serve().server();
        Rally first = match.serveSoThatWins(winner);
        match.show(first, 0);
        match.serve();

        match.show(first, 0);
        assertThat(match.lastCall().number()).isEqualTo(1);

        assertThat(match.ralliesTo(winner).number()).isEqualTo(2);
    }

    @Test
    void aBallThatJoinsDoesNotDisplaceTheOneInUse() {
        match.serve();

        match.balls().add(0, new Id(77));
        match.pass(0.3);

        assertThat(match.board().queue()).containsExactly(new Id(77));
    }

    @Test
    void aServerWhoWinsServesAgainFromTheOtherBox() {
        Start.Serve first = match.serve();

        Call call = match.ralliesTo(first.server());

        assertThat(call.remarks()).isEmpty();
        assertThat(call.score())
                .extracting(Seat::player, Seat::points, Seat::games)
                .containsExactlyInAnyOrder(tuple(first.server(), 1, 0), tuple(first.receiver(), 0, 0));
        assertThat(match.serve())
                .isEqualTo(new Start.Serve(List.of(first.server()), List.of(first.receiver()), ServiceBox.LEFT, false));
    }

    @Test
    void aReceiverWhoWinsScoresAndChoosesABoxOnce() {
        Id receiver = match.serve().receiver();
        assertThat(match.ralliesTo(receiver).remarks()).containsExactly(HAND_OUT);
        assertThat(match.serve())
                .extracting(Start.Serve::server, Start.Serve::box)
                .containsExactly(receiver, ServiceBox.RIGHT);

        match.wish(receiver, new Wishes(true, false, false, false, ServiceBox.LEFT, 0, null));
        assertThat(match.serve().box()).isEqualTo(ServiceBox.LEFT);

        match.ralliesTo(receiver);
        match.pass(5);
        assertThat(match.serve().box()).isEqualTo(ServiceBox.RIGHT);
    }

    @Test
    void aGameGoesToElevenAndItsWinnerServesFirstInTheNext() {
        assertThat(match.ralliesTo(times(9, BOB)).remarks()).isEmpty();
        assertThat(match.ralliesTo(BOB).remarks()).containsExactly(GAME_BALL);
        assertThat(match.ralliesTo(ANN).remarks()).containsExactlyInAnyOrder(HAND_OUT, GAME_BALL);

        Call last = match.ralliesTo(BOB);

        assertThat(last.remarks()).containsExactly(GAME);
        assertThat(last.score()).containsExactly(new Seat(ANN, 1, 0, 1), new Seat(BOB, 11, 1, 2));
        assertThat(match.serve().server()).isEqualTo(BOB);
        assertThat(match.board().seats()).containsExactly(new Seat(ANN, 0, 0, 1), new Seat(BOB, 0, 1, 2));
    }

    @Test
    void fromTenAllItTakesALeadOfTwo() {
        match.ralliesTo(times(10, ANN));
        assertThat(match.ralliesTo(times(10, BOB)).remarks()).isEmpty();
        assertThat(match.ralliesTo(BOB).remarks()).containsExactly(GAME_BALL);
        assertThat(match.ralliesTo(ANN).remarks()).containsExactly(HAND_OUT);

        assertThat(match.ralliesTo(ANN, ANN).score()).containsExactly(new Seat(ANN, 13, 1, 1), new Seat(BOB, 11, 0, 2));
    }

    @Test
    void theMatchGoesToTheFirstWithEnoughGamesAndIsTallied() {
        ScriptedMatch brief = between(3, 2);
        brief.ralliesTo(ANN, ANN, ANN, BOB, BOB, BOB);
        assertThat(brief.ralliesTo(ANN, ANN).remarks()).containsExactly(MATCH_BALL);

        assertThat(brief.ralliesTo(ANN).remarks()).containsExactlyInAnyOrder(GAME, MATCH);
        assertThat(brief.board().phase()).isEqualTo(Board.Phase.OVER);
        assertThat(brief.board().wins()).containsExactly(entry(ANN, 1));

        brief.serve();
        assertThat(brief.board().seats()).containsExactly(new Seat(ANN, 0, 0, 1), new Seat(BOB, 0, 0, 2));
    }

    @Test
    void onlyFinalHistoryIsCalled() {
        Rally rally = match.serveSoThatWins(ANN);

        match.show(rally, -1e-6);
        assertThat(match.board().calls()).isEmpty();

        match.show(rally, 0);
        assertThat(match.lastCall().verdict().winner()).isEqualTo(ANN);
    }

    @Test
    void itIsALetFromTheSameBoxIfTheLoserIsExcused() {
        match.ralliesTo(ANN, ANN);
        Start.Serve serve = match.serve();

        match.show(match.serveSoThatWins(ANN), 0, BOB);

        assertThat(match.lastCall().verdict())
                .extracting(Verdict::why, Verdict::winner)
                .containsExactly(Why.LET, null);
        assertThat(match.lastCall().score()).containsExactly(new Seat(ANN, 2, 0, 1), new Seat(BOB, 0, 0, 2));
        assertThat(match.serve()).isEqualTo(serve);
    }

    @Test
    void anExcusedWinnerStillWins() {
        match.show(match.serveSoThatWins(ANN), 0, ANN);

        assertThat(match.lastCall().verdict().winner()).isEqualTo(ANN);
    }

    @Test
    void whenTheBallInUseGoesItIsALetAndTheNextInTheQueueIsUsed() {
        match.serve();
        match.balls().addAll(List.of(new Id(101), new Id(102)));
        match.ralliesTo(ANN);
        match.serve();
        assertThat(match.board().queue()).containsExactly(new Id(101), new Id(102));

        match.balls().remove(Practice.BALL);
        match.serve();

        assertThat(match.lastCall().verdict().why()).isEqualTo(Why.LET);
        assertThat(match.opening().orElseThrow().ball()).isEqualTo(new Id(101));
        assertThat(match.board().queue()).containsExactly(new Id(102));
    }

    private static ScriptedMatch between(int points, int games) {
        var match = new ScriptedMatch(points, games);
        match.join(ANN, RosterPlayer.Kind.PERSON);
        match.join(BOB, RosterPlayer.Kind.PERSON);
        return match;
    }

    private static Id[] times(int count, Id winner) {
        return Collections.nCopies(count, winner).toArray(Id[]::new);
    }
}
