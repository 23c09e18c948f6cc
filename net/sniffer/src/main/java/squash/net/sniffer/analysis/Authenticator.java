package squash.net.sniffer.analysis;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.transport.WorkBudget;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.Packet;
import squash.net.wire.Signed;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.legacy.OldSeal;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Decrypts the game's packets where it has the passphrase, and checks their signatures if it is asked to. */
public final class Authenticator {
    private static final int MAX_SENDERS = 4096;
    private static final int MAX_COURTS = 256;

    private final @Nullable Passphrase passphrase;
    private final boolean verifies;
    private final WorkBudget stretches = WorkBudget.ofStretches();

    /** The first key that each was seen to sign with. */
    private final Map<Id, Fingerprint> senders = new LruMap<>(MAX_SENDERS);

    /** Anyone can found a court, so its terrain's word holds on that court alone. */
    private final Map<Voice, Fingerprint> vouched = new LruMap<>(MAX_SENDERS);

    private final Map<Fingerprint, byte[]> publicKeys = new LruMap<>(MAX_SENDERS);

    /** The first terrain or steward that was heard of each court. */
    private final Map<Id, Fingerprint> keepers = new LruMap<>(MAX_COURTS);

    private @Nullable OldSeal oldSeal;

    /** What is known of whose a packet is. */
    public enum Authenticity {
        NOT_CHECKED(""),
        VERIFIED(""),
        /** It bears no signature, or its sender has yet to show a key. */
        UNVERIFIED("unverified"),
        FORGED("forged"),
        WRONG_SEAL("not this passphrase");

        final String flag;

        Authenticity(String flag) {
            this.flag = flag;
        }

        public boolean isForged() {
            return this == FORGED || this == WRONG_SEAL;
        }
    }

    private record Voice(Id court, Id sender) {}

    /** The packet is decrypted if it could be. */
    record Reading(Packet packet, Authenticity authenticity, boolean relayed) {}

    public Authenticator(@Nullable Passphrase passphrase, boolean verifies) {
        this.passphrase = passphrase;
        this.verifies = verifies;
    }

    Reading read(Udp udp, Packet packet) {
        Envelope envelope = Codec.envelopeOf(udp.payload());
        if (envelope == null) {
            return new Reading(packet, ofUnsigned(udp, packet), false);
        }
        CourtKey key = courtKeyOf(udp, envelope);
        Signed content = key != null || verifies ? envelope.open(key) : null;
        if (content == null) {
            Authenticity found = key != null
                    ? Authenticity.WRONG_SEAL
                    : verifies ? Authenticity.UNVERIFIED : Authenticity.NOT_CHECKED;
            return new Reading(packet, found, envelope.isRelayed());
        }
        Packet opened = key != null && Codec.decode(envelope, content) instanceof Packet plain ? plain : packet;
        return new Reading(opened, verifies ? verify(opened, content) : Authenticity.NOT_CHECKED, envelope.isRelayed());
    }

    private @Nullable CourtKey courtKeyOf(Udp udp, Envelope envelope) {
        if (passphrase == null || !envelope.header().sealed()) {
            return null;
        }
        boolean tries =
                passphrase.isUntriedWith(envelope.salt()) && stretches.take(udp.from(), new CourtTime(udp.micros()));
        return tries ? passphrase.stretch(envelope.salt()) : passphrase.known(envelope.salt());
    }

    /** Of a query, or a packet of an earlier version. */
    private Authenticity ofUnsigned(Udp udp, Packet packet) {
        if (passphrase != null && packet.header().sealed()) {
            oldSeal = oldSeal == null ? OldSeal.of(passphrase.text()) : oldSeal;
            if (!oldSeal.isOn(udp.payload())) {
                return Authenticity.WRONG_SEAL;
            }
        }
        if (!verifies || packet.message() instanceof Query) {
            return Authenticity.NOT_CHECKED;
        }
        return senders.containsKey(packet.header().sender()) ? Authenticity.FORGED : Authenticity.UNVERIFIED;
    }

    /** A sender is bound to the first key that it is seen to sign with, unless its terrain or steward names another. */
    private Authenticity verify(Packet packet, Signed content) {
        Id court = packet.header().court();
        Id sender = packet.header().sender();
        Fingerprint bound = vouched.getOrDefault(new Voice(court, sender), senders.get(sender));
        byte[] shown = content.shownKey();
        byte[] key = shown != null || bound == null ? shown : publicKeys.get(bound);
        if (key == null) {
            return Authenticity.UNVERIFIED;
        }
        Fingerprint signer = Fingerprint.of(key);
        if ((bound != null && !bound.equals(signer)) || !content.isBy(key, Primitives.REAL)) {
            return Authenticity.FORGED;
        }
        senders.putIfAbsent(sender, signer);
        publicKeys.put(signer, key);
        if (packet.message() instanceof Keys keys && signer.equals(keepers.computeIfAbsent(court, first -> signer))) {
            keys.voices().forEach((voice, its) -> vouched.put(new Voice(court, voice), its));
        }
        return Authenticity.VERIFIED;
    }
}
