package squash.launcher.tournament;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;
import squash.launcher.console.Terminal;
import squash.sim.tournament.Orders;

/** Reads the organiser's lines, and says what came of each. */
final class TypedOrders {
    private static final double POLL_SECONDS = 0.1;
    private static final int MAX_LINE_BYTES = 1000;

    private final Organiser organiser;
    private final Terminal terminal;

    TypedOrders(Organiser organiser, Terminal terminal) {
        this.organiser = organiser;
        this.terminal = terminal;
    }

    /** It reads only what is there already, since a shell stops a background job that waits for the keyboard. */
    void readUntilTheEnd(InputStream keyboard) {
        var line = new ByteArrayOutputStream();
        try {
            while (!terminal.lifetime().await(POLL_SECONDS)) {
                for (int left = keyboard.available(); left > 0; left--) {
                    int next = keyboard.read();
                    if (next == '\n') {
                        obey(textOf(line));
                        line.reset();
                    } else if (next >= 0 && line.size() < MAX_LINE_BYTES) {
                        line.write(next);
                    }
                }
            }
        } catch (IOException noKeyboard) {
            terminal.lifetime().await();
        }
    }

    private void obey(String line) {
        String typed = line.isBlank() ? "start" : line.strip();
        Consumer<Optional<String>> tell = refusal ->
                terminal.note(refusal.map(reason -> "not done: " + reason + ".").orElse("done: " + typed));
        try {
            organiser.give(OrderLine.read(line), tell);
        } catch (Orders.Refused refused) {
            tell.accept(Optional.of(refused.reason()));
        }
    }

    /** What is not UTF-8 is in the system's own encoding. */
    private static String textOf(ByteArrayOutputStream line) {
        String text = line.toString(StandardCharsets.UTF_8);
        return text.contains("\uFFFD") ? line.toString(Charset.defaultCharset()) : text;
    }
}
