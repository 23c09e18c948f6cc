package squash.launcher.gui.forms;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Text;

/** The launcher's small parts. None of them reads its text as HTML. */
public final class Widgets {
    /** A double click on Play must start one game. */
    private static final int DOUBLE_CLICK_MILLIS = 500;

    private static final int LETTERS_AT_EACH_END = 14;

    private Widgets() {}

    /** Swing would render text that starts with an html tag, and fetch its images. */
    public static <C extends JComponent> C plain(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    public static JLabel label(String text) {
        var label = plain(new JLabel());
        label.setText(text);
        return label;
    }

    /** {@code style} is a class of the theme. */
    public static JLabel label(String text, String style) {
        return styled(label(text), style);
    }

    /** One that takes the width that it is given, and cuts its text short to fit. */
    public static JLabel line(String style) {
        var label = new JLabel() {
            @Override
            public Dimension getPreferredSize() {
                return new Dimension(0, getFontMetrics(getFont()).getHeight());
            }

            @Override
            public Dimension getMinimumSize() {
                return getPreferredSize();
            }
        };
        return styled(plain(label), style);
    }

    /**
     * Gives the label a text that may be long. Its middle gives way, since names that begin alike differ at the end.
     */
    public static JLabel abridged(JLabel label, String text) {
        int length = text.codePointCount(0, text.length());
        boolean fits = length <= 2 * LETTERS_AT_EACH_END + 1;
        label.setText(
                fits
                        ? text
                        : text.substring(0, text.offsetByCodePoints(0, LETTERS_AT_EACH_END)) + "…"
                                + text.substring(text.offsetByCodePoints(0, length - LETTERS_AT_EACH_END)));
        label.setToolTipText(fits ? null : " " + text);
        return named(label, text);
    }

    /** Text to be read, which wraps between words. */
    public static JTextArea prose(String text, int rows, int columns) {
        var area = new JTextArea(Text.safe(text), rows, columns);
        area.setEditable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        return area;
    }

    /** The same as a label, which wraps at this width. */
    public static JTextArea paragraph(String text, String style, int widthPoints) {
        var area = padded(styled(prose(text, 0, 0), style), 0, 0);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setSize(UIScale.scale(widthPoints), Short.MAX_VALUE);
        return area;
    }

    /** Scrolls up and down where the window is too low for it, and else fills the height. */
    public static JScrollPane scrolling(JComponent content) {
        var pane = new JScrollPane(new Page(content));
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    /** An ampersand marks the letter that, with Alt, moves to the field. */
    public static JLabel caption(String marked, JComponent field) {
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
    public static JButton button(String marked, Runnable action) {
        var button = new JButton();
        retitle(button, marked);
        return acting(button, action);
    }

    static <B extends JButton> B acting(B button, Runnable action) {
        button.setMultiClickThreshhold(DOUBLE_CLICK_MILLIS);
        button.addActionListener(pressed -> action.run());
        button.registerKeyboardAction(
                pressed -> button.doClick(), KeyStroke.getKeyStroke("ENTER"), JComponent.WHEN_FOCUSED);
        return button;
    }

    public static void retitle(AbstractButton button, String marked) {
        button.setText(marked.replace("&", ""));
        int mark = marked.indexOf('&');
        if (mark >= 0) {
            button.setMnemonic(marked.charAt(mark + 1));
            button.setDisplayedMnemonicIndex(mark);
        }
    }

    /** No larger than the screen has room for. */
    public static Dimension withinTheScreen(Dimension size) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        return new Dimension(Math.min(size.width, screen.width), Math.min(size.height, screen.height));
    }

    public static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return component;
    }

    /** Gives it the name that a screen reader says. */
    public static <C extends JComponent> C named(C component, String name) {
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    /** Side by side from the left, each as wide as it likes. */
    public static JPanel row(int gap, Component... parts) {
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
    public static JPanel column(int gap, Component... parts) {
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
    public static JPanel across(int gap, @Nullable Component left, Component middle, @Nullable Component right) {
        var panel = clear(new BorderLayout(UIScale.scale(gap), UIScale.scale(gap)));
        panel.add(middle);
        Optional.ofNullable(left).ifPresent(end -> panel.add(end, BorderLayout.WEST));
        Optional.ofNullable(right).ifPresent(end -> panel.add(end, BorderLayout.EAST));
        return panel;
    }

    /** The middle takes the height that the ends leave. */
    public static JPanel down(int gap, @Nullable Component top, Component middle, @Nullable Component bottom) {
        var panel = clear(new BorderLayout(0, UIScale.scale(gap)));
        panel.add(middle);
        Optional.ofNullable(top).ifPresent(end -> panel.add(end, BorderLayout.NORTH));
        Optional.ofNullable(bottom).ifPresent(end -> panel.add(end, BorderLayout.SOUTH));
        return panel;
    }

    /** Side by side, all of one width. */
    public static JPanel evenly(int gap, Component... parts) {
        var row = clear(new GridLayout(1, 0, UIScale.scale(gap), 0));
        Stream.of(parts).forEach(row::add);
        return row;
    }

    public static JPanel clear(LayoutManager layout) {
        var panel = new JPanel(layout);
        panel.setOpaque(false);
        return panel;
    }

    public static <C extends JComponent> C padded(C component, int vertical, int horizontal) {
        int v = UIScale.scale(vertical);
        int h = UIScale.scale(horizontal);
        component.setBorder(BorderFactory.createEmptyBorder(v, h, v, h));
        return component;
    }

    private static final class Page extends JPanel implements Scrollable {
        Page(JComponent content) {
            super(new BorderLayout());
            add(content);
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return UIScale.scale(16);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return getParent().getHeight() >= getPreferredSize().height;
        }
    }
}
