package squash.launcher.sniffer;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Credentials;
import squash.launcher.console.SwingTheme;
import squash.launcher.console.Terminal;
import squash.launcher.sniffer.window.SnifferPanel;
import squash.launcher.sniffer.window.WindowControls;
import squash.launcher.sniffer.window.WindowInbox;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Lifetime;
import squash.net.lan.Subscription;
import squash.net.sniffer.analysis.Authenticator;
import squash.net.sniffer.analysis.CaptureScope;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.PacketFilter;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.live.JoinedGroups;
import squash.view.settings.Settings;

/** Shows the traffic in a window, which stays open after the last packet. The command ends with its last window. */
final class WindowView implements SniffView {
    private static final PacketText COPIED = new PacketText(new AnsiStyle(false), true, PacketText.Dump.ALL);

    private final WindowInbox inbox = new WindowInbox();
    private final Lifetime lifetime = new Lifetime();
    private final Terminal terminal;
    private final Optional<String> passphrase;
    private final boolean verifies;
    private final AtomicInteger windows;
    private boolean isOpen;

    private WindowView(Terminal terminal, Optional<String> passphrase, boolean verifies, AtomicInteger windows) {
        this.verifies = verifies;
        this.terminal = terminal;
        this.passphrase = passphrase;
        this.windows = windows;
        windows.incrementAndGet();
        terminal.lifetime().whenOver(lifetime::end);
        lifetime.whenOver(() -> {
            if (windows.decrementAndGet() == 0) {
                terminal.lifetime().end();
            }
        });
    }

    /** Fails if there is no display. */
    static WindowView first(Terminal terminal, Optional<String> passphrase, boolean verifies) {
        SwingTheme.install(Settings.load(terminal::note), terminal::note);
        return new WindowView(terminal, passphrase, verifies, new AtomicInteger());
    }

    /** Until this window is closed, or the command ends. */
    Lifetime lifetime() {
        return lifetime;
    }

    @Override
    public void begin(Supplier<Statistics> current, @Nullable CaptureFile source, @Nullable JoinedGroups groups) {
        isOpen = true;
        SnifferPanel.open(
                inbox,
                new WindowControls(lifetime, current, this::openAnother, COPIED::of, groups, source, passphrase));
    }

    private void openAnother(Path path) {
        var view = new WindowView(terminal, passphrase, verifies, windows);
        try {
            new SniffRun(
                            terminal,
                            view,
                            PacketFilter.NONE,
                            new Authenticator(
                                    passphrase.map(Credentials::passphrase).orElse(null), verifies),
                            Long.MAX_VALUE,
                            null)
                    .read(
                            new CaptureFile(path.toString()),
                            new CaptureScope(List.of(), Subscription.ANY_PORT, Subscription.ANY_PORT));
        } finally {
            if (!view.isOpen) {
                view.lifetime.end();
            }
        }
    }

    @Override
    public void show(Dissection packet) {
        inbox.add(packet);
    }

    @Override
    public void remark(String sentence) {
        inbox.remark(sentence);
    }
}
