package squash.launcher.gui.model;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import squash.launcher.console.Credentials;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Failure;
import squash.net.protocol.Event;
import squash.net.sniffer.replay.CaptureTimeline;
import squash.net.sniffer.replay.PrivateRecording;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.message.Message;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/**
 * The passphrases that the user has given since the launcher opened. It tries them on one of a court's own
 * datagrams, so a wrong one is found out with no packet sent. Any thread may use it.
 */
public final class Keyring {
    private static final int MOST_KEPT = 128;

    private final Map<Id, Envelope> samples = Collections.synchronizedMap(new LruMap<>(MOST_KEPT));
    private final Set<String> known = new CopyOnWriteArraySet<>();
    private final Map<String, Passphrase> tried = new LruMap<>(MOST_KEPT);

    /** The court of a recording, if that needs a passphrase. What is wrong with the file is for its reader to say. */
    public Optional<Id> privateCourtOf(Path recording) {
        try (var timeline = new CaptureTimeline(new CaptureFile(recording.toString()).read(), null)) {
            Optional<Envelope> sample = PrivateRecording.sampleOf(timeline);
            sample.ifPresent(this::keep);
            return sample.map(report -> report.header().court());
        } catch (Failure unreadable) {
            return Optional.empty();
        }
    }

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
        Envelope sample = samples.get(court);
        return sample != null
                && sample.open(tried.computeIfAbsent(passphrase, Credentials::passphrase)
                                .stretch(sample.salt()))
                        != null;
    }

    /** Takes what private courts have sealed, out of a lobby's events. */
    public void follow(Event event) {
        if (event instanceof Event.Heard heard
                && heard.packet().message() instanceof Message.Encrypted hidden
                && hidden.cover().isPresent()) {
            Optional.ofNullable(Codec.envelopeOf(heard.datagram().bytes())).ifPresent(this::keep);
        }
    }

    private void keep(Envelope sample) {
        samples.put(sample.header().court(), sample);
    }
}
