package squash.launcher.sniffer;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Terminal;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Lifetime;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.analysis.Authenticator;
import squash.net.sniffer.analysis.CaptureScope;
import squash.net.sniffer.analysis.PacketFilter;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.analysis.TrafficReader;
import squash.net.sniffer.capture.CaptureWriter;
import squash.net.sniffer.capture.PacketSource;
import squash.net.sniffer.live.GroupName;
import squash.net.sniffer.live.JoinedGroups;

/**
 * One run of the sniffer, from its first packet to its closing words. It returns its summary when the traffic ends, the
 * limit is reached or the view's lifetime is over.
 *
 * @param output for the packets that pass the filter
 */
record SniffRun(
        Terminal terminal,
        SniffView view,
        PacketFilter filter,
        Authenticator authenticator,
        long limit,
        @Nullable CaptureFile output) {
    /** How long what has already arrived may take to print, once the time is up. */
    private static final int DRAIN_SECONDS = 2;

    Statistics listen(List<GroupName> wanted, int port, List<String> interfaces) {
        Analyser analyser = analyser(null);
        var groups = new JoinedGroups(wanted, port, interfaces, analyser::joined);
        return record(groups.receiver(), analyser, null, groups, failure -> JoinedGroups.deaf(wanted, failure));
    }

    Statistics read(CaptureFile file, CaptureScope scope) {
        return BlockingWork.within(lifetime(), file::read)
                .map(capture -> record(capture, analyser(scope), file, null, file::unreadable))
                .orElse(new Statistics(0, List.of(), List.of(), Map.of()));
    }

    private Analyser analyser(@Nullable CaptureScope scope) {
        boolean describes = view instanceof WindowView || view instanceof PacketLines;
        return new Analyser(scope, filter, authenticator, describes, this::remark);
    }

    /** The output is opened last, so that no file is emptied for a command that cannot start. */
    private Statistics record(
            PacketSource source,
            Analyser analyser,
            @Nullable CaptureFile file,
            @Nullable JoinedGroups groups,
            Function<IOException, RuntimeException> unreadable) {
        try (source;
                CaptureWriter writer = output == null
                        ? null
                        : BlockingWork.within(lifetime(), () -> output.create(terminal.bytes()))
                                .orElse(null)) {
            var reader = new TrafficReader(source, analyser, limit, packet -> {
                if (output != null && writer != null) {
                    output.write(writer, packet.captured());
                }
                view.show(packet);
            });
            if (groups != null) {
                groups.remarks().forEach(this::remark);
            }
            view.begin(reader::current, file, groups);
            return follow(reader, reader.start(file != null && file.isRegular(), unreadable));
        } catch (IOException failure) {
            throw unreadable.apply(failure);
        }
    }

    private Statistics follow(TrafficReader reader, CompletableFuture<Void> read) {
        var over = new CompletableFuture<Boolean>();
        lifetime().whenOver(() -> over.complete(true));
        while (!isDoneWithin(CompletableFuture.anyOf(read, over), 1)) {
            view.tick(reader::current);
        }
        if (reader.stopListening()) {
            isDoneWithin(read, DRAIN_SECONDS);
        }
        List<String> closing = reader.stop();
        Statistics summary = reader.summary();
        view.end(summary);
        if (terminal.isUnread()) {
            return summary;
        }
        if (view instanceof PacketLines) {
            summary.announcements().forEach(terminal::note);
        }
        closing.forEach(terminal::note);
        view.remark(String.join(" ", closing));
        if (read.isCompletedExceptionally()) {
            BlockingWork.join(read);
        }
        return summary;
    }

    private Lifetime lifetime() {
        return view instanceof WindowView window ? window.lifetime() : terminal.lifetime();
    }

    private void remark(String sentence) {
        terminal.note(sentence);
        view.remark(sentence);
    }

    private static boolean isDoneWithin(CompletableFuture<?> work, int seconds) {
        return work.handle((result, failure) -> true)
                .completeOnTimeout(false, seconds, TimeUnit.SECONDS)
                .join();
    }
}
