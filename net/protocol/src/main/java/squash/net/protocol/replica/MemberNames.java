package squash.net.protocol.replica;

import java.util.Map;
import java.util.Optional;
import squash.net.protocol.transport.PeerKeys;
import squash.net.wire.crypto.Fingerprint;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** What members call themselves. A name counts only from the key of the one that it names. */
final class MemberNames {
    private static final int MAX_NAMES = 128;

    private final PeerKeys keys;
    private final Map<Id, String> names = new LruMap<>(MAX_NAMES);

    /** Kept apart, since any stranger can ask to join. */
    private final Map<Id, Joiner> joiners = new LruMap<>(MAX_NAMES);

    private record Joiner(String name, Fingerprint key) {}

    MemberNames(PeerKeys keys) {
        this.keys = keys;
    }

    Optional<String> of(Id member) {
        String name = names.get(member);
        Joiner joiner = name == null ? joiners.get(member) : null;
        return Optional.ofNullable(joiner != null && keys.isOf(member, joiner.key()) ? joiner.name() : name);
    }

    void joins(Id sender, String name, Fingerprint key) {
        joiners.put(sender, new Joiner(name, key));
    }

    void put(Id member, String name) {
        names.put(member, name);
    }
}
