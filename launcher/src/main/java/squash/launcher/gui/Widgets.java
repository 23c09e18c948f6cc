package squash.launcher.gui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** The launcher's small parts. None of them reads its text as HTML. */
final class Widgets {
    /** A double click on Play must start one game. */
    private static final int DOUBLE_CLICK_MILLIS = 500;

    private Widgets() {}

    static JLabel label(String text) {
        var label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        return label;
    }

    /** {@code style} is a class of the theme. */
    static JLabel label(String text, String style) {
        return styled(label(text), style);
    }

    /** An ampersand marks the letter that, with Alt, moves to the field. */
    static JLabel caption(String marked, JComponent field) {
        var label = label(marked.replace("&", ""));
        int mark = marked.indexOf('&');
        if (mark >= 0) {
            label.setDisplayedMnemonic(marked.charAt(mark + 1));
            label.setDisplayedMnemonicIndex(mark);
        }
        label.setLabelFor(field);
        return label;
    }

    /** An ampersand marks the letter that, with Alt, presses it. Enter presses it too, while it has the focus. */
    static JButton button(String marked, Runnable action) {
        var button = new JButton();
        retitle(button, marked);
        button.setMultiClickThreshhold(DOUBLE_CLICK_MILLIS);
        button.addActionListener(pressed -> action.run());
        onKey(button, "ENTER", JComponent.WHEN_FOCUSED, button::doClick);
        return button;
    }

    static void retitle(AbstractButton button, String marked) {
        button.setText(marked.replace("&", ""));
        int mark = marked.indexOf('&');
        if (mark >= 0) {
            button.setMnemonic(marked.charAt(mark + 1));
            button.setDisplayedMnemonicIndex(mark);
        }
    }

    static void onKey(JComponent component, String key, int when, Runnable action) {
        component.getInputMap(when).put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent pressed) {
                action.run();
            }
        });
    }

    static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return component;
    }

    /** Gives it the name that a screen reader says. */
    static <C extends JComponent> C named(C component, String name) {
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    /** Side by side from the left, each as wide as it likes. */
    static JPanel row(int gap, Component... parts) {
        var row = clear(new GridBagLayout());
        var cell = new GridBagConstraints();
        cell.anchor = GridBagConstraints.WEST;
        for (int i = 0; i < parts.length; i++) {
            cell.weightx = i == parts.length - 1 ? 1 : 0;
            cell.insets = new Insets(0, i == 0 ? 0 : UIScale.scale(gap), 0, 0);
            row.add(parts[i], cell);
        }
        return row;
    }

    /** One below the other from the top, all of the full width. */
    static JPanel column(int gap, Component... parts) {
        var column = clear(new GridBagLayout());
        var cell = new GridBagConstraints();
        cell.gridx = 0;
        cell.weightx = 1;
        cell.fill = GridBagConstraints.HORIZONTAL;
        for (int i = 0; i < parts.length; i++) {
            cell.insets = new Insets(i == 0 ? 0 : UIScale.scale(gap), 0, 0, 0);
            column.add(parts[i], cell);
        }
        return column;
    }

    /** The middle takes the width that the ends leave. */
    static JPanel across(int gap, @Nullable Component left, Component middle, @Nullable Component right) {
        return around(gap, left, BorderLayout.WEST, middle, right, BorderLayout.EAST);
    }

    /** The middle takes the height that the ends leave. */
    static JPanel down(int gap, @Nullable Component top, Component middle, @Nullable Component bottom) {
        return around(gap, top, BorderLayout.NORTH, middle, bottom, BorderLayout.SOUTH);
    }

    static JPanel clear(java.awt.LayoutManager layout) {
        var panel = new JPanel(layout);
        panel.setOpaque(false);
        return panel;
    }

    static <C extends JComponent> C padded(C component, int vertical, int horizontal) {
        int v = UIScale.scale(vertical);
        int h = UIScale.scale(horizontal);
        component.setBorder(BorderFactory.createEmptyBorder(v, h, v, h));
        return component;
    }

    private static JPanel around(
            int gap,
            @Nullable Component first,
            String firstSide,
            Component middle,
            @Nullable Component last,
            String lastSide) {
        var panel = clear(new BorderLayout(UIScale.scale(gap), UIScale.scale(gap)));
        panel.add(middle);
        if (first != null) {
            panel.add(first, firstSide);
        }
        if (last != null) {
            panel.add(last, lastSide);
        }
        return panel;
    }
}
