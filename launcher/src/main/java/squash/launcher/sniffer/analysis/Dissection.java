package squash.launcher.sniffer.analysis;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.launcher.sniffer.decoders.ForeignMessage;
import squash.launcher.sniffer.decoders.MpegTs;
import squash.launcher.sniffer.decoders.Protocol;
import squash.launcher.sniffer.reading.Field;
import squash.launcher.sniffer.reading.Reading;
import squash.launcher.sniffer.reading.Scope;
import squash.net.sniffer.capture.Sighting;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.message.Address.Ip;

/**
 * All that was made of one packet.
 *
 * @param meaning null unless it is another program's, and could be decoded; the reading then has its gist
 */
public record Dissection(Reading reading, @Nullable ForeignMessage meaning) {
    /** Every word that {@link #isA} knows. */
    public static final List<String> KINDS =
            Stream.concat(Reading.TYPES.stream(), Protocol.LABELS.stream()).toList();

    private static final Set<Integer> GAME_GROUPS = Set.copyOf(new Scope(null, 0, true).groups());

    public Sighting sighting() {
        return reading.sighting();
    }

    /** Its protocol if it has one, or else its type. */
    public String kind() {
        return meaning == null ? reading.type() : meaning.protocol().label();
    }

    /** By its type, or by any protocol that it holds. */
    public boolean isA(String kind) {
        return kind.equals(kind())
                || kind.equals(reading.type())
                || (meaning instanceof MpegTs stream && stream.rtp() != null && kind.equals(Protocol.RTP.label()));
    }

    /** Whether it is a datagram of which only the bytes can be shown. */
    public boolean isUndecoded() {
        return meaning == null
                && !(reading.decoded() instanceof Packet)
                && sighting().membership() == null;
    }

    /** Whether it is undecoded, and sent to a group that is not the game's. */
    public boolean isUnknown() {
        Ip to = sighting().to().host();
        return isUndecoded()
                && reading.decoded() instanceof Decoded.Foreign
                && to.isMulticast()
                && !GAME_GROUPS.contains(to.v4());
    }

    public List<Field> fields() {
        return meaning == null ? reading.fields() : meaning.fields();
    }
}
