package squash.net.sniffer.streams;

import java.util.Comparator;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.wire.message.Address;

/**
 * What tells one flow from another.
 *
 * @param protocol the outermost; null for what cannot be decoded
 * @param id RTP's SSRC or a probe's run; else 0
 */
public record FlowKey(
        Address source, Address group, @Nullable ForeignProtocol protocol, int id) {
    static final Comparator<FlowKey> ORDER = Comparator.comparing(FlowKey::group)
            .thenComparing(FlowKey::source)
            .thenComparing(FlowKey::protocol, Comparator.nullsLast(Comparator.naturalOrder()))
            .thenComparing(FlowKey::id);

    FlowKey as(ForeignProtocol other, int otherId) {
        return new FlowKey(source, group, other, otherId);
    }

    /** Written out, since the generated one is slow under the JVM's first compiler. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FlowKey that
                && id == that.id
                && protocol == that.protocol
                && source.equals(that.source)
                && group.equals(that.group);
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
