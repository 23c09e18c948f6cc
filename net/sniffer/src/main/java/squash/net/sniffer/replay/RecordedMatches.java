package squash.net.sniffer.replay;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.events.Statistician;
import squash.net.wire.Envelope;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.legacy.CaptureCodec;
import squash.net.wire.message.Message;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;

/** The matches on every court of a capture, found in one pass with a watcher for each court. */
public final class RecordedMatches {
    private static final int MAX_COURTS_AT_ONCE = 64;
    private static final int READ_AHEAD = 2048;

    private final CaptureCodec codec = new CaptureCodec();
    private final Consumer<MatchStats> audience;

    private final @Nullable Passphrase passphrase;
    private final SignatureCache signatures;
    private final Heartbeats verified = new Heartbeats();
    private boolean hasGame;

    /** The court that was heard longest ago comes first. */
    private final Map<Id, Watcher> watchers = new LinkedHashMap<>(16, 0.75f, true);

    private record Watcher(ReplayDriver driver, Statistician statistician) {
        void leave() {
            driver.quit();
            statistician.finish();
        }
    }

    private RecordedMatches(@Nullable Passphrase passphrase, Consumer<MatchStats> audience) {
        this.passphrase = passphrase;
        this.audience = audience;
        signatures = new SignatureCache(Primitives.REAL);
    }

    /**
     * Hands over each match as it ends, and then those that the capture cuts short. Says whether it had any court.
     *
     * @param isStream whether the next datagram may be long in coming, so that none must wait for it
     */
    public static boolean read(
            CaptureTimeline timeline, boolean isStream, BooleanSupplier isOver, Consumer<MatchStats> audience) {
        var matches = new RecordedMatches(timeline.passphrase(), audience);
        var ahead = new ReadAhead(timeline, matches.signatures, isStream ? 1 : READ_AHEAD);
        while (!isOver.getAsBoolean() && ahead.hasMore()) {
            ahead.passABatchTo(matches::hear);
        }
        matches.watchers.values().forEach(Watcher::leave);
        return matches.hasGame;
    }

    private void hear(RecordedDatagram datagram) {
        signatures.hearFrom(datagram.udp().from());
        Envelope envelope = datagram.envelope();
        if (envelope != null) {
            hear(datagram, envelope.header().court(), envelope.type());
        } else if (codec.decode(datagram.udp().payload()) instanceof Packet packet) {
            hear(datagram, packet.header().court(), packet.message().type());
        }
    }

    private void hear(RecordedDatagram datagram, Id court, Message.Type type) {
        Watcher watcher = watchers.get(court);
        if (watcher == null && (type == Message.Type.COURT || type == Message.Type.ANNOUNCE)) {
            watcher = watch(court);
        }
        Heartbeats.Beat beat = datagram.beat();
        if (watcher != null && (beat == null || !verified.isNeedless(beat))) {
            watcher.driver().hear(datagram.udp(), datagram.at());
            Optional<Fingerprint> terrain = watcher.driver().terrainsKey();
            hasGame = hasGame || terrain.isPresent();
            if (beat != null && terrain.isPresent() && terrain.equals(signatures.signer())) {
                verified.heard(beat);
            }
        }
    }

    private Watcher watch(Id court) {
        if (watchers.size() == MAX_COURTS_AT_ONCE) {
            // Junk can name any number of courts, so one that was never found goes first.
            Map.Entry<Id, Watcher> spare = Collections.min(
                    watchers.entrySet(),
                    Comparator.comparing(
                            entry -> entry.getValue().driver().terrainsKey().isPresent()));
            spare.getValue().leave();
            watchers.remove(spare.getKey());
        }
        var statistician = new Statistician(audience);
        var watcher = new Watcher(
                new ReplayDriver(court.toString(), null, passphrase, signatures, statistician), statistician);
        watchers.put(court, watcher);
        return watcher;
    }
}
