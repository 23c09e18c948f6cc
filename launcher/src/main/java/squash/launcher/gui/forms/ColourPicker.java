package squash.launcher.gui.forms;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import squash.launcher.gui.model.Choices;
import squash.sim.court.Colour;

/**
 * The 16 colours by name, for the chosen role. One that is taken is crossed through, and may still be chosen: the court
 * gives the next.
 */
public final class ColourPicker extends JPanel {
    private static final int DOT_POINTS = 15;

    private final Map<Colour, JToggleButton> buttons = new EnumMap<>(Colour.class);

    public ColourPicker(Choices choices) {
        super(new GridLayout(4, 4, UIScale.scale(2), UIScale.scale(2)));
        var group = new ButtonGroup();
        for (Colour colour : Colour.values()) {
            var button = new Fields(choices)
                    .toggle(group, () -> choices.get(Choices.ROLE).colour(), colour);
            button.setText(spoken(colour));
            button.setHorizontalAlignment(SwingConstants.LEFT);
            buttons.put(colour, button);
            add(button);
        }
        markTaken(Set.of());
    }

    public void markTaken(Set<Colour> taken) {
        buttons.forEach((colour, button) -> {
            boolean isTaken = taken.contains(colour);
            if (button.getIcon() == null || isTaken != (button.getToolTipText() != null)) {
                button.setIcon(new ColourDot(colour, DOT_POINTS, isTaken));
                button.setToolTipText(isTaken ? "Taken on this court: you would get the next free colour" : null);
                Widgets.styled(button, isTaken ? "swatch taken" : "swatch");
                Widgets.named(button, spoken(colour) + (isTaken ? ", taken" : ""));
            }
        });
    }

    @Override
    public void requestFocus() {
        buttons.values().stream().filter(JToggleButton::isSelected).forEach(JToggleButton::requestFocusInWindow);
    }

    static String spoken(Colour colour) {
        return colour.label().replace("Gray", " gray");
    }
}
