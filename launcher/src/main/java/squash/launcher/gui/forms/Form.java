package squash.launcher.gui.forms;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import squash.launcher.gui.model.Model;

/** Captioned rows, each of which is shown only while it matters. */
public final class Form extends JPanel {
    private final List<Model> models;
    private int rows;

    /** A change of any of these may make a row matter. */
    public Form(Model... models) {
        super(new GridBagLayout());
        this.models = List.of(models);
        ((GridBagLayout) getLayout()).columnWidths = new int[] {UIScale.scale(92), 0};
    }

    /** Runs this now, and after each change of the form's models. */
    public void follow(Runnable refresh) {
        models.forEach(model -> model.follow(refresh));
    }

    /** A row that always matters. */
    public void row(String markedCaption, JComponent field, Component... after) {
        row(() -> true, markedCaption, field, after);
    }

    /** The caption leads to {@code field}. What comes after it follows on the same line. */
    public void row(BooleanSupplier matters, String markedCaption, JComponent field, Component... after) {
        var caption = Widgets.caption(markedCaption, field);
        JComponent line = after.length == 0
                ? field
                : Widgets.row(
                        8, Stream.concat(Stream.of(field), Stream.of(after)).toArray(Component[]::new));
        var cell = new GridBagConstraints();
        cell.gridy = rows++;
        cell.anchor = GridBagConstraints.NORTHWEST;
        cell.insets = new Insets(UIScale.scale(9), 0, 0, UIScale.scale(8));
        add(caption, cell);
        cell.insets = new Insets(UIScale.scale(5), 0, 0, 0);
        cell.fill = GridBagConstraints.HORIZONTAL;
        cell.weightx = 1;
        add(line, cell);
        follow(() -> {
            caption.setVisible(matters.getAsBoolean());
            line.setVisible(matters.getAsBoolean());
        });
    }
}
