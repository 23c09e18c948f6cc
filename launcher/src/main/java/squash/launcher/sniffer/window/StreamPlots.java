package squash.launcher.sniffer.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import squash.launcher.gui.forms.Widgets;
import squash.net.sniffer.streams.FlowKey;
import squash.net.sniffer.streams.StreamHistory.Step;
import squash.net.sniffer.streams.StreamRow;
import squash.sim.court.Text;
import squash.sim.game.Words;

/** One stream's rate, loss and jitter over time, side by side. */
final class StreamPlots extends JPanel {
    private final JLabel title = Widgets.line("quiet");
    private final Plot rate;
    private final Plot loss;
    private final Plot jitter;
    private @Nullable StreamRow stream;

    /** A click tells of the stream, and of the step that it meant. */
    StreamPlots(BiConsumer<FlowKey, Step> clicked) {
        super(new BorderLayout(0, 4));
        Consumer<Step> click =
                step -> clicked.accept(Objects.requireNonNull(stream).key(), step);
        rate = new Plot(new Color(0x58A6FF), Step::bitsPerSecond, StreamRow::bitRate, click);
        loss = new Plot(PlainCell.TROUBLE, step -> (double) step.missing(), count -> Text.fixed(count, 0), click);
        jitter = new Plot(new Color(0xD29922), Step::jitterMs, ms -> Text.fixed(ms, 2) + " ms", click);
        var plots = new JPanel(new GridLayout(1, 0, 16, 0));
        List.of(rate, loss, jitter).forEach(plots::add);
        add(title, BorderLayout.NORTH);
        add(plots);
        Widgets.padded(this, 4, 8).setPreferredSize(new Dimension(0, 170));
    }

    void display(@Nullable StreamRow row) {
        stream = row;
        List<Step> steps = row == null ? List.of() : row.timeline();
        title.setText(
                row == null
                        ? "No stream yet."
                        : Words.capital(row.subject()) + ". Click a spike to select its packets.");
        rate.display("Rate", steps);
        loss.display(
                row != null && row.droppedHere() > 0 ? "Lost, or dropped here" : "Lost",
                row == null || row.delivery() == null ? List.of() : steps);
        jitter.display(
                "Jitter",
                steps.stream().filter(step -> !Double.isNaN(step.jitterMs())).toList());
    }
}
