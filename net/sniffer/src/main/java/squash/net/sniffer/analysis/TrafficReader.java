package squash.net.sniffer.analysis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.SubmissionPublisher;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.PacketSource;
import squash.net.sniffer.live.GroupReceiver;
import squash.net.wire.Decoded;
import squash.net.wire.legacy.CaptureCodec;
import squash.sim.game.Words;

/** Moves traffic through the analyser on a thread of its own, since a read from a pipe cannot be interrupted. */
public final class TrafficReader {
    /** Small, since what is on its way outlives collections of garbage, and is copied by each. */
    private static final int BATCH_PACKETS = 128;

    private static final int BATCH_BYTES = 1 << 17;
    private static final int BATCHES_AHEAD = 2;
    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        var thread = new Thread(work, "sniff");
        thread.setDaemon(true);
        return thread;
    });

    private record Arrival(CapturedPacket captured, Decoded decoded, long nowMicros) {}

    private final CaptureCodec codec = new CaptureCodec();
    private final PacketSource traffic;
    private final Analyser analyser;
    private final long limit;
    private final Consumer<Dissection> output;
    private final Map<String, long[]> counts = new HashMap<>();
    private long passed;
    private volatile boolean stopped;
    private volatile long latestMicros;
    private volatile long closedMicros;
    private boolean reachedTheEnd;

    public TrafficReader(PacketSource traffic, Analyser analyser, long limit, Consumer<Dissection> output) {
        this.traffic = traffic;
        this.analyser = analyser;
        this.limit = limit;
        this.output = output;
    }

    /**
     * Completes when the traffic ends or the limit is reached.
     *
     * @param isAFile whether packets may wait for those after them, unless there is a limit
     */
    public CompletableFuture<Void> start(boolean isAFile, Function<IOException, RuntimeException> unreadable) {
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        if (isAFile && limit == Long.MAX_VALUE) {
                            readAhead();
                        } else {
                            for (Arrival arrival; (arrival = next()) != null; ) {
                                take(arrival);
                            }
                        }
                        finish();
                    } catch (IOException failure) {
                        throw unreadable.apply(failure);
                    }
                },
                THREADS);
    }

    /** One core decodes while another analyses, in the same order. What that one throws is thrown here. */
    private void readAhead() throws IOException {
        var batches = new SubmissionPublisher<List<Arrival>>(THREADS, BATCHES_AHEAD);
        CompletableFuture<Void> taken = batches.consume(full -> full.forEach(this::take));
        var batch = new ArrayList<Arrival>(BATCH_PACKETS);
        int bytes = 0;
        try {
            for (Arrival arrival; !taken.isDone() && (arrival = next()) != null; ) {
                batch.add(arrival);
                bytes += arrival.captured().payload().length;
                if (batch.size() == BATCH_PACKETS || bytes >= BATCH_BYTES) {
                    batches.submit(batch);
                    batch = new ArrayList<>(BATCH_PACKETS);
                    bytes = 0;
                }
            }
        } finally {
            batches.submit(batch);
            batches.close();
            taken.join();
        }
    }

    private @Nullable Arrival next() throws IOException {
        CapturedPacket captured = stopped ? null : traffic.next();
        return captured == null
                ? null
                : new Arrival(captured, GameAnalyser.decode(codec, captured), traffic.nowMicros());
    }

    private synchronized void take(Arrival arrival) {
        if (stopped) {
            return;
        }
        Dissection packet = analyser.read(arrival.captured(), arrival.decoded());
        latestMicros = arrival.nowMicros();
        if (packet != null) {
            output.accept(packet);
            counts.computeIfAbsent(packet.kind(), first -> new long[1])[0]++;
            if (++passed == limit) {
                stopped = true;
            }
        }
    }

    private synchronized void finish() {
        if (!stopped) {
            reachedTheEnd = true;
            latestMicros = traffic.nowMicros();
        }
    }

    /** With the rates of the last few seconds. A capture's clock stands at the packet that was last taken. */
    public Statistics current() {
        return analyser.statisticsAt(
                traffic instanceof GroupReceiver ? traffic.nowMicros() : latestMicros,
                /* mean= */ false,
                traffic.drops());
    }

    /** With mean rates, as of the end. */
    public Statistics summary() {
        return analyser.statisticsAt(closedMicros > 0 ? closedMicros : latestMicros, /* mean= */ true, traffic.drops());
    }

    /** Says whether the traffic was live. What has already arrived is then still read. */
    public boolean stopListening() {
        if (traffic instanceof GroupReceiver receiver) {
            closedMicros = receiver.nowMicros();
            receiver.close();
        }
        return closedMicros > 0;
    }

    /** Nothing is output after this. Returns what there is to say in closing. */
    public synchronized List<String> stop() {
        stopped = true;
        var kinds = new StringJoiner(", ", ": ", ".").setEmptyValue(".");
        Dissection.KINDS.stream()
                .filter(counts::containsKey)
                .forEach(kind -> kinds.add(Objects.requireNonNull(counts.get(kind))[0] + " " + kind));
        long inFile = traffic instanceof CaptureReader file ? file.packetsRead() : -1;
        var sentences = new ArrayList<String>();
        sentences.add(Words.count(passed, "packet")
                + (inFile < 0 ? "" : " of the capture's " + (reachedTheEnd ? "" : "first ") + inFile)
                + kinds);
        List<String> hidden = analyser.whatWasHidden(inFile < 0 ? "The sniffer heard" : "The capture holds");
        sentences.addAll(hidden);
        if (passed == 0 && hidden.isEmpty() && inFile > 0 && traffic.caveats().isEmpty()) {
            sentences.add("None of them is a whole UDP datagram, IGMP or MLD.");
        }
        analyser.queriers().ifPresent(sentences::add);
        sentences.addAll(traffic.caveats());
        return sentences;
    }
}
