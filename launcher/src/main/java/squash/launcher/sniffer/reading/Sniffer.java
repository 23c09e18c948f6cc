package squash.launcher.sniffer.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Census;
import squash.net.sniffer.capture.Directory;
import squash.net.sniffer.capture.Directory.Entry;
import squash.net.sniffer.capture.Sender;
import squash.net.sniffer.capture.Sighting;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.Seal;
import squash.net.wire.Versions;
import squash.sim.court.Id;

/** Decodes, counts and filters sightings. One thread may feed it while another asks for its statistics. */
public final class Sniffer {
    private static final int MAX_REMARKS = 64;

    private final Codec codec = new Codec(Versions.NEWEST);
    private final Directory directory = new Directory();
    private final MessageSummary summary = new MessageSummary(directory);
    private final Census census = new Census();
    private final Set<String> remarked = new HashSet<>();
    private final Scope scope;
    private final Filter filter;
    private final @Nullable Seal seal;
    private final Consumer<String> remarks;
    private long latestMicros;
    private long outOfScope;

    /** {@code remarks} takes sentences about the traffic, each once. With a seal, private courts are checked. */
    public Sniffer(Scope scope, Filter filter, @Nullable Seal seal, Consumer<String> remarks) {
        this.scope = scope;
        this.filter = filter;
        this.seal = seal;
        this.remarks = remarks;
    }

    /** Null if it is out of scope or filtered out. What is filtered out still counts, or it would look like loss. */
    public synchronized @Nullable Reading read(Sighting sighting) {
        latestMicros = Math.max(latestMicros, sighting.micros());
        Decoded decoded = decode(codec, sighting);
        if (sighting instanceof Udp udp) {
            if (!scope.covers(udp, decoded)) {
                outOfScope++;
                return null;
            }
            if (!(decoded instanceof Packet)) {
                census.count(udp, decoded);
            }
        }
        Reading reading = readDecoded(sighting, decoded, /* describes= */ true);
        return filter.passes(reading) ? reading : null;
    }

    /** As the game would. It speaks IPv4 alone, so anything else is foreign. */
    public static Decoded decode(Codec codec, Sighting sighting) {
        if (!(sighting instanceof Udp udp) || udp.to().host().isV6()) {
            return new Decoded.Foreign();
        }
        Decoded decoded = codec.decode(udp.payload());
        int kept = udp.payload().length;
        return decoded instanceof Decoded.Malformed && !udp.isWhole()
                ? new Decoded.Malformed("the capture kept only " + kept + " of its " + udp.length() + " bytes", kept)
                : decoded;
    }

    /** Whatever the scope and the filter. It counts only the game's own packets, and makes a gist only if asked. */
    public synchronized Reading readDecoded(Sighting sighting, Decoded decoded, boolean describes) {
        if (!(decoded instanceof Packet packet && sighting instanceof Udp udp)) {
            return new Reading(sighting, decoded, null, null, describes ? summary.of(sighting, decoded) : "", false);
        }
        census.count(udp, packet);
        directory.learn(packet);
        Header header = packet.header();
        Entry court = courtOf(header);
        Entry sender = directory.sender(header.sender());
        boolean forged = header.sealed() && seal != null && !seal.isOn(udp.payload());
        if (header.sealed() && court != null && !court.name().isEmpty()) {
            remark("the court " + court.name()
                    + " is private. Its packets are sealed against forgery, not encrypted, so anyone can read them.");
        }
        if (header.wantsCopies()) {
            remark("unicast copies are in use: " + sender.label() + " asks for them, as multicast serves it badly.");
        }
        return new Reading(udp, packet, court, sender, describes ? gist(udp, packet, forged) : "", forged);
    }

    private String gist(Udp udp, Packet packet, boolean forged) {
        List<String> flags = flags(packet.header().sealed(), packet.header().wantsCopies());
        if (forged) {
            flags.add("not this passphrase");
        }
        if (!udp.isMulticast()) {
            flags.add("to " + udp.to());
        }
        String text = summary.of(udp, packet);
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

    private @Nullable Entry courtOf(@Nullable Header header) {
        return header == null || header.court().equals(Id.NOBODY) ? null : directory.court(header.court());
    }

    public synchronized long latestMicros() {
        return latestMicros;
    }

    /** How many datagrams were for other groups or ports. */
    public synchronized long outOfScope() {
        return outOfScope;
    }

    /** With the rates of the last few seconds. */
    public synchronized List<SenderRow> rowsAt(long nowMicros) {
        return rows(nowMicros, sender -> sender.rateAt(nowMicros));
    }

    /** With each sender's mean rates, as of the latest sighting. */
    public synchronized List<SenderRow> summary() {
        return summaryAt(latestMicros);
    }

    public synchronized List<SenderRow> summaryAt(long nowMicros) {
        return rows(nowMicros, Sender::meanRate);
    }

    private List<SenderRow> rows(long nowMicros, Function<Sender, Sender.Rate> rate) {
        return census.senders().stream()
                .map(sender -> row(sender, nowMicros, rate.apply(sender)))
                .filter(row ->
                        row.addresses().stream().anyMatch(from -> filter.passes(row.court(), row.sender(), from)))
                .sorted(Comparator.comparing((SenderRow row) -> row.court() == null)
                        .thenComparing(row ->
                                row.court() == null ? Id.NOBODY : row.court().id())
                        .thenComparing(row -> row.addresses().get(0))
                        .thenComparing(row ->
                                row.sender() == null ? Id.NOBODY : row.sender().id()))
                .toList();
    }

    private SenderRow row(Sender sender, long nowMicros, Sender.Rate rate) {
        Header header = sender.latest();
        return new SenderRow(
                header == null ? null : directory.sender(header.sender()),
                courtOf(header),
                sender.addresses(),
                sender.packets(),
                sender.bytes(),
                rate,
                sender.lost(),
                sender.loss(),
                sender.duplicates(),
                sender.reordered(),
                sender.jitterMs(),
                Math.max(0, nowMicros - sender.lastMicros()) / 1e6,
                header != null && header.sealed(),
                header != null && header.wantsCopies(),
                sender.historyAt(nowMicros));
    }
}
