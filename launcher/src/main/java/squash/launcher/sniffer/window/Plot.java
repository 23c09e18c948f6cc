package squash.launcher.sniffer.window;

import java.awt.Color;
import java.awt.Cursor;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.decoders.TimeOfDay;
import squash.net.sniffer.streams.StreamHistory.Step;

/** One figure of a stream as bars over time. Its text, above them, is its name and its peak. */
final class Plot extends JLabel {
    /** A spike may be one pixel wide, so a click this near means it. */
    private static final int REACH_PIXELS = 4;

    private final Color colour;
    private final ToDoubleFunction<Step> figure;
    private final DoubleFunction<String> words;
    private List<Step> steps = List.of();
    private double peak;

    Plot(Color colour, ToDoubleFunction<Step> figure, DoubleFunction<String> words, Consumer<Step> clicked) {
        this.colour = colour;
        this.figure = figure;
        this.words = words;
        setVerticalAlignment(SwingConstants.TOP);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        setToolTipText("");
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent press) {
                stepAt(press.getX()).ifPresent(clicked);
            }
        });
    }

    void display(String name, List<Step> latest) {
        steps = latest;
        peak = steps.stream().mapToDouble(figure).max().orElse(0);
        setText(name + (steps.isEmpty() ? ": not known" : ", peak " + words.apply(peak)));
        repaint();
    }

    /** The highest within reach, and of those the nearest. */
    Optional<Step> stepAt(int x) {
        return steps.stream()
                .filter(step -> distance(step, x) <= REACH_PIXELS)
                .max(Comparator.comparingDouble(figure).thenComparingInt(step -> -distance(step, x)));
    }

    private int distance(Step step, int x) {
        return Math.max(0, Math.max(xOf(step.fromMicros()) - x, x + 1 - xOf(step.toMicros())));
    }

    private int xOf(long micros) {
        long start = steps.get(0).fromMicros();
        return (int) (getWidth()
                * (double) (micros - start)
                / (steps.get(steps.size() - 1).toMicros() - start));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent rest) {
        return stepAt(rest.getX())
                .map(step -> TimeOfDay.of(step.fromMicros()) + ": " + words.apply(figure.applyAsDouble(step)))
                .orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        FontMetrics font = getFontMetrics(getFont());
        int floor = getHeight() - font.getHeight() - 1;
        graphics.setColor(colour);
        for (Step step : steps) {
            int left = xOf(step.fromMicros());
            int height =
                    peak > 0 ? (int) Math.ceil(figure.applyAsDouble(step) / peak * (floor - font.getHeight() - 4)) : 0;
            graphics.fillRect(left, floor - height, Math.max(2, xOf(step.toMicros()) - left), height);
        }
        graphics.setColor(PlainCell.FAINT);
        graphics.drawLine(0, floor, getWidth(), floor);
        if (!steps.isEmpty()) {
            String end = TimeOfDay.of(steps.get(steps.size() - 1).toMicros());
            graphics.drawString(TimeOfDay.of(steps.get(0).fromMicros()), 0, getHeight() - font.getDescent());
            graphics.drawString(end, getWidth() - font.stringWidth(end), getHeight() - font.getDescent());
        }
    }
}
