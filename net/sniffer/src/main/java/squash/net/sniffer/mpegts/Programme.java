package squash.net.sniffer.mpegts;

import java.util.List;

/**
 * A channel in a transport stream.
 *
 * @param name empty unless an SDT has given one, and so is the provider
 * @param codecs one for each of its parts, in the PMT's order
 */
public record Programme(int number, String name, String provider, List<String> codecs) {
    @Override
    public String toString() {
        return (name.isEmpty() ? "programme " + number : name)
                + (codecs.isEmpty()
                        ? ""
                        : " (" + String.join(", ", codecs.stream().distinct().toList()) + ")");
    }
}
