package squash.net.sniffer.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.net.wire.message.Address.Ip;

class ReassemblyTest {
    private final Reassembly reassembly = new Reassembly();
    private final List<ByteBuffer> whole = new ArrayList<>();

    @Property(tries = 200, seed = "17")
    void datagramsComeBackWholeFromFragmentsInAnyOrderAndSomeTwice(@ForAll long seed) {
        var random = new Random(seed);
        var sent = new ArrayList<ByteBuffer>();
        var fragments = new ArrayList<IpPacket>();
        for (int id = 0; id < 5; id++) {
            byte[] body = new byte[1500 + random.nextInt(9000)];
            random.nextBytes(body);
            sent.add(ByteBuffer.wrap(body));
            for (int at = 0, size; at < body.length; at += size) {
                size = Math.min(body.length - at, 8 * (1 + random.nextInt(180)));
                fragments.add(fragment(
                        id, at, at + size == body.length, ByteBuffer.wrap(body).slice(at, size), size));
            }
            fragments.add(fragments.get(fragments.size() - 1));
        }
        Collections.shuffle(fragments, random);
        var test = new ReassemblyTest();

        fragments.forEach(fragment -> test.add(fragment, 0));

        assertThat(test.whole).containsExactlyInAnyOrderElementsOf(sent);
        assertThat(test.reassembly.incomplete()).isZero();
    }

    @Test
    void fragmentsThatNeverCompleteTakeBoundedMemoryAndAreCounted() {
        for (int id = 0; id < 20_000; id++) {
            add(filled(id, 0, false, 1480, 1), 0);
        }

        assertThat(reassembly.heldBytes()).isLessThan(Reassembly.MAX_BYTES + 2000);
        assertThat(reassembly.incomplete()).isEqualTo(20_000);
    }

    @Test
    void laterFragmentsAloneAreCountedOnceTheyCannotBeOfADatagramThatTheCaptureCutInto() {
        add(filled(0, 1480, true, 8, 1), 0);
        assertThat(reassembly.incomplete()).isZero();

        for (int id = 1; id < 100; id++) {
            add(filled(id, 1480, true, 8, 1), 0);
        }

        assertThat(reassembly.incomplete()).isPositive();
    }

    @Test
    void aStaleFragmentIsNotJoinedToALaterDatagramWithItsId() {
        add(filled(7, 0, false, 8, 1), 0);
        add(filled(7, 8, true, 1, 2), 31_000_000);
        add(filled(8, 0, false, 8, 1), 31_000_000);
        add(filled(8, 0, false, 8, 3), 31_000_000);
        add(filled(8, 8, true, 1, 3), 31_000_000);

        assertThat(whole).containsExactly(filled(0, 0, true, 9, 3).body());
        assertThat(reassembly.incomplete()).isEqualTo(3);
    }

    @Test
    void overlapsAndLengthsPastTheLimitMakeNoDatagram() {
        add(filled(1, 0, false, 16, 1), 0);
        add(filled(1, 8, true, 16, 1), 0);
        add(filled(2, 0, false, 65_000, 1), 0);
        add(filled(2, 65_000, true, 1000, 1), 0);

        assertThat(whole).isEmpty();
    }

    @Test
    void snappedFragmentsGiveTheStartOfTheDatagram() {
        add(fragment(1, 0, false, ByteBuffer.allocate(60), 1480), 0);
        add(fragment(1, 1480, true, ByteBuffer.allocate(60), 500), 0);

        assertThat(whole).containsExactly(ByteBuffer.allocate(60));
    }

    private void add(IpPacket fragment, long micros) {
        IpPacket packet = reassembly.add(fragment, fragment.fragment(), "", micros);
        if (packet != null) {
            whole.add(packet.body());
        }
    }

    private static IpPacket filled(int id, int offset, boolean isLast, int size, int value) {
        byte[] bytes = new byte[size];
        Arrays.fill(bytes, (byte) value);
        return fragment(id, offset, isLast, ByteBuffer.wrap(bytes), size);
    }

    private static IpPacket fragment(int id, int offset, boolean isLast, ByteBuffer kept, int length) {
        return new IpPacket(
                Ip.ofV4(1), Ip.ofV4(2), IpPacket.UDP, 1, kept, length, new IpPacket.Fragment(id, offset, isLast));
    }
}
