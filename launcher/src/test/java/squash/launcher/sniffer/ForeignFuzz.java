package squash.launcher.sniffer;

import java.nio.ByteBuffer;
import java.util.List;
import squash.net.sniffer.analysis.Analyser;

/**
 * A Jazzer target, for {@code tools/fuzz}: any datagrams from one sender are decoded, shown and counted. Each has two
 * bytes of length before it, and one for its port, its family and its time.
 */
public final class ForeignFuzz {
    private ForeignFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        var bytes = ByteBuffer.wrap(input);
        Analyser analyser = DatagramFuzz.analyser();
        for (double seconds = 0; bytes.remaining() >= 3; ) {
            int how = bytes.get() & 0xFF;
            byte[] payload = new byte[Math.min(bytes.getChar(), bytes.remaining())];
            bytes.get(payload);
            seconds += Math.pow(how >> 2, 3) / 1000;
            DatagramFuzz.show(
                    analyser,
                    Foreign.datagram(
                            seconds,
                            (how & 2) == 0 ? "239.1.1.1" : "ff15::1",
                            (how & 1) == 0 ? 5004 : (how & 2) == 0 ? 5353 : 9875,
                            payload));
        }
        DatagramFuzz.summarise(analyser);
    }

    static byte[] inputOf(int how, List<byte[]> payloads) {
        var input = ByteBuffer.allocate(
                payloads.stream().mapToInt(payload -> 3 + payload.length).sum());
        payloads.forEach(
                payload -> input.put((byte) how).putChar((char) payload.length).put(payload));
        return input.array();
    }
}
