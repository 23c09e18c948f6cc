package squash.launcher.sniffer.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import squash.launcher.system.Lifetime;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Statistics;

/** All that the window holds. What has arrived shows at the next refresh. */
final class SnifferPanel extends JPanel {
    private final WindowInbox arrivals;
    private final PacketRows rows = new PacketRows();
    private final PacketDetail detail = new PacketDetail();
    private final PacketTable packets = new PacketTable(rows, this::select);
    private final StatisticsTabs senders = new StatisticsTabs();
    private final JTextField filter = new JTextField();
    private final JToggleButton pause = new JToggleButton("Pause");
    private final JLabel counts = new JLabel();
    private final JLabel remarks = PlainCell.plain(new JLabel(" "));
    private final Supplier<Statistics> statistics;
    private final ActionBar actions;

    SnifferPanel(WindowInbox arrivals, Supplier<Statistics> statistics, WindowControls controls, Lifetime lifetime) {
        super(new BorderLayout());
        this.arrivals = arrivals;
        this.statistics = statistics;
        actions = new ActionBar(controls, rows::kept, arrivals::remark, lifetime);
        packets.setPreferredSize(new Dimension(1280, 340));
        detail.setPreferredSize(new Dimension(1280, 230));
        senders.setPreferredSize(new Dimension(1280, 200));
        add(toolbar(), BorderLayout.NORTH);
        add(stack(packets, stack(detail, senders)));
        add(strip(remarks, counts), BorderLayout.SOUTH);
    }

    private JComponent toolbar() {
        filter.setName("filter");
        filter.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                "Filter by type, name, colour, address or any word. A minus hides: ann -player");
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        filter.getDocument().addDocumentListener(new Refilter());
        pause.setName("pause");
        pause.setMnemonic('P');
        pause.setToolTipText("Holds the tables still. Packets are still received, counted and recorded.");
        pause.addActionListener(press -> refresh());

        actions.add(pause, 0);
        packets.onCopy(actions::copySelected);
        return strip(filter, actions);
    }

    private void select(Optional<Dissection> packet) {
        packet.ifPresent(detail::display);
        actions.select(packet.orElse(null));
    }

    private static JComponent strip(JComponent wide, JComponent right) {
        var strip = new JPanel(new BorderLayout(8, 0));
        strip.setBorder(BorderFactory.createEmptyBorder(6, 8, 6, 8));
        strip.add(wide);
        strip.add(right, BorderLayout.EAST);
        return strip;
    }

    private static JComponent stack(JComponent upper, JComponent lower) {
        var split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, upper, lower);
        split.setResizeWeight(0.5);
        return split;
    }

    void refresh() {
        if (!pause.isSelected()) {
            packets.append(arrivals.drain());
            senders.display(statistics.get());
        }
        remarks.setText(arrivals.remark());
        counts.setText(String.format(
                Locale.ROOT,
                "%s%,d shown of %,d kept, %,d seen",
                pause.isSelected() ? "Paused: " : "",
                rows.getRowCount(),
                rows.keptCount(),
                arrivals.seen()));
    }

    private final class Refilter implements DocumentListener {
        @Override
        public void insertUpdate(DocumentEvent edit) {
            changedUpdate(edit);
        }

        @Override
        public void removeUpdate(DocumentEvent edit) {
            changedUpdate(edit);
        }

        @Override
        public void changedUpdate(DocumentEvent edit) {
            rows.filter(filter.getText());
            packets.scrollToEnd();
        }
    }
}
