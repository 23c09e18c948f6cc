package squash.launcher.gui.forms;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Window;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import squash.launcher.gui.model.Choices;
import squash.sim.court.LookTrait;
import squash.sim.game.Words;
import squash.view.hud.draw.Portrait;
import squash.view.settings.OwnLook;

/** Lets the user choose their athlete's look and hand. Each change is saved at once. */
public final class LookDialog {
    private static final int PORTRAIT_POINTS = 200;

    private LookDialog() {}

    public static void show(Window owner, Choices choices) {
        var dialog = new ModalDialog(owner, "Your athlete");
        var form = new Form(choices);
        for (LookTrait trait : LookTrait.values()) {
            form.row(Words.capital(trait.label()), picker(trait, choices));
        }
        var portrait = Widgets.named(new JLabel(new PortraitIcon(choices)), "Portrait");
        choices.follow(portrait::repaint);
        JButton done = dialog.fill(Widgets.across(18, portrait, form, null), 500, "Done");
        dialog.offer("Go by my &name", choices::forgetLook);
        dialog.ask(done);
    }

    private static JComboBox<String> picker(LookTrait trait, Choices choices) {
        var box = new JComboBox<>(trait.words().stream().map(OwnLook::title).toArray(String[]::new));
        choices.follow(() -> box.setSelectedIndex(trait.of(choices.look())));
        box.addActionListener(picked -> {
            if (box.getSelectedIndex() != trait.of(choices.look())) {
                choices.setLook(trait.set(choices.look(), box.getSelectedIndex()));
            }
        });
        return box;
    }

    private static final class PortraitIcon extends FlatAbstractIcon {
        private final Choices choices;

        PortraitIcon(Choices choices) {
            super(PORTRAIT_POINTS, PORTRAIT_POINTS, null);
            this.choices = choices;
        }

        @Override
        protected void paintIcon(Component owner, Graphics2D g) {
            new Portrait(choices.look(), choices.get(Choices.COLOUR)).paint(g, PORTRAIT_POINTS);
        }
    }
}
