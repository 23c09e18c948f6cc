package squash.launcher.gui.model;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Credentials;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Failure;
import squash.net.protocol.Event;
import squash.net.protocol.TournamentListing;
import squash.net.sniffer.replay.CaptureTimeline;
import squash.net.sniffer.replay.PrivateRecording;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.Packet;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Message;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/**
 * The passphrases that the user has given since the launcher opened. It tries them on one of a court's own
 * datagrams, so a wrong one is found out with no packet sent. Any thread may use it.
 */
public final class Keyring {
    private static final int MOST_KEPT = 128;

    private final Map<Id, Envelope> samples = Collections.synchronizedMap(new LruMap<>(MOST_KEPT));
    private final Map<Id, CourtKey> keys = Collections.synchronizedMap(new LruMap<>(MOST_KEPT));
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
        if (sample == null) {
            return false;
        }
        CourtKey key =
                tried.computeIfAbsent(passphrase, Credentials::passphrase).stretch(sample.salt());
        boolean fits = sample.open(key) != null;
        if (fits) {
            keys.put(court, key);
        }
        return fits;
    }

    /** The same lobby, with the names and scores of the private courts and tournaments that the user has opened. */
    public Event.Lobby reveal(Event.Lobby lobby) {
        return new Event.Lobby(
                lobby.courts().stream()
                        .map(court -> latestOf(court.court()) instanceof Announce whole ? court.with(whole) : court)
                        .toList(),
                lobby.otherVersions(),
                lobby.tournaments().stream()
                        .map(cup -> latestOf(cup.id()) instanceof TournamentReport whole
                                ? new TournamentListing(cup.id(), cup.cover(), Optional.of(whole.tournament()), true)
                                : cup)
                        .toList());
    }

    private @Nullable Message latestOf(Id court) {
        CourtKey key = keys.get(court);
        Envelope sample = samples.get(court);
        if (key == null || sample == null) {
            return null;
        }
        var content = sample.open(key);
        return content != null && Codec.decode(sample, content) instanceof Packet packet ? packet.message() : null;
    }

    /** Takes what private courts have sealed, out of a lobby's events. Says whether there may be more to reveal. */
    public boolean follow(Event event) {
        if (event instanceof Event.Heard heard
                && heard.packet().message() instanceof Message.Encrypted hidden
                && hidden.cover().isPresent()) {
            Optional.ofNullable(Codec.envelopeOf(heard.datagram().bytes())).ifPresent(this::keep);
            return keys.containsKey(heard.packet().header().court());
        }
        return false;
    }

    private void keep(Envelope sample) {
        samples.put(sample.header().court(), sample);
    }
}
