package squash.net.sniffer.replay;

import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.Signed;
import squash.net.wire.crypto.Passphrase;

/**
 * A datagram of a capture, opened once for all who look at it. Nobody has checked its signature.
 *
 * @param at on the timeline
 * @param envelope null unless it is whole, and of this version
 * @param content null too while its court's key is not known
 * @param beat null unless the content is one
 */
record RecordedDatagram(
        double at,
        Udp udp,
        @Nullable Envelope envelope,
        @Nullable Signed content,
        Heartbeats.@Nullable Beat beat) {

    static RecordedDatagram of(double at, Udp udp, @Nullable Passphrase passphrase) {
        Envelope envelope = Codec.envelopeOf(udp.payload());
        if (envelope == null) {
            return new RecordedDatagram(at, udp, null, null, null);
        }
        Signed content = envelope.open(
                passphrase != null && envelope.header().sealed() ? passphrase.known(envelope.salt()) : null);
        Heartbeats.Beat beat = content != null && Heartbeats.isOne(envelope.type())
                ? new Heartbeats.Beat(envelope.header(), envelope.type(), content.body())
                : null;
        return new RecordedDatagram(at, udp, envelope, content, beat);
    }
}
