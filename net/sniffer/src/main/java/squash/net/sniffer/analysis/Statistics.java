package squash.net.sniffer.analysis;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import squash.net.sniffer.decoders.Sap;
import squash.net.sniffer.streams.StreamRow;
import squash.net.wire.message.Address;
import squash.sim.game.Words;

/**
 * The game's senders and the other programs' flows, at one instant.
 *
 * @param droppedHere for each group, what this machine dropped after the network had delivered it
 */
public record Statistics(
        long micros, List<SenderRow> senders, List<StreamRow> streams, Map<Address, Long> droppedHere) {
    /** A sentence for each stream that announces itself. */
    public List<String> announcements() {
        return streams.stream()
                .flatMap(row -> row.announced().stream())
                .map(Sap::sentence)
                .distinct()
                .toList();
    }

    /** About each stop, and about what was dropped here. */
    public List<String> sentences() {
        return Stream.concat(
                        streams.stream()
                                .flatMap(row -> row.sentences().stream())
                                .distinct(),
                        new TreeMap<>(droppedHere)
                                .entrySet().stream()
                                        .map(group -> "This machine dropped "
                                                + Words.count(group.getValue(), "datagram") + " for " + group.getKey()
                                                + ", which are not counted as lost."))
                .toList();
    }

    /** Whether a column of either table holds figures. */
    public static IntPredicate isNumber(List<String> headings) {
        return column -> column >= headings.indexOf("PACKETS") && column < headings.indexOf("NOTES");
    }
}
