package squash.net.sniffer.streams;

import java.util.Comparator;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.wire.message.Address;

/**
 * What tells one flow from another.
 *
 * @param via the interface; empty if that is not known
 * @param protocol the outermost; null for what cannot be decoded
 * @param id RTP's SSRC or a probe's run; else 0
 */
public record FlowKey(
        Address source, Address group, String via, @Nullable ForeignProtocol protocol, int id) {
    static final Comparator<FlowKey> ORDER = Comparator.comparing(FlowKey::group)
            .thenComparing(FlowKey::source)
            .thenComparing(FlowKey::protocol, Comparator.nullsLast(Comparator.naturalOrder()))
            .thenComparing(FlowKey::id)
            .thenComparing(FlowKey::via);

    static FlowKey ofUndecoded(CapturedPacket datagram) {
        return new FlowKey(datagram.from(), datagram.to(), datagram.via(), null, 0);
    }

    /** The same for a flow on any interface. */
    FlowKey anywhere() {
        return new FlowKey(source, group, "", protocol, id);
    }

    /** Whether a packet, which has been decoded as this or not at all, is of this flow. */
    public boolean holds(CapturedPacket packet, @Nullable ForeignMessage message) {
        boolean hasItsId = message == null
                || idText().isEmpty()
                || message.fields().stream().anyMatch(field -> idText().equals(field.value()));
        return hasItsId
                && packet.from().equals(source)
                && packet.to().equals(group)
                && packet.via().equals(via);
    }

    FlowKey as(ForeignProtocol other, int otherId) {
        return new FlowKey(source, group, via, other, otherId);
    }

    /** Written out, since the generated one is slow under the JVM's first compiler. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FlowKey that
                && id == that.id
                && protocol == that.protocol
                && source.equals(that.source)
                && group.equals(that.group)
                && via.equals(that.via);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * (31 * source.hashCode() + group.hashCode()) + Objects.hashCode(protocol)) + id;
    }

    /** Empty unless its protocol has ids. */
    public String idText() {
        return protocol == ForeignProtocol.RTP || protocol == ForeignProtocol.PROBE
                ? HexFormat.of().toHexDigits(id)
                : "";
    }
}
