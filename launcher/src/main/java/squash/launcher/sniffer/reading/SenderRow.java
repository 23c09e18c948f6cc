package squash.launcher.sniffer.reading;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Directory.Entry;
import squash.net.sniffer.capture.Sender;
import squash.net.wire.message.Address;

/**
 * One sender's statistics at one instant.
 *
 * @param sender null if it does not speak the game's protocol, and so has no sequence numbers
 * @param loss from 0 to 1
 * @param history packets in each of the last seconds, oldest first
 */
public record SenderRow(
        @Nullable Entry sender,
        @Nullable Entry court,
        List<Address> addresses,
        long packets,
        long bytes,
        Sender.Rate rate,
        long lost,
        double loss,
        long duplicates,
        long reordered,
        OptionalDouble jitterMs,
        double silentSeconds,
        boolean sealed,
        boolean wantsCopies,
        List<Double> history) {

    private static final double BAD_LOSS = 0.05;

    public static final List<String> HEADINGS = List.of(
            "SENDER", "COURT", "SOURCE", "PACKETS", "PKT/S", "BYTES/S", "LOSS", "DUP", "REORD", "JITTER", "LAST",
            "NOTES");

    /** One for each heading. */
    public List<String> cells() {
        boolean counted = sender != null;
        return List.of(
                sender == null ? Reading.FOREIGN : Text.nameAndColour(sender),
                court == null ? "-" : court.label(),
                addresses.get(0) + (addresses.size() > 1 ? " +" + (addresses.size() - 1) : ""),
                String.valueOf(packets),
                Text.fixed(rate.packets(), 1),
                Text.fixed(rate.bytes(), 0),
                counted ? Text.fixed(100 * loss, 1) + "%" : "-",
                counted ? String.valueOf(duplicates) : "-",
                counted ? String.valueOf(reordered) : "-",
                jitterMs.isPresent() ? Text.fixed(jitterMs.getAsDouble(), 2) + " ms" : "-",
                Text.fixed(silentSeconds, 1) + " s",
                String.join(", ", Sniffer.flags(sealed, wantsCopies)));
    }

    public boolean isLossy() {
        return loss >= BAD_LOSS;
    }

    public static boolean isNumber(int column) {
        return column >= HEADINGS.indexOf("PACKETS") && column < HEADINGS.indexOf("NOTES");
    }
}
