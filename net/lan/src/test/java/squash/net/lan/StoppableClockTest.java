package squash.net.lan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StoppableClockTest {
    private double source = 100;

    @Test
    void itGoesOnFromWhereItStood() {
        var clock = new StoppableClock(() -> source);
        clock.setStopped(true);
        source += 30;
        clock.setStopped(true);
        assertThat(clock.seconds()).isEqualTo(100);

        clock.setStopped(false);
        source += 2;
        clock.setStopped(false);
        assertThat(clock.seconds()).isEqualTo(102);
    }
}
