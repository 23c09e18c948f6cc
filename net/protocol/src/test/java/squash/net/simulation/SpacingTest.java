package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SpacingTest {
    @ParameterizedTest
    @CsvSource({"true, 1, 1", "false, 2, 2"})
    void atFortyMillisecondsOfDelayNobodyOverlapsOrTremblesOnAnyScreen(boolean match, int bots, int chargers) {
        Spacing spacing = new Spacing().watch(1, match ? Plans.MATCH : Plans.ARCADE, bots, chargers, 0.04, 20);

        assertThat(spacing.shareApart()).isGreaterThanOrEqualTo(0.995);
        assertThat(spacing.shareTrembling()).isLessThan(0.005);
    }
}
