package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.JPanel;
import squash.sim.court.Id;

/** A card for each thing that is listed. It lasts as long as its thing, so that no button goes from under the mouse. */
final class CardList<C extends JPanel> extends JPanel {
    private final Map<Id, C> cards = new HashMap<>();

    CardList() {
        super(new GridBagLayout());
        setOpaque(false);
    }

    void keepOnly(List<Id> listed) {
        for (Id gone :
                cards.keySet().stream().filter(id -> !listed.contains(id)).toList()) {
            remove(cards.remove(gone));
            revalidate();
            repaint();
        }
    }

    /** A new one goes last. */
    C cardOf(Id id, Supplier<C> maker) {
        return cards.computeIfAbsent(id, fresh -> {
            var cell = new GridBagConstraints();
            cell.gridx = 0;
            cell.weightx = 1;
            cell.fill = GridBagConstraints.HORIZONTAL;
            cell.insets = new Insets(0, 0, UIScale.scale(6), 0);
            C card = maker.get();
            add(card, cell);
            revalidate();
            return card;
        });
    }
}
