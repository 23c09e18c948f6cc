package squash.sim.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

/** A few short rounds. {@code tools/measure-game rounds} has the shares, from hundreds of whole ones. */
class RoundBotsTest {
    private static final Setup.Arcade ROUNDS = Setup.arcade(6, Size.REGULATION).inRoundsOf(45);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGuestBeatsThreeBotsByAimAndTimingAndNotByHoldingSpace(boolean aims) {
        assertThat(IntStream.range(0, 2).mapToObj(new RoundRun(ROUNDS, 1, aims)::result))
                .allMatch(result -> RoundRun.guestWins(result) == aims);
    }
}
