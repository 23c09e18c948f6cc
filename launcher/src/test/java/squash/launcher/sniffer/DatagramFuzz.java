package squash.launcher.sniffer;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32C;
import squash.launcher.console.Credentials;
import squash.launcher.console.Terminal;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.analysis.Authenticator;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.GameAnalyser;
import squash.net.sniffer.analysis.PacketFilter;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.legacy.CaptureCodec;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Message;
import squash.net.wire.message.Query;

/** A Jazzer target, for {@code tools/fuzz}: any datagram is decoded and shown, and what decodes can be sent again. */
public final class DatagramFuzz {
    private static final Codec CODEC = new Codec();
    private static final Passphrase PASSPHRASE = Credentials.passphrase("fuzz");
    private static final SigningKey KEY = CaptureBuilder.keyOf(1);
    private static final PacketText TEXT = new PacketText(new AnsiStyle(false), true, PacketText.Dump.NONE);

    private DatagramFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        byte[] datagram = withChecksum(input);
        show(
                analyser(),
                new CaptureBuilder()
                        .bytes(1, CaptureBuilder.GROUP, datagram)
                        .packets()
                        .get(0));
        if (new CaptureCodec().decode(datagram) instanceof Packet packet
                && isSentToday(packet)
                && CODEC.fits(packet.message())) {
            Decoded again = CODEC.decode(CODEC.encode(packet, KEY, /* showsKey= */ false, null));
            if (!packet.equals(again)) {
                throw new AssertionError(packet + " came back as " + again);
            }
        }
    }

    private static boolean isSentToday(Packet packet) {
        Message message = packet.message();
        return !packet.header().sealed()
                && !(message instanceof Query)
                && !(message instanceof CourtReport report && report.occasion() instanceof CourtReport.Witness);
    }

    /** No fuzzer guesses a checksum, and a forger need not. */
    static byte[] withChecksum(byte[] input) {
        byte[] datagram = input.clone();
        int end = datagram.length - Codec.CHECKSUM_BYTES;
        if (end >= 0) {
            var crc = new CRC32C();
            crc.update(datagram, 0, end);
            ByteBuffer.wrap(datagram).putInt(end, (int) crc.getValue());
        }
        return datagram;
    }

    static Analyser analyser() {
        return new Analyser(
                null, PacketFilter.NONE, new Authenticator(PASSPHRASE, /* verifies= */ true), true, remark -> {});
    }

    static void show(Analyser analyser, CapturedPacket captured) {
        Dissection packet = analyser.read(captured, GameAnalyser.decode(new CaptureCodec(), captured));
        String text = TEXT.of(packet).replace(System.lineSeparator(), "");
        if (text.chars().anyMatch(Character::isISOControl)
                || PacketJson.of(packet, true).toString().contains("\n")) {
            throw new AssertionError("a control character got through: " + text);
        }
    }

    static void summarise(Analyser analyser) {
        var nowhere = new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        Statistics statistics = analyser.statisticsAt(2 * CaptureBuilder.START_MICROS, true, LocalDrops.NONE);
        for (boolean json : List.of(false, true)) {
            new StatsOutput(nowhere, new AnsiStyle(false), json, false).end(statistics);
        }
    }
}
