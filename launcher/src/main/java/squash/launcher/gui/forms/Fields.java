package squash.launcher.gui.forms;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.ItemEvent;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SpinnerNumberModel;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultFormatter;
import squash.launcher.console.Range;
import squash.launcher.gui.model.Choices;
import squash.launcher.play.PracticeSettings;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.Names;
import squash.sim.court.Size;
import squash.sim.game.Words;
import squash.sim.rules.Setup;
import squash.view.settings.Setting;

/** Controls that each show one of the choices, and change it. */
public record Fields(Choices choices) {

    /** While it is empty, it shows the name that would be used. It says so when a name has more than so many bytes. */
    public JTextField name(Setting<String> setting, int maxBytes, Supplier<String> usual) {
        var field = new JTextField(choices.get(setting), 14);
        // Another field may show the same choice. The one in sight changes it, and a hidden one follows it.
        onEdit(field, () -> {
            if (field.isShowing()) {
                choices.set(setting, field.getText());
            }
        });
        var cut = Widgets.padded(Widgets.label("cut short", "trouble"), 0, 6);
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, Widgets.row(0, cut));
        choices.follow(() -> {
            if (!field.isShowing() && !field.getText().equals(choices.get(setting))) {
                field.setText(choices.get(setting));
            }
            field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, usual.get());
            cut.setVisible(Names.isCut(choices.get(setting), maxBytes));
            cut.setToolTipText("Others see \"" + Names.tidy(choices.get(setting), maxBytes) + '"');
        });
        return field;
    }

    /** A quiet line that says something of the choices. */
    JLabel words(Supplier<String> text) {
        var line = Widgets.line("quiet");
        choices.follow(() -> line.setText(text.get()));
        return line;
    }

    /** The 16 colours, as a list that drops down. */
    public JComboBox<Colour> colour(Setting<Colour> setting) {
        return dropDown(setting, (cell, colour) -> {
            cell.setText(ColourPicker.spoken(colour));
            cell.setIcon(new ColourDot(colour, 14, false));
        });
    }

    private <E extends Enum<E>> JComboBox<E> dropDown(Setting<E> setting, BiConsumer<JLabel, E> dress) {
        Class<E> type = setting.fallback().getDeclaringClass();
        var box = new JComboBox<>(type.getEnumConstants());
        var plain = box.getRenderer();
        box.setRenderer((list, option, index, selected, focused) -> {
            var cell = (JLabel) plain.getListCellRendererComponent(list, option, index, selected, focused);
            dress.accept(cell, option);
            return cell;
        });
        box.setMaximumRowCount(box.getItemCount());
        choices.follow(() -> box.setSelectedItem(choices.get(setting)));
        box.addItemListener(change -> {
            if (change.getStateChange() == ItemEvent.SELECTED) {
                choices.set(setting, type.cast(change.getItem()));
            }
        });
        return box;
    }

    public JSpinner number(Setting<Integer> setting, Range range) {
        return spinner(
                setting, Integer.class, new SpinnerNumberModel(range.least(), range.least(), range.most(), 1), 2);
    }

    public JSpinner metres(Setting<Double> setting, String name) {
        var model = new SpinnerNumberModel(Size.MIN_METRES, Size.MIN_METRES, Size.MAX_METRES, 0.5);
        return Widgets.named(spinner(setting, Double.class, model, 3), name);
    }

    public JCheckBox tick(Setting<Boolean> setting, String markedLabel) {
        var box = new JCheckBox("", choices.get(setting));
        Widgets.retitle(box, markedLabel);
        box.addItemListener(change -> choices.set(setting, box.isSelected()));
        choices.follow(() -> box.setSelected(choices.get(setting)));
        return box;
    }

    /** A row of buttons, of which one is down. The arrow keys move along it. */
    public <E extends Enum<E>> JPanel oneOf(Setting<E> setting, Function<E, String> markedLabel) {
        return oneOf(setting, List.of(setting.fallback().getDeclaringClass().getEnumConstants()), markedLabel);
    }

    public JPanel bounce(Setting<Setup.Bounce> setting) {
        return oneOf(setting, bounce -> bounce == Setup.Bounce.PRO ? "Pro: low bounce" : "Lively: easier");
    }

    /** The bots' level, with a word for each. */
    public JPanel level(Setting<Integer> setting) {
        List<Integer> levels = IntStream.rangeClosed(Range.SKILL.least(), Range.SKILL.most())
                .boxed()
                .toList();
        var words = words(() -> Words.capital(PracticeSettings.LEVELS.get(levels.indexOf(choices.get(setting)))));
        return Widgets.across(12, oneOf(setting, levels, String::valueOf), words, null);
    }

    /** The bots' style, as a list that drops down, with a few words for each. */
    public JComboBox<BotStyle> style(Setting<BotStyle> setting) {
        return dropDown(
                setting,
                (cell, style) -> cell.setText(Words.capital(style.label()) + ": "
                        + style.summary().substring(0, 1).toLowerCase(Locale.ROOT)
                        + style.summary().substring(1)));
    }

    public JCheckBox handicap(Setting<Boolean> setting) {
        return tick(setting, "Hand&icap: the weaker side starts the next game some points up");
    }

    public JSpinner roundSeconds() {
        var spinner = number(Choices.PARTY_SECONDS, Range.ROUND);
        ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField().setColumns(4);
        return Widgets.named(spinner, "Seconds");
    }

    /** The length of a match. */
    public JPanel toWin(Setting<Integer> points, Setting<Integer> games) {
        return Widgets.row(
                8,
                Widgets.named(number(points, Range.POINTS), "Points"),
                Widgets.label("points a game,"),
                Widgets.named(number(games, Range.GAMES), "Games"),
                Widgets.label("games a match"));
    }

    public <T> JPanel oneOf(Setting<T> setting, List<T> options, Function<T, String> markedLabel) {
        var row = Widgets.evenly(4);
        var group = new ButtonGroup();
        for (T option : options) {
            var button = toggle(group, () -> setting, option);
            Widgets.retitle(button, markedLabel.apply(option));
            row.add(button);
        }
        return row;
    }

    /** The button of a group that is down while the setting has this option. */
    <T> JToggleButton toggle(ButtonGroup group, Supplier<Setting<T>> setting, T option) {
        var button = new JToggleButton();
        group.add(button);
        choices.follow(() -> group.setSelected(button.getModel(), option.equals(choices.get(setting.get()))));
        button.addItemListener(change -> {
            if (button.isSelected()) {
                choices.set(setting.get(), option);
            }
        });
        return button;
    }

    public static void onEdit(JTextField field, Runnable action) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent edit) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent edit) {
                insertUpdate(edit);
            }

            @Override
            public void changedUpdate(DocumentEvent edit) {}
        });
    }

    /** What is typed counts at once, so that a shortcut pressed straight afterwards sees it. */
    private <T> JSpinner spinner(Setting<T> setting, Class<T> type, SpinnerNumberModel model, int columns) {
        var spinner = new JSpinner(model);
        var field = ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
        field.setColumns(columns);
        ((DefaultFormatter) field.getFormatter()).setCommitsOnValidEdit(true);
        choices.follow(() -> spinner.setValue(choices.get(setting)));
        spinner.addChangeListener(change -> choices.set(setting, type.cast(spinner.getValue())));
        return spinner;
    }
}
