package squash.launcher.sniffer.window;

import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import squash.launcher.console.Lifetime;
import squash.launcher.console.Look;
import squash.launcher.sniffer.reading.Reading;
import squash.launcher.sniffer.reading.SenderRow;

/** The sniffer's window. Any thread may call it. */
public final class SnifferWindow {
    private static final int REFRESH_MILLIS = 250;

    private final Arrivals arrivals = new Arrivals();

    /** Closing the window ends the lifetime. The theme must be installed first. */
    public void open(String subject, Supplier<List<SenderRow>> statistics, Lifetime lifetime) {
        SwingUtilities.invokeLater(() -> {
            var panel = new SnifferPanel(arrivals, statistics);
            var frame = new JFrame("LAN Squash sniffer: " + subject);
            frame.setIconImages(Look.icons());
            frame.setContentPane(panel);
            frame.addWindowListener(new WindowAdapter() {
                @Override
                public void windowClosing(WindowEvent closing) {
                    lifetime.end();
                }
            });
            frame.pack();
            var screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
            frame.setSize(Math.min(frame.getWidth(), screen.width), Math.min(frame.getHeight(), screen.height));
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
            new Timer(REFRESH_MILLIS, tick -> panel.refresh()).start();
        });
    }

    public void add(Reading reading) {
        arrivals.add(reading);
    }

    /** Shown at the foot, until the next one. */
    public void remark(String sentence) {
        arrivals.remark(sentence);
    }
}
