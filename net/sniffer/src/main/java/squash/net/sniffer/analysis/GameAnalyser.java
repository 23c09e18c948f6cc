package squash.net.sniffer.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.live.GroupName;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.legacy.CaptureCodec;
import squash.net.wire.message.Message;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Names, counts and describes the game's own packets. */
public final class GameAnalyser {
    /** Past it, the longest silent is forgotten. */
    static final int MAX_SENDERS = 512;

    private static final int MAX_REMARKS = 64;

    private final NameDirectory directory = new NameDirectory();
    private final MessageSummary summary = new MessageSummary(directory);
    private final Map<Id, SenderStats> senders = new LruMap<>(MAX_SENDERS);
    private final Set<String> remarked = new HashSet<>();

    private final Authenticator authenticator;
    private final Consumer<String> remarks;

    /** {@code remarks} takes sentences about the traffic, each once.  */
    GameAnalyser(Authenticator authenticator, Consumer<String> remarks) {

        this.authenticator = authenticator;
        this.remarks = remarks;
    }

    /** As the game would. It speaks IPv4 alone, so anything else is foreign. */
    public static Decoded decode(CaptureCodec codec, CapturedPacket captured) {
        if (!(captured instanceof Udp udp) || udp.to().host().isV6()) {
            return new Decoded.Foreign();
        }
        Decoded decoded = codec.decode(udp.payload());
        int kept = udp.payload().length;
        return decoded instanceof Decoded.Malformed && !udp.isWhole()
                ? new Decoded.Malformed("the capture kept only " + kept + " of its " + udp.length() + " bytes", kept)
                : decoded;
    }

    /** It makes a gist only if asked. */
    Dissection read(Udp udp, Packet heard, boolean describes) {
        Authenticator.Reading reading = authenticator.read(udp, heard);
        Packet packet = reading.packet();
        Header header = packet.header();
        if (reading.authenticity() != Authenticator.Authenticity.FORGED && !reading.relayed()) {
            senders.computeIfAbsent(header.sender(), id -> new SenderStats(header))
                    .hear(udp, packet);
            directory.learn(packet);
        }
        Identity court = directory.courtOf(header);
        Identity sender = directory.sender(header.sender());
        if (header.sealed() && court != null && !court.name().isEmpty()) {
            if (udp.payload()[Header.VERSION_AT] != Codec.VERSION) {
                remark("the court " + court.name()
                        + " is private. Its packets are sealed against forgery, not encrypted,"
                        + " so anyone can read them.");
            } else if (packet.message() instanceof Message.Encrypted) {
                remark("\"" + court.name()
                        + "\" is private, and its packets are encrypted."
                        + " Reading them needs its passphrase: give it with --passphrase.");
            }
        }
        if (header.wantsCopies()) {
            remark("unicast copies are in use: " + sender.label() + " asks for them, as multicast serves it badly.");
        }
        return new Dissection(
                udp, packet, court, sender, null, describes ? gist(udp, reading) : "", reading.authenticity());
    }

    private String gist(Udp udp, Authenticator.Reading reading) {
        Packet packet = reading.packet();
        List<String> flags = flags(packet.header().sealed(), packet.header().wantsCopies());
        if (!reading.authenticity().flag.isEmpty()) {
            flags.add(reading.authenticity().flag);
        }
        if (reading.relayed()) {
            flags.add("passed on");
        }
        if (!udp.isMulticast()) {
            flags.add("to " + udp.to());
        }
        String text = summary.of(packet.message());
        return flags.isEmpty() ? text : (flags + " " + text).strip();
    }

    static List<String> flags(boolean sealed, boolean wantsCopies) {
        var flags = new ArrayList<String>();
        if (sealed) {
            flags.add("private");
        }
        if (wantsCopies) {
            flags.add("wants copies");
        }
        return flags;
    }

    private void remark(String sentence) {
        if (remarked.size() < MAX_REMARKS && remarked.add(sentence)) {
            remarks.accept(sentence);
        }
    }

    /** With mean rates, or else those of the last few seconds. */
    Stream<SenderRow> rowsAt(long nowMicros, boolean mean, LocalDrops drops) {
        long droppedHere = drops.of(to -> !to.host().isMulticast() || GroupName.isOfTheGame(to.host()));
        return senders.values().stream()
                .map(sender -> sender.rowAt(nowMicros, mean, droppedHere, directory))
                .sorted(Comparator.comparing((SenderRow row) -> row.court() == null)
                        .thenComparing(row ->
                                row.court() == null ? Id.NOBODY : row.court().id())
                        .thenComparing(row -> row.addresses().get(0))
                        .thenComparing(row -> row.sender().id()));
    }
}
