package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JPanel;
import squash.launcher.gui.widgets.Widgets;
import squash.net.protocol.discovery.NewerCourt;
import squash.sim.text.Words;

/** A line for each court that needs a newer release. They cannot be chosen, so they stand below the list. */
final class NewerCourtsPanel extends JPanel {
    private static final int MAX_SHOWN = 4;

    NewerCourtsPanel() {
        super(new GridLayout(0, 1));
        setOpaque(false);
        setVisible(false);
    }

    void list(List<NewerCourt> courts) {
        removeAll();
        courts.stream().limit(MAX_SHOWN).forEach(court -> {
            var about = Widgets.label(
                    court.name() + " · " + court.rules() + " · " + Words.count(court.players(), "player") + " · "
                            + court.address().host(),
                    "quiet");
            about.setPreferredSize(new Dimension(0, UIScale.scale(20)));
            add(Widgets.across(8, null, about, Widgets.label(NewerCourt.ADVICE, "trouble")));
        });
        setVisible(!courts.isEmpty());
        revalidate();
        repaint();
    }
}
