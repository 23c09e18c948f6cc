package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

class ScoreCallTest {
    private static final Id ANN = new Id(1);
    private static final Id BOB = new Id(2);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            11 | 7  | 3  | false | 3–7
            11 | 7  | 3  | true  | 7–3
            11 | 5  | 5  | false | 5-all
            11 | 10 | 10 | false | 10-all, a player must win by 2 points
            11 | 10 | 10 | true  | 10-all
            11 | 11 | 11 | false | 11-all
            15 | 14 | 14 | false | 14-all, a player must win by 2 points
            """)
    void annHasServedAndBobHasWonOrItIsALet(int toWin, int ann, int bob, boolean let, String words) {
        var verdict = new Verdict(CourtTime.ZERO, let ? Why.LET : Why.OUT, let ? null : BOB, null);
        var call = new Call(
                1, Id.NOBODY, 1, verdict, List.of(new Seat(ANN, ann, 0, 1), new Seat(BOB, bob, 0, 2)), Set.of());

        assertThat(ScoreCall.of(Setup.match(toWin, 2, Setup.Bounce.PRO), call, ANN)
                        .words())
                .isEqualTo(words);
    }
}
