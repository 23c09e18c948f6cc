package squash.net.sniffer.analysis;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.streams.StreamRow;
import squash.net.wire.message.Address;

/** The courts, senders and types or protocols that the user asked for. An empty list asks for all. */
public record PacketFilter(List<String> courts, List<String> senders, List<String> types) {

    public static final PacketFilter NONE = new PacketFilter(List.of(), List.of(), List.of());

    boolean passes(Dissection packet) {
        return (types.isEmpty() || types.stream().anyMatch(packet::isA))
                && passes(packet.court(), packet.sender(), packet.captured().from());
    }

    boolean passes(SenderRow row) {
        return row.addresses().stream().anyMatch(from -> passes(row.court(), row.sender(), from));
    }

    boolean passes(StreamRow row) {
        boolean isWanted = Collections.disjoint(types, ForeignProtocol.LABELS)
                || types.contains(Dissection.FOREIGN)
                || Stream.of(row.protocol(), row.key().protocol())
                        .anyMatch(protocol -> protocol != null && types.contains(protocol.label()));
        return isWanted && passes(null, null, row.key().source());
    }

    private boolean passes(@Nullable Identity court, @Nullable Identity sender, Address from) {
        return (courts.isEmpty() || (court != null && courts.stream().anyMatch(court::answersTo)))
                && (senders.isEmpty() || senders.stream().anyMatch(typed -> isMeant(typed, sender, from)));
    }

    private static boolean isMeant(String typed, @Nullable Identity sender, Address from) {
        return (sender != null && sender.answersTo(typed))
                || typed.equalsIgnoreCase(from.host().toString())
                || typed.equalsIgnoreCase(from.toString());
    }
}
