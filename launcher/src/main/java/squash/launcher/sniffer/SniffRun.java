package squash.launcher.sniffer;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import squash.launcher.console.Terminal;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.Lifetime;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.analysis.TrafficReader;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.PacketSource;
import squash.net.sniffer.live.GroupReceiver;

/** One run of the sniffer, from its first packet to its closing words. */
public record SniffRun(Terminal terminal, Lifetime lifetime, Analyser analyser, SniffView view, long limit) {
    /** How long what has already arrived may take to print, once the time is up. */
    private static final int DRAIN_SECONDS = 2;

    /** Returns when the traffic ends, the limit is reached or the lifetime is over. */
    public void follow(
            PacketSource traffic,
            boolean isAFile,
            Consumer<CapturedPacket> recorder,
            Function<IOException, RuntimeException> unreadable) {
        var reader = new TrafficReader(traffic, analyser, limit, packet -> {
            recorder.accept(packet.captured());
            view.show(packet);
        });
        Supplier<Statistics> current = () -> statistics(traffic, reader.nowMicros(), /* mean= */ false);
        view.begin(current);
        CompletableFuture<Void> read = reader.start(isAFile && limit == Long.MAX_VALUE, unreadable);
        var over = new CompletableFuture<Boolean>();
        lifetime.whenOver(() -> over.complete(true));
        while (!isDoneWithin(CompletableFuture.anyOf(read, over), 1)) {
            view.tick(current);
        }
        long closedMicros = reader.nowMicros();
        if (traffic instanceof GroupReceiver receiver) {
            receiver.close();
            isDoneWithin(read, DRAIN_SECONDS);
        }
        List<String> closing = reader.stop();
        view.end(() -> statistics(
                traffic, traffic instanceof GroupReceiver ? closedMicros : reader.nowMicros(), /* mean= */ true));
        if (terminal.isUnread()) {
            return;
        }
        closing.forEach(terminal::note);
        view.remark(String.join(" ", closing));
        if (read.isCompletedExceptionally()) {
            BlockingWork.join(read);
        }
    }

    private Statistics statistics(PacketSource traffic, long nowMicros, boolean mean) {
        return analyser.statisticsAt(
                nowMicros, mean, traffic instanceof GroupReceiver receiver ? receiver.droppedHere() : Map.of());
    }

    private static boolean isDoneWithin(CompletableFuture<?> work, int seconds) {
        return work.handle((result, failure) -> true)
                .completeOnTimeout(false, seconds, TimeUnit.SECONDS)
                .join();
    }
}
