package squash.net.sniffer.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CaptureWriterTest {
    @Test
    void writesTheBytesThatTheFormatsDescribe() throws IOException {
        var file = new ByteArrayOutputStream();

        new CaptureWriter(file)
                .write(Udp.whole(1_000_002, "eth0", CaptureBytes.FROM, CaptureBytes.TO, new byte[] {'h', 'i'}));

        assertThat(file.toByteArray())
                .isEqualTo(CaptureBytes.join(
                        CaptureBytes.hex("d4c3b2a1 0200 0400 00000000 00000000 00000400 65000000"),
                        CaptureBytes.hex("01000000 02000000 1e000000 1e000000"),
                        CaptureBytes.hex("4500 001e 0000 0000 01 11 7281 0a4d0001 efff4d01 9c40 2328 000a 0000 6869")));
    }

    @Test
    void theFileIsWholeAfterEveryWriteToIt() throws IOException {
        var states = new ArrayList<byte[]>();
        var file = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                states.add(toByteArray());
            }
        };
        var writer = new CaptureWriter(file);
        List<CapturedPacket> packets = CaptureBytes.read(CaptureBytes.pcap(
                CaptureBytes.udp(""),
                CaptureBytes.ip(2, CaptureBytes.hex("1600 0000 efff4d01")),
                Arrays.copyOf(CaptureBytes.udp("snapped"), 30)));

        for (CapturedPacket captured : packets) {
            writer.write(captured);
        }

        assertThat(states).hasSize(4);
        for (int written = 0; written < states.size(); written++) {
            var reader = CaptureBytes.open(states.get(written));
            assertThat(CaptureBytes.drain(reader)).usingRecursiveComparison().isEqualTo(packets.subList(0, written));
            assertThat(reader.caveats())
                    .hasSize(written / 3)
                    .allMatch(caveat -> caveat.contains("only the start of 1"));
        }
    }
}
