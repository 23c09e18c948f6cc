package squash.net.sniffer.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.wire.message.Address;
import squash.sim.game.Words;

/** Counts what the options hide, so that an empty output can say what there was to choose from. */
final class HiddenTraffic {
    private static final int MAX_COUNTED = 1024;
    private static final int MAX_NAMED = 8;

    private final Map<Address, Long> groups = new HashMap<>();
    private final Map<String, Long> kinds = new HashMap<>();
    private final Map<String, Long> courts = new HashMap<>();
    private final Map<String, Long> senders = new HashMap<>();
    private long multicast;
    private long unicast;

    /** One that is for another group or port. */
    void add(CapturedPacket datagram) {
        if (datagram.to().host().isMulticast()) {
            multicast++;
            count(groups, datagram.to());
        } else {
            unicast++;
        }
    }

    /** One that is of another type, court or sender. */
    void add(Dissection packet) {
        count(kinds, packet.kind());
        if (packet.captured().membership() == null) {
            add(packet.captured());
            count(
                    senders,
                    packet.sender() == null
                            ? packet.captured().from().host().toString()
                            : packet.sender().label());
        }
        if (packet.court() != null) {
            count(courts, packet.courtLabel());
        }
    }

    private static <K> void count(Map<K, Long> counts, K key) {
        if (counts.size() < MAX_COUNTED || counts.containsKey(key)) {
            counts.merge(key, 1L, Long::sum);
        }
    }

    /** Empty if nothing was hidden. {@code holder} is the subject and verb of a sentence. */
    List<String> sentences(String holder) {
        var parts = new ArrayList<String>();
        if (multicast > 0) {
            parts.add(Words.count(multicast, "multicast datagram") + ", to " + most(groups));
        }
        if (unicast > 0) {
            parts.add(Words.count(unicast, "datagram") + " by unicast or broadcast");
        }
        var sentences = new ArrayList<String>();
        if (!parts.isEmpty()) {
            sentences.add("The options hide every datagram. " + holder + " " + String.join("; and ", parts) + ".");
        }
        if (!kinds.isEmpty()) {
            sentences.add("For --type there is " + most(kinds) + "."
                    + (senders.isEmpty() ? "" : " For --sender: " + most(senders) + ".")
                    + (courts.isEmpty() ? "" : " For --court: " + most(courts) + "."));
        } else if (multicast > 0) {
            sentences.add("--group and --port choose among them, and with neither all multicast is shown.");
        }
        return sentences;
    }

    private static <K extends Comparable<K>> String most(Map<K, Long> counts) {
        return counts.entrySet().stream()
                        .sorted(Map.Entry.<K, Long>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                        .limit(MAX_NAMED)
                        .map(item -> item.getKey() + " (" + item.getValue() + ")")
                        .collect(Collectors.joining(", "))
                + (counts.size() > MAX_NAMED ? " and others" : "");
    }
}
