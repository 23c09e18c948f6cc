package squash.net.lan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

final class BatchingTest {
    private final Batching batching = new Batching();

    @Test
    void anOrdinaryCourtIsHeardAtOnce() {
        hear(0, 3, 100);

        assertThat(batching.napSeconds(3, 10)).isZero();
    }

    @Test
    void aCrowdedOneGathersButNotPastADeadlineOrIntoASilence() {
        hear(0, 3, 300);

        assertThat(batching.napSeconds(3, 10)).isCloseTo(Batching.GATHER_SECONDS, within(1e-9));
        assertThat(batching.napSeconds(3, 3.005)).isCloseTo(0.005, within(1e-9));
        assertThat(batching.napSeconds(3.1, 10)).isZero();
    }

    @Test
    void gatheringEndsWithTheCrowd() {
        hear(0, 3, 300);
        hear(3, 6, 20);

        assertThat(batching.napSeconds(6, 10)).isZero();
    }

    private void hear(int from, int until, int aSecond) {
        for (int index = from * aSecond + 1; index <= until * aSecond; index++) {
            batching.heard((double) index / aSecond);
        }
    }
}
