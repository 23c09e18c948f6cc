package squash.launcher.sniffer;

import java.util.function.LongSupplier;
import squash.launcher.console.Look;
import squash.launcher.console.Terminal;
import squash.launcher.sniffer.reading.Reading;
import squash.launcher.sniffer.reading.Sniffer;
import squash.launcher.sniffer.window.SnifferWindow;
import squash.view.settings.Settings;

/** Shows the traffic in the window, which stays open after the last packet. */
final class WindowView implements SniffView {
    private final SnifferWindow window = new SnifferWindow();
    private final Terminal terminal;
    private final String subject;

    WindowView(Terminal terminal, String subject) {
        this.terminal = terminal;
        this.subject = subject;
        Look.install(Settings.load(terminal::note));
    }

    @Override
    public void begin(Sniffer sniffer, LongSupplier nowMicros) {
        window.open(subject, () -> sniffer.rowsAt(nowMicros.getAsLong()), terminal.lifetime());
    }

    @Override
    public void show(Reading reading) {
        window.add(reading);
    }

    @Override
    public void remark(String sentence) {
        window.remark(sentence);
    }
}
