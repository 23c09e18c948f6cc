package squash.net.wire.message;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.Fingerprint;
import squash.sim.court.Id;

/**
 * Whose key is whose: from a terrain or a steward, who has seen each member's key when it joined.
 *
 * @param voices the key that signs for each guest or entrant, those who are away too
 * @param former of the latest processes that took part and have no voice now, any of which may come back as a rival
 * @param organiser of a tournament; null on a court
 */
public record Keys(
        Map<Id, Fingerprint> voices,
        List<Fingerprint> former,
        @Nullable Fingerprint organiser) implements Message {
    public static final int MAX_FORMER = 16;

    public Keys {
        voices = Collections.unmodifiableMap(new TreeMap<>(voices));
        former = List.copyOf(former);
    }

    public boolean mentions(Fingerprint key) {
        return voices.containsValue(key) || former.contains(key) || key.equals(organiser);
    }
}
