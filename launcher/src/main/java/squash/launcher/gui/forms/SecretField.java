package squash.launcher.gui.forms;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JPasswordField;

/** A field for a passphrase, with a box to tick that shows it. */
public final class SecretField extends JPanel {
    private final JPasswordField field = Widgets.named(new JPasswordField(16), "Passphrase");

    public SecretField() {
        super(new BorderLayout(UIScale.scale(8), 0));
        char hidden = field.getEchoChar();
        var show = new JCheckBox("Show");
        show.addItemListener(ticked -> {
            field.setEchoChar(show.isSelected() ? 0 : hidden);
            field.requestFocusInWindow();
        });
        add(field);
        add(show, BorderLayout.EAST);
    }

    public void setText(String text) {
        field.setText(text);
    }

    /** Spaces around a passphrase make no difference to it. */
    public String text() {
        return new String(field.getPassword()).strip();
    }

    /** Whatever is typed next replaces what it holds. */
    @Override
    public void requestFocus() {
        field.selectAll();
        field.requestFocusInWindow();
    }
}
