package squash.sim.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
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
import squash.sim.player.Box;
import squash.sim.player.Wishes;

class ScoringTest {
    private final Chair chair = between(11, 2);

    @Test
    void aServerWhoWinsServesAgainFromTheOtherBox() {
        Start.Serve first = chair.serve();

        Call call = chair.ralliesTo(first.server());

        assertThat(call.remarks()).isEmpty();
        assertThat(call.score()).contains(new Seat(first.server(), 1, 0), new Seat(first.receiver(), 0, 0));
        assertThat(chair.serve()).isEqualTo(new Start.Serve(first.server(), first.receiver(), Box.LEFT, false));
    }

    @Test
    void aReceiverWhoWinsScoresAndChoosesABoxOnce() {
        Id receiver = chair.serve().receiver();
        assertThat(chair.ralliesTo(receiver).remarks()).containsExactly(HAND_OUT);
        assertThat(chair.serve())
                .extracting(Start.Serve::server, Start.Serve::box)
                .containsExactly(receiver, Box.RIGHT);

        chair.wish(receiver, new Wishes(true, false, false, false, Box.LEFT));
        assertThat(chair.serve().box()).isEqualTo(Box.LEFT);

        chair.ralliesTo(receiver);
        chair.pass(5);
        assertThat(chair.serve().box()).isEqualTo(Box.RIGHT);
    }

    @Test
    void aGameGoesToElevenAndItsWinnerServesFirstInTheNext() {
        assertThat(chair.ralliesTo(times(9, BOB)).remarks()).isEmpty();
        assertThat(chair.ralliesTo(BOB).remarks()).containsExactly(GAME_BALL);
        assertThat(chair.ralliesTo(ANN).remarks()).containsExactlyInAnyOrder(HAND_OUT, GAME_BALL);

        Call last = chair.ralliesTo(BOB);

        assertThat(last.remarks()).containsExactly(GAME);
        assertThat(last.score()).containsExactly(new Seat(ANN, 1, 0), new Seat(BOB, 11, 1));
        assertThat(chair.serve().server()).isEqualTo(BOB);
        assertThat(chair.board().seats()).containsExactly(new Seat(ANN, 0, 0), new Seat(BOB, 0, 1));
    }

    @Test
    void fromTenAllItTakesALeadOfTwo() {
        chair.ralliesTo(times(10, ANN));
        assertThat(chair.ralliesTo(times(10, BOB)).remarks()).isEmpty();
        assertThat(chair.ralliesTo(BOB).remarks()).containsExactly(GAME_BALL);
        assertThat(chair.ralliesTo(ANN).remarks()).containsExactly(HAND_OUT);

        assertThat(chair.ralliesTo(ANN, ANN).score()).containsExactly(new Seat(ANN, 13, 1), new Seat(BOB, 11, 0));
    }

    @Test
    void theMatchGoesToTheFirstWithEnoughGamesAndIsTallied() {
        Chair brief = between(3, 2);
        brief.ralliesTo(ANN, ANN, ANN, BOB, BOB, BOB);
        assertThat(brief.ralliesTo(ANN, ANN).remarks()).containsExactly(MATCH_BALL);

        assertThat(brief.ralliesTo(ANN).remarks()).containsExactlyInAnyOrder(GAME, MATCH);
        assertThat(brief.board().phase()).isEqualTo(Board.Phase.OVER);
        assertThat(brief.board().wins()).containsExactly(entry(ANN, 1));

        brief.serve();
        assertThat(brief.board().seats()).containsExactly(new Seat(ANN, 0, 0), new Seat(BOB, 0, 0));
    }

    @Test
    void onlyFinalHistoryIsCalled() {
        Rally rally = chair.serveSoThatWins(ANN);

        chair.show(rally, -1e-6);
        assertThat(chair.board().calls()).isEmpty();

        chair.show(rally, 0);
        assertThat(chair.lastCall().verdict().winner()).isEqualTo(ANN);
    }

    @Test
    void itIsALetFromTheSameBoxIfTheLoserIsExcused() {
        chair.ralliesTo(ANN, ANN);
        Start.Serve serve = chair.serve();

        chair.show(chair.serveSoThatWins(ANN), 0, BOB);

        assertThat(chair.lastCall().verdict())
                .extracting(Verdict::why, Verdict::winner)
                .containsExactly(Why.LET, null);
        assertThat(chair.lastCall().score()).containsExactly(new Seat(ANN, 2, 0), new Seat(BOB, 0, 0));
        assertThat(chair.serve()).isEqualTo(serve);
    }

    @Test
    void anExcusedWinnerStillWins() {
        chair.show(chair.serveSoThatWins(ANN), 0, ANN);

        assertThat(chair.lastCall().verdict().winner()).isEqualTo(ANN);
    }

    @Test
    void whenTheBallInUseGoesItIsALetAndTheNextInTheQueueIsUsed() {
        chair.serve();
        chair.balls().addAll(List.of(new Id(101), new Id(102)));
        chair.ralliesTo(ANN);
        chair.serve();
        assertThat(chair.board().queue()).containsExactly(new Id(101), new Id(102));

        chair.balls().remove(Practice.BALL);
        chair.serve();

        assertThat(chair.lastCall().verdict().why()).isEqualTo(Why.LET);
        assertThat(chair.opening().orElseThrow().ball()).isEqualTo(new Id(101));
        assertThat(chair.board().queue()).containsExactly(new Id(102));
    }

    private static Chair between(int points, int games) {
        var chair = new Chair(points, games);
        chair.join(ANN, Entrant.Kind.PERSON);
        chair.join(BOB, Entrant.Kind.PERSON);
        return chair;
    }

    private static Id[] times(int count, Id winner) {
        return Collections.nCopies(count, winner).toArray(Id[]::new);
    }
}
