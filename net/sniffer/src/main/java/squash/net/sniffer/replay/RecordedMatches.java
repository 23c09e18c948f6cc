package squash.net.sniffer.replay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.events.Statistician;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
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

    /** These tell a watcher nothing, and so are not worth the check of their signatures. */
    private static final Set<Message.Type> NOT_FOR_WATCHERS = Set.of(Message.Type.IMPACT, Message.Type.ASK);

    private final CaptureCodec codec = new CaptureCodec();
    private final Consumer<MatchStats> audience;

    private final @Nullable Passphrase passphrase;
    private final SignatureCache signatures;
    private final Heartbeats expected = new Heartbeats();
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
        signatures = new SignatureCache(Primitives.REAL, passphrase);
    }

    /**
     * Hands over each match as it ends, and then those that the capture cuts short. Says whether it had any court.
     *
     * @param isStream whether the next datagram may be long in coming, so that none must wait for it
     */
    public static boolean read(
            CaptureTimeline timeline, boolean isStream, BooleanSupplier isOver, Consumer<MatchStats> audience) {
        var matches = new RecordedMatches(timeline.passphrase(), audience);
        while (!isOver.getAsBoolean() && Double.isFinite(timeline.nextAt())) {
            matches.hearTheNext(isStream ? 1 : READ_AHEAD, timeline);
        }
        matches.watchers.values().forEach(Watcher::leave);
        return matches.hasGame;
    }

    private void hearTheNext(int count, CaptureTimeline timeline) {
        var batch = new ArrayList<Udp>();
        double[] times = new double[count];
        while (batch.size() < count && Double.isFinite(timeline.nextAt())) {
            times[batch.size()] = timeline.nextAt();
            Udp udp = timeline.take();
            Envelope envelope = Codec.envelopeOf(udp.payload());
            if (envelope == null || !NOT_FOR_WATCHERS.contains(envelope.type())) {
                batch.add(udp);
            }
        }
        ForkJoinTask<?> checks =
                signatures.fill(batch.stream().filter(this::isLikelyNeeded).toList());
        for (int index = 0; index < batch.size(); index++) {
            hear(batch.get(index), times[index]);
        }
        checks.join();
    }

    /** As if every signature were true. */
    private boolean isLikelyNeeded(Udp udp) {
        Optional<Heartbeats.Beat> beat = beatOf(udp);
        if (beat.filter(expected::isNeedless).isPresent()) {
            return false;
        }
        beat.ifPresent(expected::heard);
        return true;
    }

    private Optional<Heartbeats.Beat> beatOf(Udp udp) {
        return Optional.ofNullable(Codec.envelopeOf(udp.payload()))
                .filter(envelope -> Heartbeats.isOne(envelope.type()))
                .flatMap(envelope -> Optional.ofNullable(signatures.contentOf(udp))
                        .map(content -> new Heartbeats.Beat(envelope.header(), envelope.type(), content.body())));
    }

    private void hear(Udp udp, double at) {
        signatures.hearFrom(udp.from());
        Envelope envelope = Codec.envelopeOf(udp.payload());
        if (envelope != null) {
            hear(udp, envelope.header().court(), envelope.type(), at);
        } else if (codec.decode(udp.payload()) instanceof Packet packet) {
            hear(udp, packet.header().court(), packet.message().type(), at);
        }
    }

    private void hear(Udp udp, Id court, Message.Type type, double at) {
        Watcher watcher = watchers.get(court);
        if (watcher == null && (type == Message.Type.COURT || type == Message.Type.ANNOUNCE)) {
            watcher = watch(court);
        }
        Optional<Heartbeats.Beat> beat = beatOf(udp);
        if (watcher != null && beat.filter(verified::isNeedless).isEmpty()) {
            watcher.driver().hear(udp, at);
            Optional<Fingerprint> terrain = watcher.driver().terrainsKey();
            hasGame = hasGame || terrain.isPresent();
            if (beat.isPresent() && terrain.isPresent() && terrain.equals(signatures.signer())) {
                verified.heard(beat.get());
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
