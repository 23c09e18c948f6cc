package squash.launcher.sniffer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Terminal;
import squash.launcher.sniffer.reading.Reading;
import squash.launcher.sniffer.reading.Sniffer;

/** Prints each packet: at once if it is live, and in batches from a file, where that is much faster. */
final class PacketLines implements SniffView {
    private static final int BATCH_CHARS = 1 << 15;

    private final Terminal terminal;
    private final Function<Reading, String> format;
    private final boolean live;
    private final List<String> batch = new ArrayList<>();
    private @Nullable String heading;
    private int chars;

    private PacketLines(Terminal terminal, Function<Reading, String> format, @Nullable String heading, boolean live) {
        this.terminal = terminal;
        this.format = format;
        this.heading = heading;
        this.live = live;
    }

    static PacketLines ofText(Terminal terminal, PacketText text, boolean live) {
        return new PacketLines(terminal, text::of, text.heading(), live);
    }

    static PacketLines ofJson(Terminal terminal, boolean hex, boolean live) {
        return new PacketLines(
                terminal, reading -> Terminal.safe(PacketJson.of(reading, hex).toString()), null, live);
    }

    @Override
    public void show(Reading reading) {
        if (heading != null) {
            // Standard output is one line a packet and nothing else, so that `wc -l` counts packets.
            terminal.log(heading);
            heading = null;
        }
        String text = format.apply(reading);
        batch.add(text);
        chars += text.length();
        if (live || chars > BATCH_CHARS) {
            flush();
        }
    }

    @Override
    public void end(Sniffer sniffer) {
        flush();
    }

    private void flush() {
        if (!batch.isEmpty()) {
            terminal.printAsIs(String.join(System.lineSeparator(), batch));
            batch.clear();
            chars = 0;
        }
    }
}
