package squash.launcher.sniffer.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import squash.launcher.console.SwingTheme;
import squash.launcher.gui.forms.Fields;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.system.CaptureFile;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.decoders.TimeOfDay;
import squash.net.sniffer.streams.FlowKey;
import squash.net.sniffer.streams.StreamHistory;
import squash.sim.game.Words;

/** All that the window holds. What has arrived shows at the next refresh. */
public final class SnifferPanel extends JPanel {
    private static final int REFRESH_MILLIS = 250;

    private final WindowInbox inbox;
    private final PacketDetail detail = new PacketDetail();
    private final PacketTable packets = new PacketTable();
    private final PacketRows rows = packets.rows;
    private final StatisticsTabs senders = new StatisticsTabs(new StreamPlots(this::selectPacketsOf));
    private final JTextField filter = new JTextField();
    private final JToggleButton pause = new JToggleButton("Pause");
    private final JLabel shortfall = Widgets.label("", "trouble");
    private final JLabel counts = new JLabel();
    private final JLabel remarks = Widgets.label(" ");
    private final Supplier<Statistics> statistics;
    private final ActionBar actions;

    private SnifferPanel(WindowInbox inbox, WindowControls controls) {
        super(new BorderLayout());
        this.inbox = inbox;
        statistics = controls.statistics();
        actions = new ActionBar(controls, packets, inbox);
        packets.onSelect(() -> Optional.ofNullable(packets.selected()).ifPresent(detail::display));
        packets.setPreferredSize(new Dimension(1280, 300));
        detail.setPreferredSize(new Dimension(1280, 190));
        senders.setPreferredSize(new Dimension(1280, 330));
        add(toolbar(), BorderLayout.NORTH);
        add(stack(packets, stack(detail, senders)));
        add(strip(remarks, Widgets.across(8, shortfall, counts, null)), BorderLayout.SOUTH);
    }

    /** The theme must be installed first. Any thread may call it. */
    public static void open(WindowInbox inbox, WindowControls controls) {
        SwingUtilities.invokeLater(() -> {
            var panel = new SnifferPanel(inbox, controls);
            controls.lifetime().whenOver(inbox.spool()::close);
            CaptureFile source = controls.source();
            var frame = new JFrame("LAN Squash sniffer: " + (source == null ? "live" : source.label()));
            var timer = new Timer(REFRESH_MILLIS, tick -> panel.refresh());

            frame.setContentPane(panel);
            SwingTheme.dress(frame, () -> {
                frame.dispose();
                timer.stop();
                controls.lifetime().end();
            });
            frame.pack();
            frame.setSize(Widgets.withinTheScreen(frame.getSize()));
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
            timer.start();
        });
    }

    private JComponent toolbar() {
        filter.setName("filter");
        filter.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                "Filter by type, name, colour, address or any word. A minus hides: ann -player");
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        Fields.onEdit(filter, () -> {
            rows.filter(filter.getText());
            packets.scrollToEnd();
        });
        pause.setName("pause");
        pause.setMnemonic('P');
        pause.setToolTipText("Holds the tables still. Packets are still received, counted and recorded.");
        pause.addActionListener(press -> refresh());

        actions.add(pause, 0);

        return strip(filter, actions);
    }

    private void selectPacketsOf(FlowKey flow, StreamHistory.Step step) {
        LongPredicate during = micros -> micros >= step.fromMicros() && micros < step.toMicros();
        if (inbox.seen() > rows.kept().size() && step.fromMicros() < rows.kept().firstMicros()) {
            inbox.remark("Those packets are older than the table's, so they open in another window.");
            // What is kept on disk has lost its interface.
            actions.openEarlier(packet -> during.test(packet.micros())
                    && packet.from().equals(flow.source())
                    && packet.to().equals(flow.group()));
            return;
        }
        if (!filter.getText().isEmpty()) {
            filter.setText("");
        }
        int count = packets.select(
                packet -> during.test(packet.captured().micros()) && flow.holds(packet.captured(), packet.foreign()));
        inbox.remark("Selected " + Words.count(count, "packet") + ", from " + TimeOfDay.of(step.fromMicros()) + " to "
                + TimeOfDay.of(step.toMicros()) + ".");
    }

    private static JComponent strip(JComponent wide, JComponent right) {
        return Widgets.padded(Widgets.across(8, null, wide, right), 6, 8);
    }

    private static JComponent stack(JComponent upper, JComponent lower) {
        var split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, upper, lower);
        split.setResizeWeight(0.5);
        return split;
    }

    private void refresh() {
        if (!pause.isSelected()) {
            packets.append(inbox.drain());
            senders.display(statistics.get());
        }
        remarks.setText(inbox.remark());
        shortfall.setText(inbox.spool().shortfall().orElse(""));
        counts.setText(String.format(
                Locale.ROOT,
                "%s%,d shown of %,d kept, %,d seen",
                pause.isSelected() ? "Paused: " : "",
                rows.getRowCount(),
                rows.kept().size(),
                inbox.seen()));
    }
}
