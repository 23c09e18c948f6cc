package squash.net.sniffer.streams;

import java.util.List;

/**
 * How much has come from one sender, with bytes of UDP payload.
 *
 * @param history packets in each of the last whole seconds, oldest first
 */
public record Volume(long packets, long bytes, Rate rate, double silentSeconds, List<Double> history) {
    /** In a second. */
    public record Rate(double packets, double bytes) {}
}
