package squash.launcher.sniffer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Terminal;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Statistics;

/** Prints each packet: at once if it is live, and in batches from a file, where that is much faster. */
final class PacketLines implements SniffView {
    private static final int BATCH_BYTES = 1 << 15;

    private final Terminal terminal;
    private final BiConsumer<Dissection, LineBuffer> format;
    private final boolean live;
    private final LineBuffer batch = new LineBuffer();
    private @Nullable String heading;

    PacketLines(Terminal terminal, BiConsumer<Dissection, LineBuffer> format, @Nullable String heading, boolean live) {
        this.terminal = terminal;
        this.format = format;
        this.heading = heading;
        this.live = live;
    }

    @Override
    public void show(Dissection packet) {
        if (heading != null) {
            // Standard output is one line a packet and nothing else, so that `wc -l` counts packets.
            terminal.log(heading);
            heading = null;
        }
        format.accept(packet, batch);
        if (live) {
            terminal.printAsIs(batch.take());
            return;
        }
        batch.newLine();
        if (batch.size() > BATCH_BYTES) {
            flush();
        }
    }

    @Override
    public void end(Statistics summary) {
        if (batch.size() > 0) {
            flush();
        }
    }

    private void flush() {
        try {
            batch.writeTo(terminal.bytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
