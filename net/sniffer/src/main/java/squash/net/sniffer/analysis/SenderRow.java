package squash.net.sniffer.analysis;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.streams.Delivery;
import squash.net.sniffer.streams.RateMeter.Volume;
import squash.net.wire.message.Address;
import squash.sim.court.Text;

/**
 * The statistics of one sender of the game, at one instant.
 *
 * @param addresses one for each interface that it was heard to send on, with loopback last
 */
public record SenderRow(
        Identity sender,
        @Nullable Identity court,
        List<Address> addresses,
        Volume volume,
        Delivery delivery,
        boolean sealed,
        boolean wantsCopies) {
    public static final List<String> HEADINGS = List.of(
            "SENDER", "COURT", "SOURCE", "PACKETS", "PKT/S", "BYTES/S", "LOSS", "DUP", "REORD", "JITTER", "LAST",
            "NOTES");

    /** One for each heading. */
    public List<String> cells() {
        return List.of(
                sender.labelAndColour(),
                court == null ? "-" : court.label(),
                addresses.get(0) + (addresses.size() > 1 ? " +" + (addresses.size() - 1) : ""),
                String.valueOf(volume.packets()),
                Text.fixed(volume.rate().packets(), 1),
                Text.fixed(volume.rate().bytes(), 0),
                delivery.lossText(),
                String.valueOf(delivery.duplicates()),
                String.valueOf(delivery.reordered()),
                delivery.jitterText(),
                Text.fixed(volume.silentSeconds(), 1) + " s",
                Stream.concat(GameAnalyser.flags(sealed, wantsCopies).stream(), delivery.phrases().stream())
                        .collect(Collectors.joining(", ")));
    }
}
