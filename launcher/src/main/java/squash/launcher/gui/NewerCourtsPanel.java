package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JPanel;
import squash.launcher.gui.widgets.Widgets;
import squash.net.protocol.OtherVersionCourt;
import squash.sim.text.Words;

/** A line for each court of another release. They cannot be chosen, so they stand below the list. */
final class NewerCourtsPanel extends JPanel {
    private static final int MAX_SHOWN = 4;

    NewerCourtsPanel() {
        super(new GridLayout(0, 1));
        setOpaque(false);
        setVisible(false);
    }

    void list(List<OtherVersionCourt> courts) {
        removeAll();
        courts.stream().limit(MAX_SHOWN).forEach(court -> {
            var about = Widgets.label(
                    court.name() + " · " + court.rules() + " · " + Words.count(court.players(), "player") + " · "
                            + court.address().host(),
                    "quiet");
            about.setPreferredSize(new Dimension(0, UIScale.scale(20)));
            add(Widgets.across(8, null, about, Widgets.label(court.advice(), "trouble")));
        });
        setVisible(!courts.isEmpty());
        revalidate();
        repaint();
    }
}
