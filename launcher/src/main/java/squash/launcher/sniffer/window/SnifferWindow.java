package squash.launcher.sniffer.window;

import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import squash.launcher.console.SwingTheme;
import squash.launcher.system.Lifetime;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Statistics;

/** The sniffer's window. Any thread may call it. */
public final class SnifferWindow {
    private static final int REFRESH_MILLIS = 250;

    private final WindowInbox arrivals = new WindowInbox();

    /** Closing the window ends the lifetime. The theme must be installed first. */
    public void open(String subject, Supplier<Statistics> statistics, Lifetime lifetime, WindowControls controls) {
        SwingUtilities.invokeLater(() -> {
            var panel = new SnifferPanel(arrivals, statistics, controls, lifetime);
            var frame = new JFrame("LAN Squash sniffer: " + subject);
            var timer = new Timer(REFRESH_MILLIS, tick -> panel.refresh());
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.setIconImages(SwingTheme.icons());
            frame.setContentPane(panel);
            frame.addWindowListener(new WindowAdapter() {
                @Override
                public void windowClosing(WindowEvent closing) {
                    timer.stop();
                    lifetime.end();
                }
            });
            frame.pack();
            var screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
            frame.setSize(Math.min(frame.getWidth(), screen.width), Math.min(frame.getHeight(), screen.height));
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
            timer.start();
        });
    }

    public void add(Dissection packet) {
        arrivals.add(packet);
    }

    /** Shown at the foot, until the next one. */
    public void remark(String sentence) {
        arrivals.remark(sentence);
    }
}
