package squash.net.sniffer.capture;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import squash.net.sniffer.link.Frame;

/** Writes classic pcap of raw IP. Each packet is a single write, so the file is whole whenever the process dies. */
public final class CaptureWriter implements Closeable {
    private static final int SNAP_LENGTH = 262_144;

    private final OutputStream out;

    /** The stream should have no buffer. */
    public CaptureWriter(OutputStream out) throws IOException {
        this.out = out;
        out.write(buffer(Pcap.HEADER_BYTES)
                .putInt(Pcap.MICROS_MAGIC)
                .putShort((short) 2)
                .putShort((short) 4)
                .putLong(0)
                .putInt(SNAP_LENGTH)
                .putInt(Frame.RAW_IP)
                .array());
    }

    /** Returns how many bytes of the file it takes. */
    public int write(CapturedPacket captured) throws IOException {
        byte[] packet = IpPayloads.packetOf(captured).write();
        int missing = captured.length() - captured.payload().length;
        out.write(buffer(Pcap.RECORD_BYTES + packet.length)
                .putInt((int) (captured.micros() / 1_000_000))
                .putInt((int) (captured.micros() % 1_000_000))
                .putInt(packet.length)
                .putInt(packet.length + missing)
                .put(packet)
                .array());
        return Pcap.RECORD_BYTES + packet.length;
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
