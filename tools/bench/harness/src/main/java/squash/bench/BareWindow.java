package squash.bench;

import java.awt.Color;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** The least that Swing can show: one red button, in a window of the launcher's size. */
final class BareWindow {
    private BareWindow() {}

    public static void main(String[] arguments) {
        SwingUtilities.invokeLater(() -> {
            var button = new JButton("Play");
            button.setBackground(Color.RED);
            var frame = new JFrame();
            frame.add(button);
            frame.setSize(940, 464);
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
        });
    }
}
