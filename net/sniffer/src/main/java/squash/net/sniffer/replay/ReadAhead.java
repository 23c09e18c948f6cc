package squash.net.sniffer.replay;

import java.util.ArrayList;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;
import squash.net.wire.Envelope;
import squash.net.wire.message.Message;

/** Takes a timeline's datagrams in batches, and has other cores check the signatures that watchers will ask about. */
final class ReadAhead {
    /** These tell a watcher nothing, and so are not worth the check of their signatures. */
    private static final Set<Message.Type> NOT_FOR_WATCHERS = Set.of(Message.Type.IMPACT, Message.Type.ASK);

    private final CaptureTimeline timeline;
    private final SignatureCache signatures;
    private final int batchSize;
    private final Heartbeats expected = new Heartbeats();

    ReadAhead(CaptureTimeline timeline, SignatureCache signatures, int batchSize) {
        this.timeline = timeline;
        this.signatures = signatures;
        this.batchSize = batchSize;
    }

    boolean hasMore() {
        return Double.isFinite(timeline.nextAt());
    }

    void passABatchTo(Consumer<RecordedDatagram> watchers) {
        var batch = new ArrayList<RecordedDatagram>();
        while (batch.size() < batchSize && hasMore()) {
            var next = RecordedDatagram.of(timeline.nextAt(), timeline.take(), timeline.passphrase());
            Envelope envelope = next.envelope();
            if (envelope == null || !NOT_FOR_WATCHERS.contains(envelope.type())) {
                batch.add(next);
            }
        }
        ForkJoinTask<?> checks =
                signatures.fill(batch.stream().filter(this::isLikelyNeeded).toList());
        batch.forEach(watchers);
        checks.join();
    }

    /** As if every signature were true. */
    private boolean isLikelyNeeded(RecordedDatagram datagram) {
        Heartbeats.Beat beat = datagram.beat();
        if (beat == null) {
            return true;
        }
        if (expected.isNeedless(beat)) {
            return false;
        }
        expected.heard(beat);
        return true;
    }
}
