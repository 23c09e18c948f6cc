package squash.launcher.gui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import squash.sim.court.Colour;

/** The 16 colours by name. One that is taken is crossed through, and may still be chosen: the court gives the next. */
final class Swatches extends JPanel {
    private static final int DOT_POINTS = 15;

    private final Map<Colour, JToggleButton> buttons = new EnumMap<>(Colour.class);

    Swatches(Choices choices) {
        super(new GridLayout(4, 4, UIScale.scale(2), UIScale.scale(2)));
        var group = new ButtonGroup();
        for (Colour colour : Colour.values()) {
            var button = new JToggleButton(spoken(colour), colour == choices.get(Choices.COLOUR));
            button.putClientProperty(FlatClientProperties.STYLE_CLASS, "swatch");
            button.setHorizontalAlignment(SwingConstants.LEFT);
            button.addItemListener(change -> {
                if (button.isSelected()) {
                    choices.set(Choices.COLOUR, colour);
                }
            });
            group.add(button);
            buttons.put(colour, button);
            add(button);
        }
        markTaken(Set.of());
    }

    void markTaken(Set<Colour> taken) {
        buttons.forEach((colour, button) -> {
            boolean isTaken = taken.contains(colour);
            var dot = new Dot(colour, DOT_POINTS, isTaken);
            if (!dot.equals(button.getIcon())) {
                button.setIcon(dot);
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

    private static String spoken(Colour colour) {
        return colour.label().replace("Gray", " gray");
    }
}
