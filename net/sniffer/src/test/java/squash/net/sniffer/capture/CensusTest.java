package squash.net.sniffer.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

class CensusTest {
    private final Census census = new Census();

    @Property(tries = 50, seed = "6")
    void countsExactlyWhatWasLostRepeatedAndSwapped(@ForAll long seed, @ForAll boolean wraps) {
        var random = new Random(seed);
        int first = wraps ? Integer.MAX_VALUE - 3000 : 1;
        var sequence = new Sequence();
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

        assertThat(new long[] {sequence.lost(), sequence.duplicates(), sequence.reordered()})
                .isEqualTo(done);
        assertThat(sequence.expected()).isEqualTo(9001);
    }

    @Test
    void theLobbyTheCourtAndWhatGoesToOnePeerAreCountedApart() {
        for (int number = 1; number <= 10; number++) {
            hear(7, 500 + number, new Leave(Id.NOBODY), number, 0);
            hear(7, 0, new Ask(Ask.Purpose.COPIES, List.of()), number, 0);
            if (number != 4) {
                hear(7, number, new Query(), number, 0);
            }
        }

        Sender sender = census.senders().get(0);
        assertThat(sender.packets()).isEqualTo(29);
        assertThat(sender.loss()).isEqualTo(1 / 20.0);
        assertThat(sender.duplicates() + sender.reordered()).isZero();
    }

    @Test
    void jitterIsTheChangeInTransitTimeAndRatesFallWhenASenderStops() {
        for (int number = 1; number <= 200; number++) {
            hear(7, number, new Leave(Id.NOBODY), number / 10.0, number % 2 == 0 ? 0.030 : 0.034);
        }

        Sender sender = census.senders().get(0);
        assertThat(sender.jitterMs().orElseThrow()).isCloseTo(4, within(0.01));
        assertThat(sender.rateAt(20_050_000).packets()).isCloseTo(10, within(0.2));
        assertThat(sender.meanRate().bytes()).isCloseTo(400, within(4.0));
        assertThat(sender.rateAt(30_000_000).packets()).isZero();
    }

    @Test
    void junkFromEveryPortIsBoundedAndPushesOutNoPlayer() {
        hear(7, 1, new Query(), 0, 0);
        for (int port = 0; port < 5000; port++) {
            census.count(Udp.whole(0, "", new Address(1, port), Wire.TO, new byte[1]), new Decoded.Foreign());
        }

        assertThat(census.senders()).hasSize(1 + Census.MAX_SENDERS);
        assertThat(census.senders().get(0).latest().sender()).isEqualTo(new Id(7));
    }

    @Test
    void anInboxThatNobodyEmptiesDropsTheNewestAndCountsThem() throws InterruptedException {
        var inbox = new Inbox();
        byte[] payload = new byte[60_000];
        IntStream.range(0, 1000).forEach(micros -> inbox.put(Udp.whole(micros, "", Wire.FROM, Wire.TO, payload)));

        int kept = 0;
        for (Sighting udp; (udp = inbox.take(0)) != null; kept++) {
            assertThat(udp.micros()).isEqualTo(kept);
        }
        assertThat(kept).isBetween(500, 560);
        assertThat(inbox.dropped().get(Wire.TO)).isEqualTo(1000 - kept);
    }

    private void hear(int sender, int number, Message message, double sentSeconds, double transitSeconds) {
        var header = new Header(new Id(1), new Id(sender), number, CourtTime.ofSeconds(sentSeconds), false, false);
        census.count(
                Udp.whole(Math.round((sentSeconds + transitSeconds) * 1e6), "", Wire.FROM, Wire.TO, new byte[40]),
                new Packet(header, message));
    }
}
