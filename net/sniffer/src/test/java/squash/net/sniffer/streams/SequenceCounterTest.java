package squash.net.sniffer.streams;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalDouble;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SequenceCounterTest {
    @Property(tries = 50, seed = "6")
    void countsExactlyWhatWasLostRepeatedAndSwapped(@ForAll long seed, @ForAll boolean wraps) {
        var random = new Random(seed);
        int first = wraps ? Integer.MAX_VALUE - 3000 : 1;
        var sequence = new SequenceCounter();
        long[] done = new long[3];
        sequence.take(first);
        for (int step = 1; step < 9000; step += 2) {
            int fate = step > 8990 ? 3 : random.nextInt(4);
            int[] arrivals = new int[][] {{1}, {0, 1, 0}, {1, 0}, {0, 1}}[fate];
            for (int arrival : arrivals) {
                sequence.take(first + step + arrival);
            }
            if (fate < done.length) {
                done[fate]++;
            }
        }

        Delivery delivery = sequence.delivery(false, OptionalDouble.empty());
        assertThat(new long[] {delivery.lost(), delivery.duplicates(), delivery.reordered()})
                .isEqualTo(done);
        assertThat(sequence.expected()).isEqualTo(9001);
    }
}
