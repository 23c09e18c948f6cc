package squash.net.sniffer.streams;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.sim.text.Text;
import squash.sim.text.Words;

/**
 * One flow's statistics at one instant.
 *
 * @param protocol the innermost; null for what cannot be decoded
 * @param delivery null unless its datagrams are numbered
 * @param earlierStops how many came before those that are listed
 * @param droppedHere of its whole group, by this machine and not by the network
 */
public record StreamRow(
        FlowKey key,
        @Nullable ForeignProtocol protocol,
        Volume volume,
        @Nullable Delivery delivery,

        List<Stop> stops,
        long earlierStops,
        long droppedHere) {

    public static final List<String> HEADINGS = List.of(
            "STREAM",
            "GROUP",
            "SOURCE",
            "PACKETS",
            "PKT/S",
            "BIT RATE",
            "LOST",
            "LOSS",
            "DUP",
            "REORD",
            "JITTER",
            "LAST",
            "NOTES");

    /** Of UDP payload. */
    public double bitsPerSecond() {
        return 8 * volume.rate().bytes();
    }

    public boolean isLossy() {
        return delivery != null && delivery.isLossy();
    }

    private String name() {
        return ((protocol == null ? "foreign" : protocol.label()) + " " + key.idText()).strip();
    }

    /** One for each heading. */
    public List<String> cells() {
        var cells = new ArrayList<>(List.of(
                name(),
                key.group().toString(),
                key.source().toString(),
                String.valueOf(volume.packets()),
                Text.fixed(volume.rate().packets(), 1),
                bitRate()));
        cells.addAll(
                delivery == null
                        ? Collections.nCopies(5, "-")
                        : List.of(
                                String.valueOf(delivery.lost()),
                                delivery.lossText(),
                                String.valueOf(delivery.duplicates()),
                                String.valueOf(delivery.reordered()),
                                delivery.jitterText()));
        cells.addAll(List.of(Text.fixed(volume.silentSeconds(), 1) + " s", notes()));
        return cells;
    }

    private String bitRate() {
        double bits = bitsPerSecond();
        return bits >= 1e6 ? Text.fixed(bits / 1e6, 2) + " Mbit/s" : Text.fixed(bits / 1e3, 1) + " kbit/s";
    }

    private String notes() {
        var notes = new StringJoiner(", ");
        if (!stops.isEmpty()) {
            notes.add(
                    stops.get(stops.size() - 1).resumed()
                            ? Words.count(earlierStops + stops.size(), "stop")
                            : "stopped");
        }
        if (protocol != key.protocol()) {
            notes.add("in RTP");
        }
        if (delivery != null && delivery.missing() > Math.max(0, delivery.lost())) {
            notes.add(delivery.missing() + " never came");
        }
        if (delivery != null && delivery.continuityErrors() > 0) {
            notes.add(Words.count(delivery.continuityErrors(), "continuity error"));
        }
        if (droppedHere > 0) {
            notes.add(droppedHere + " dropped here");
        }
        return notes.toString();
    }

    /** One for each stop that is listed. */
    public List<String> sentences() {
        return stops.stream()
                .map(stop -> "The " + (protocol == null ? "" : protocol.label() + " ") + "stream from " + key.source()
                        + " to " + key.group() + " " + stop.predicate())
                .toList();
    }
}
