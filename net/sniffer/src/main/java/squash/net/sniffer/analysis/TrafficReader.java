package squash.net.sniffer.analysis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.PacketSource;
import squash.net.sniffer.live.GroupReceiver;
import squash.net.wire.Decoded;
import squash.net.wire.legacy.CaptureCodec;
import squash.sim.game.Words;

/** Moves traffic through the analyser on a thread of its own, since a read from a pipe cannot be interrupted. */
public final class TrafficReader {
    private record Arrival(CapturedPacket captured, Decoded decoded, long nowMicros) {}

    private final CaptureCodec codec = new CaptureCodec();
    private final PacketSource traffic;
    private final Analyser analyser;
    private final long limit;
    private final Consumer<Dissection> output;
    private final QuerierWatch querier = new QuerierWatch();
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
                        readAll(isAFile && limit == Long.MAX_VALUE);
                        finish();
                    } catch (IOException failure) {
                        throw unreadable.apply(failure);
                    }
                },
                work -> BatchPipe.daemon(work).start());
    }

    private void readAll(boolean readsAhead) throws IOException {
        var pipe =
                new BatchPipe<Arrival>(this::take, arrival -> arrival.captured().payload().length);
        Consumer<Arrival> onward = readsAhead ? pipe : this::take;
        try {
            for (CapturedPacket captured; !stopped && (captured = traffic.next()) != null; ) {
                onward.accept(new Arrival(captured, GameAnalyser.decode(codec, captured), traffic.nowMicros()));
            }
        } finally {
            pipe.close();
        }
    }

    private synchronized void take(Arrival arrival) {
        if (stopped) {
            return;
        }
        querier.see(arrival.captured());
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
        querier.finding().ifPresent(sentences::add);
        sentences.addAll(traffic.caveats());
        return sentences;
    }
}
