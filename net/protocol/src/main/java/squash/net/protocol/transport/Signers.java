package squash.net.protocol.transport;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.wire.Envelope;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.Signed;
import squash.net.wire.crypto.Digest;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/**
 * The key of each sender, and what it has sent. A sender that is <b>vouched</b> for is bound to its key. Any other is a
 * stranger, whose id is nobody's yet. Only a datagram whose signature is true changes anything here.
 */
final class Signers {
    private static final int MAX_VOUCHED = 256;
    private static final int MAX_STRANGERS = 512;

    /** From one port: false signatures, strangers' and those that witnesses pass on. */
    private static final int CHECKS_A_SECOND = 100;

    private final SigningKey own;
    private final Map<Id, Signer> vouched = new LruMap<>(MAX_VOUCHED);
    private final Map<Id, Signer> strangers = new LruMap<>(MAX_STRANGERS);
    private final Map<Id, Signer> unsigned = new LruMap<>(MAX_STRANGERS);
    private final WorkBudget budget = new WorkBudget(CHECKS_A_SECOND, CHECKS_A_SECOND);

    /** What a datagram's signature and number come to. */
    sealed interface Verdict {}

    /** A repeat bears a number that has come already. Its signature is not checked, so only its coming counts. */
    record Authentic(Fingerprint signer, boolean repeat) implements Verdict {}

    record Refused(Counter why) implements Verdict {}

    private static final class Signer {
        private final Fingerprint fingerprint;
        private final ReplayWindow lobby = new ReplayWindow();
        private final ReplayWindow court = new ReplayWindow();

        /** For what comes from the address that it last used, and so is not drowned by what strangers send. */
        private final TokenBucket allowance = new TokenBucket(CHECKS_A_SECOND, CHECKS_A_SECOND);

        private byte @Nullable [] key;
        private boolean isOwn;
        private @Nullable Address address;
        private @Nullable Header lastForOnePeer;
        private @Nullable Signed lastRelayed;
        private @Nullable Digest expected;

        Signer(Fingerprint fingerprint) {
            this.fingerprint = fingerprint;
        }

        ReplayWindow windowOf(Message.Type type) {
            return type.isLobby() ? lobby : court;
        }

        /** Null if it is new. What is meant for one peer has no number, and must be later than the last such. */
        @Nullable
        Verdict ifOld(Header header, Message.Type type) {
            if (header.sequence() == 0) {
                boolean isOld = lastForOnePeer != null
                        && lastForOnePeer.court().equals(header.court())
                        && !header.time().isAfter(lastForOnePeer.time());
                return isOld ? new Refused(Counter.DUPLICATE) : null;
            } else if (windowOf(type).isTooOld(header.sequence())) {
                return new Refused(Counter.REPLAYED);
            }
            return windowOf(type).has(header.sequence()) ? new Authentic(fingerprint, true) : null;
        }

        /** Its own signed notice of a datagram proves as much as that datagram's signature, and is checked already. */
        boolean hasGivenNoticeOf(Envelope envelope, Signed content) {
            Digest digest = expected;
            return digest != null && envelope.type() == Message.Type.PLAYER && content.has(digest);
        }

        void note(Header header, Message.Type type) {
            if (header.sequence() == 0) {
                lastForOnePeer = header;
            } else {
                windowOf(type).admit(header.sequence());
            }
        }
    }

    Signers(SigningKey own) {
        this.own = own;
    }

    Fingerprint own() {
        return own.fingerprint();
    }

    /** None for a stranger. */
    Optional<Fingerprint> keyOf(Id sender) {
        Signer signer = vouched.get(sender);
        return signer == null ? Optional.empty() : Optional.of(signer.fingerprint);
    }

    /** From now on only this key signs for the sender, unless that is one of this process's own. */
    void vouch(Id sender, Fingerprint key) {
        Signer known = vouched.get(sender);
        if (known == null || !(known.isOwn || known.fingerprint.equals(key))) {
            bind(sender, key);
        }
    }

    /** When multicast brings this packet back, it is a repeat. */
    void sent(Packet packet) {
        Signer signer = vouched.get(packet.header().sender());
        if (signer == null || !signer.isOwn) {
            signer = bind(packet.header().sender(), own());
            signer.key = own.publicKey();
            signer.isOwn = true;
        }
        signer.note(packet.header(), packet.message().type());
    }

    /** Takes a notice whose signature was true. */
    void expect(Id sender, Digest report) {
        Signer signer = vouched.get(sender);
        if (signer != null) {
            signer.expected = report;
        }
    }

    /** Notes a packet of an old capture, and says whether its number has come before. */
    boolean isRepeatOfUnsigned(Packet packet) {
        Header header = packet.header();
        Signer signer = unsigned.computeIfAbsent(header.sender(), first -> new Signer(Fingerprint.UNSIGNED));
        return header.sequence() != 0
                && !signer.windowOf(packet.message().type()).admit(header.sequence());
    }

    /** The signature comes last, and only if the place that the datagram came from has not used up its allowance. */
    Verdict check(Envelope envelope, Signed content, Address from, CourtTime now) {
        Header header = envelope.header();
        Signer member = vouched.get(header.sender());
        Signer signer = member == null ? strangers.get(header.sender()) : member;
        byte[] key = content.shownKey();
        if (key != null && (signer == null || !signer.fingerprint.equals(Fingerprint.of(key)))) {
            if (member != null || Fingerprint.of(key).equals(Fingerprint.UNSIGNED)) {
                return new Refused(Counter.FORGED);
            }
            signer = new Signer(Fingerprint.of(key));
        }
        key = signer != null && signer.key != null ? signer.key : key;
        if (signer == null || key == null) {
            return new Refused(Counter.KEY_UNKNOWN);
        }
        boolean relayed = envelope.isRelayed();
        Verdict old = relayed ? null : signer.ifOld(header, envelope.type());
        if (old != null) {
            return old;
        } else if (signer.isOwn && !relayed) {
            return new Refused(Counter.FORGED);
        } else if (relayed && signer.lastRelayed != null && signer.lastRelayed.isSameAs(content)) {
            return new Authentic(signer.fingerprint, false);
        }
        boolean atHome = member != null
                && (member.address == null || from.equals(member.address))
                && member.allowance.hasTokens(now);
        if (!atHome && !budget.hasRoom(from, now)) {
            return new Refused(Counter.UNCHECKED);
        }
        boolean isTrue = signer.hasGivenNoticeOf(envelope, content) || content.isBy(key, own.verifier());
        boolean isFree = isTrue && member != null && !relayed;
        if (!isFree && atHome) {
            signer.allowance.spend(1, now);
        } else if (!isFree) {
            budget.spend(from, now);
        }
        if (!isTrue) {
            return new Refused(Counter.FORGED);
        }
        signer.key = key;
        if (member == null) {
            strangers.put(header.sender(), signer);
        }
        if (relayed) {
            signer.lastRelayed = content;
        } else {
            signer.address = from;
            signer.note(header, envelope.type());
        }
        return new Authentic(signer.fingerprint, false);
    }

    /** A process signs for all its senders with one key, so a new one of them need not show it first. */
    private Signer bind(Id sender, Fingerprint key) {
        Signer heard = strangers.remove(sender);
        Signer signer = heard != null && heard.fingerprint.equals(key) ? heard : new Signer(key);
        for (Signer other : vouched.values()) {
            if (signer.key == null && other.fingerprint.equals(key)) {
                signer.key = other.key;
                signer.address = other.address;
            }
        }
        vouched.put(sender, signer);
        return signer;
    }
}
