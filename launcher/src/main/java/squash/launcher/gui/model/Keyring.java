package squash.launcher.gui.model;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import squash.net.protocol.Event;
import squash.net.wire.Seal;
import squash.net.wire.message.Query;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/**
 * The passphrases that the user has given since the launcher opened. It tries them on the seal of a court's own
 * announcement, so a wrong one is found out with no packet sent. Any thread may use it.
 */
public final class Keyring {
    private static final int MOST_KEPT = 128;

    private final Map<Id, byte[]> announcements = Collections.synchronizedMap(new LruMap<>(MOST_KEPT));
    private final Set<String> known = new CopyOnWriteArraySet<>();
    private final Map<String, Seal> seals = new LruMap<>(MOST_KEPT);

    /** An empty one is none. */
    public void add(String passphrase) {
        if (!passphrase.isEmpty()) {
            known.add(passphrase);
        }
    }

    /** One that has been given already and opens this court. Slow, the first time that it tries each. */
    public Optional<String> find(Id court) {
        return known.stream().filter(passphrase -> opens(court, passphrase)).findFirst();
    }

    /** Slow for a passphrase that is new. */
    public synchronized boolean opens(Id court, String passphrase) {
        byte[] datagram = announcements.get(court);
        return datagram != null && seals.computeIfAbsent(passphrase, Seal::of).isOn(datagram);
    }

    /** Takes what private courts have sealed, out of a lobby's events. */
    public void follow(Event event) {
        if (event instanceof Event.Heard heard
                && heard.packet().header().sealed()
                && !(heard.packet().message() instanceof Query)) {
            announcements.put(
                    heard.packet().header().court(), heard.datagram().bytes().clone());
        }
    }
}
