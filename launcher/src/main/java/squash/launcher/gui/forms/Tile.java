package squash.launcher.gui.forms;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;

/** One of the large choices: a sign, a title, and a line that says what it will do. */
public final class Tile extends JButton {
    private final JLabel hint;

    /** An ampersand marks the letter that, with Alt, presses it. */
    public Tile(Icon sign, String markedTitle, boolean prominent, Runnable action) {
        var title = Widgets.styled(Widgets.caption(markedTitle, this), prominent ? "tile onAccent" : "tile");
        // The button has the shortcut. The label only shows its letter.
        int letter = title.getDisplayedMnemonicIndex();
        setMnemonic(title.getDisplayedMnemonic());
        title.setLabelFor(null);
        title.setDisplayedMnemonic(0);
        title.setDisplayedMnemonicIndex(letter);
        hint = Widgets.line(prominent ? "onAccent" : "quiet");
        var picture = Widgets.styled(new JLabel(sign), prominent ? "onAccent" : "accented");
        setLayout(new BorderLayout(UIScale.scale(14), 0));
        add(picture, BorderLayout.WEST);
        add(Widgets.column(0, title, hint));
        Widgets.acting(
                Widgets.named(Widgets.styled(this, prominent ? "accent tile" : "tile"), title.getText()), action);
    }

    /** Draws the eye to the hint, or stops doing so. */
    public void callOut(boolean wanted) {
        Widgets.styled(hint, wanted ? "accented strong" : "quiet");
    }

    public Tile hinting(String text) {
        hint.setText(text);
        getAccessibleContext().setAccessibleDescription(text);
        return this;
    }
}
