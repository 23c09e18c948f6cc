package squash.net.sniffer.streams;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.Sap;
import squash.net.sniffer.mpegts.Programme;
import squash.net.sniffer.mpegts.TsContents;
import squash.net.sniffer.streams.RateMeter.Volume;
import squash.net.sniffer.streams.StopDetector.Stop;
import squash.sim.court.Text;
import squash.sim.game.Words;

/**
 * One flow's statistics at one instant.
 *
 * @param hasATwin whether the same flow comes by another interface too
 * @param protocol the innermost; null for what cannot be decoded
 * @param delivery null unless its datagrams are numbered
 * @param contents null unless it carries a transport stream
 * @param announced the streams that it announces, if it is SAP
 * @param earlierStops how many came before those that are listed
 * @param droppedHere of its whole group, by this machine and not by the network
 */
public record StreamRow(
        FlowKey key,
        boolean hasATwin,
        @Nullable ForeignProtocol protocol,
        Volume volume,
        @Nullable Delivery delivery,
        OptionalLong cumulativeLost,
        @Nullable TsContents contents,
        List<Sap> announced,

        List<Stop> stops,
        long earlierStops,
        long droppedHere,
        List<StreamHistory.Step> timeline) {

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

    private static final int MAX_PROGRAMMES_IN_NOTES = 3;

    /** Of UDP payload. */
    public double bitsPerSecond() {
        return 8 * volume.rate().bytes();
    }

    public String name() {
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
                bitRate(bitsPerSecond())));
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

    public static String bitRate(double bits) {
        return bits >= 1e6 ? Text.fixed(bits / 1e6, 2) + " Mbit/s" : Text.fixed(bits / 1e3, 1) + " kbit/s";
    }

    private String notes() {
        var notes = new ArrayList<String>();
        if (hasATwin && !key.via().isEmpty()) {
            notes.add("on " + key.via());
        }
        if (!stops.isEmpty()) {
            notes.add(
                    stops.get(stops.size() - 1).resumed()
                            ? Words.count(earlierStops + stops.size(), "stop")
                            : "stopped");
        }
        if (protocol != key.protocol()) {
            notes.add(protocol == ForeignProtocol.FEC ? "SMPTE 2022-1 parity" : "in RTP");
        }
        if (delivery != null) {
            notes.addAll(delivery.phrases());
        }
        if (droppedHere > 0) {
            notes.add(droppedHere + " dropped here");
        }
        if (contents != null) {
            notes.addAll(notesOn(contents));
        }
        return String.join(", ", notes);
    }

    private static List<String> notesOn(TsContents contents) {
        var notes = new ArrayList<>(contents.errors().phrases());
        if (contents.damaged() > 0) {
            notes.add(contents.damaged() + " damaged");
        }
        if (!contents.stuckPids().isEmpty()) {
            notes.add("a stuck counter");
        }
        List<Programme> programmes = contents.programmes();
        programmes.stream().limit(MAX_PROGRAMMES_IN_NOTES).forEach(programme -> notes.add(programme.toString()));
        if (programmes.size() > MAX_PROGRAMMES_IN_NOTES) {
            notes.add("and " + (programmes.size() - MAX_PROGRAMMES_IN_NOTES) + " more");
        }
        return notes;
    }

    /** "the rtp stream from here to there". */
    public String subject() {
        return "the " + (protocol == null ? "" : protocol.label() + " ") + "stream from " + key.source() + " to "
                + key.group() + (hasATwin && !key.via().isEmpty() ? " on " + key.via() : "");
    }

    /** What the row has no room for: one for each stream that it announces, each fault of its own, and each stop. */
    public List<String> sentences() {
        var predicates = new ArrayList<String>();
        if (contents != null && contents.programmes().size() > MAX_PROGRAMMES_IN_NOTES) {
            predicates.add("carries "
                    + contents.programmes().stream().map(Programme::toString).collect(Collectors.joining(", ")) + ".");
        }
        if (contents != null && !contents.stuckPids().isEmpty()) {
            predicates.add("has a counter that never moves, on PID "
                    + contents.stuckPids().stream().map(String::valueOf).collect(Collectors.joining(" and "))
                    + ". That is the sender's fault, and no loss.");
        }
        stops.forEach(stop -> predicates.add(stop.predicate()));
        return Stream.concat(
                        announced.stream().map(Sap::sentence),
                        predicates.stream().map(predicate -> Words.capital(subject()) + " " + predicate))
                .toList();
    }
}
