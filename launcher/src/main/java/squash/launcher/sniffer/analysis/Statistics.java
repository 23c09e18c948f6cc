package squash.launcher.sniffer.analysis;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import squash.launcher.console.Words;
import squash.launcher.sniffer.reading.SenderRow;
import squash.launcher.sniffer.streams.StreamRow;
import squash.net.wire.message.Address;

/**
 * The game's senders and the other programs' flows, at one instant.
 *
 * @param droppedHere for each group, what this machine dropped after the network had delivered it
 */
public record Statistics(
        long micros, List<SenderRow> senders, List<StreamRow> streams, Map<Address, Long> droppedHere) {
    /** About each stop, and about what was dropped here. */
    public List<String> sentences() {
        return Stream.concat(
                        streams.stream().flatMap(row -> row.sentences().stream()),
                        new TreeMap<>(droppedHere)
                                .entrySet().stream()
                                        .map(group -> "This machine dropped "
                                                + Words.count(group.getValue(), "datagram") + " for " + group.getKey()
                                                + ". So much of the loss is not the network's."))
                .toList();
    }
}
