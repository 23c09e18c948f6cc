package squash.launcher.sniffer;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CaptureWriter;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.replay.CaptureTimeline;
import squash.net.wire.Codec;
import squash.net.wire.Groups;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.net.wire.message.Join;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** A capture that a test puts together. */
public final class CaptureBuilder {
    public static final long START_MICROS = 1_700_000_000_000_000L;
    public static final Id COURT = new Id(0xC0C0C0C0);
    static final Address GROUP = new Address(Groups.court(3), 9000);

    private final List<CapturedPacket> packets = new ArrayList<>();
    private final Codec codec = new Codec();

    static CaptureBuilder of(List<CapturedPacket> packets) {
        var capture = new CaptureBuilder();
        packets.forEach(capture::add);
        return capture;
    }

    /** Host K of the private LAN. */
    static Address host(int number) {
        return new Address(0x0A4D0000 + number, 40_000);
    }

    static SigningKey keyOf(int host) {
        return new SigningKey(
                Primitives.REAL,
                () -> ByteBuffer.allocate(Primitives.KEY_BYTES).putInt(host).array());
    }

    static Header header(int sender, int sequence) {
        return new Header(COURT, new Id(sender), sequence, CourtTime.ofSeconds(sequence / 100.0), false, false);
    }

    public static Join join(String name) {
        return new Join(Part.PERSON, name, null, 68);
    }

    /** Sender K is on host K. */
    public CaptureBuilder say(int sender, int sequence, Message message) {
        return say(header(sender, sequence), message, GROUP, null);
    }

    CaptureBuilder say(Header header, Message message, Address to, CourtKey court) {
        int host = header.sender().value();
        return bytes(
                host,
                to,
                message instanceof Query query
                        ? codec.encode(query, header.sender(), header.sequence())
                        : codec.encode(new Packet(header, message), keyOf(host), /* showsKey= */ true, court));
    }

    /** A hundredth of a second after the last. */
    public CaptureBuilder bytes(int host, Address to, byte[] payload) {
        return add(Udp.whole(START_MICROS + 10_000L * packets.size(), "", host(host), to, payload));
    }

    public CaptureBuilder add(CapturedPacket captured) {
        packets.add(captured);
        return this;
    }

    public List<CapturedPacket> packets() {
        return packets;
    }

    byte[] pcap() throws IOException {
        var file = new ByteArrayOutputStream();
        var writer = new CaptureWriter(file);
        for (CapturedPacket captured : packets) {
            writer.write(captured);
        }
        return file.toByteArray();
    }

    public CaptureReader reader() throws IOException {
        return CaptureReader.of(new ByteArrayInputStream(pcap()));
    }

    public CaptureTimeline timeline() {
        try {
            return new CaptureTimeline(reader(), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Saves it, and reads that with these options. */
    Outcome sniff(Path folder, String... options) throws IOException {
        return Outcome.of(Stream.concat(Stream.of("sniff", "--read", saveIn(folder)), Stream.of(options))
                .toArray(String[]::new));
    }

    String saveIn(Path folder) throws IOException {
        return Files.write(Files.createTempFile(folder, "a capture ", ".pcap"), pcap())
                .toString();
    }
}
