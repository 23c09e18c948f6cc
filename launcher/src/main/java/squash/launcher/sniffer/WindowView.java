package squash.launcher.sniffer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.SwingTheme;
import squash.launcher.console.Terminal;
import squash.launcher.sniffer.window.SnifferWindow;
import squash.launcher.sniffer.window.WindowControls;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Lifetime;
import squash.net.lan.Subscription;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.analysis.CaptureScope;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.PacketFilter;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.live.JoinedGroups;
import squash.net.wire.Seal;
import squash.view.settings.Settings;

/** Shows the traffic in a window, which stays open after the last packet. The command ends with its last window. */
final class WindowView implements SniffView {
    private static final PacketText COPIED = new PacketText(new AnsiStyle(false), true, PacketText.Dump.ALL);

    private final SnifferWindow window = new SnifferWindow();
    private final Lifetime lifetime = new Lifetime();
    private final Terminal terminal;
    private final Optional<String> passphrase;
    private final AtomicInteger windows;
    private @Nullable CaptureFile source;
    private @Nullable JoinedGroups groups;

    private WindowView(Terminal terminal, Optional<String> passphrase, AtomicInteger windows) {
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
    static WindowView first(Terminal terminal, Optional<String> passphrase) {
        SwingTheme.install(Settings.load(terminal::note));
        return new WindowView(terminal, passphrase, new AtomicInteger());
    }

    /** Until this window is closed, or the command ends. */
    Lifetime lifetime() {
        return lifetime;
    }

    /** Where its packets come from, which is one or the other. It is told before it begins. */
    void feedFrom(@Nullable CaptureFile file, @Nullable JoinedGroups live) {
        source = file;
        groups = live;
    }

    @Override
    public void begin(Supplier<Statistics> current) {
        window.open(
                source == null ? "live" : source.label(),
                current,
                lifetime,
                new WindowControls(this::openAnother, COPIED::of, groups, source, passphrase));
    }

    private void openAnother(Path path) {
        var file = new CaptureFile(path.toString());
        try (CaptureReader reader = file.read()) {
            var view = new WindowView(terminal, passphrase, windows);
            view.feedFrom(file, null);
            var analyser = new Analyser(
                    new CaptureScope(List.of(), Subscription.ANY_PORT, Subscription.ANY_PORT),
                    PacketFilter.NONE,
                    passphrase.map(Seal::of).orElse(null),
                    view::remark);
            new SniffRun(terminal, view.lifetime, analyser, view, Long.MAX_VALUE)
                    .follow(reader, file.isRegular(), captured -> {}, file::unreadable);
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    @Override
    public void show(Dissection packet) {
        window.add(packet);
    }

    @Override
    public void remark(String sentence) {
        window.remark(sentence);
    }
}
