package squash.net.protocol.transport;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Keys;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Which key signs for each voice of a court or a tournament, and which processes have had a part in it. */
public final class PeerKeys {
    private static final int MAX_PEERS = 64;

    private final Signers signers;
    private final Set<Fingerprint> peers = Collections.newSetFromMap(new LruMap<>(MAX_PEERS));

    PeerKeys(Signers signers) {
        this.signers = signers;
    }

    public Fingerprint own() {
        return signers.own();
    }

    /** None for a stranger. */
    public Optional<Fingerprint> of(Id voice) {
        return signers.keyOf(voice);
    }

    public boolean isOf(Id voice, Fingerprint key) {
        return key.equals(Fingerprint.UNSIGNED) || of(voice).filter(key::equals).isPresent();
    }

    /** Whether this key has joined, or has kept the state. No other is heard as an heir or a rival. */
    public boolean hasTakenPart(Fingerprint key) {
        return peers.contains(key);
    }

    public Set<Fingerprint> peers() {
        return Set.copyOf(peers);
    }

    /** From now on only this key signs for the voice, unless that is one of this process's own. */
    public void vouch(Id voice, Fingerprint key) {
        signers.vouch(voice, key);
        peers.add(key);
    }

    /** Only from the terrain or the steward. */
    public void hear(Keys keys) {
        keys.former().stream().filter(key -> !hasTakenPart(key)).forEach(peers::add);
        Optional.ofNullable(keys.organiser()).ifPresent(peers::add);
        keys.voices().forEach(this::vouch);
    }

    /** What a terrain or a steward says, of these voices. */
    public Keys toReport(List<Id> voices, @Nullable Fingerprint organiser) {
        var keys = new HashMap<Id, Fingerprint>();
        voices.forEach(voice -> of(voice).ifPresent(key -> keys.put(voice, key)));
        List<Fingerprint> former = peers.stream()
                .filter(key -> !keys.containsValue(key) && !key.equals(own()) && !key.equals(organiser))
                .toList();
        return new Keys(keys, former.subList(Math.max(0, former.size() - Keys.MAX_FORMER), former.size()), organiser);
    }
}
