package squash.net.simulation;

import squash.net.protocol.CheapPrimitives;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.Packet;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Query;

/** The keys of one process, with which a test can also read what it sends, and write what it might have. */
record Account(SigningKey key, Passphrase passphrase) {
    /** One that has joined nothing, and knows no passphrase. */
    static Account ofAStranger() {
        return new Account(CheapPrimitives.keyOf("stranger"), null);
    }

    Packet read(byte[] datagram) {
        Envelope envelope = Codec.envelopeOf(datagram);
        return (Packet)
                (envelope == null
                        ? new Codec().decode(datagram)
                        : Codec.decode(envelope, envelope.open(courtKeyOf(envelope))));
    }

    /** For an open court. */
    byte[] write(Packet packet) {
        return new Codec().encode(packet, key, /* showsKey= */ true, null);
    }

    /** For the same court as that datagram. */
    byte[] write(Packet packet, byte[] like) {
        if (packet.message() instanceof Query query) {
            return new Codec()
                    .encode(query, packet.header().sender(), packet.header().sequence());
        }
        return new Codec().encode(packet, key, /* showsKey= */ true, courtKeyOf(Codec.envelopeOf(like)));
    }

    private CourtKey courtKeyOf(Envelope envelope) {
        return envelope.header().sealed() ? passphrase.stretch(envelope.salt()) : null;
    }
}
