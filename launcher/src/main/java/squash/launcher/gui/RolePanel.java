package squash.launcher.gui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JSlider;
import javax.swing.JTextField;
import squash.launcher.console.Range;
import squash.launcher.gui.forms.ColourPicker;
import squash.launcher.gui.forms.Fields;
import squash.launcher.gui.forms.Form;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.ChildCommands;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Courts;
import squash.launcher.gui.model.StartRole;
import squash.net.protocol.CourtListing;
import squash.sim.court.Names;
import squash.sim.court.Size;
import squash.sim.game.RuleSets;
import squash.sim.player.Racket;
import squash.sim.rules.Setup;
import squash.sim.rules.Setup.RuleSet;
import squash.view.settings.Setting;

/** The role, and whatever there is to choose for it. */
final class RolePanel extends JPanel {
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private final Choices choices;
    private final Fields fields;
    private final ColourPicker colours;
    private final JPasswordField passphrase = new JPasswordField(14);
    private String offered = "";

    /** {@code start} is given the passphrase, which is for a court to host or one at an address, and is never saved. */
    RolePanel(ChildCommands commands, Courts courts, Consumer<String> start, Runnable back) {
        super(new BorderLayout());
        choices = commands.choices();
        fields = new Fields(choices);
        colours = new ColourPicker(choices);
        var form = new Form(choices, courts);
        addJoinerRows(form);
        addTerrainRows(form);
        courts.follow(() -> offer(courts.passphrase()));
        passphrase.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Only for a private court");
        passphrase.putClientProperty(FlatClientProperties.STYLE, "showRevealButton: true");
        form.row(() -> asksForAPassphrase(courts), "Passphrase", passphrase);
        form.follow(() -> colours.markTaken(courts.takenFor(role())));
        var explanation = Widgets.label("", "quiet");
        var button =
                Widgets.styled(Widgets.button("", () -> start.accept(new String(passphrase.getPassword()))), "accent");
        choices.follow(() -> {
            explanation.setText(role().explanation);
            Widgets.retitle(
                    button,
                    role() == StartRole.TERRAIN
                            ? "&Start the court"
                            : "&Start as " + role().label.toLowerCase(Locale.ROOT));
        });
        var roles = fields.oneOf(Choices.ROLE, role -> role.markedLabel);
        var top = Widgets.clear(new BorderLayout());
        top.add(Widgets.column(4, roles, explanation, form), BorderLayout.NORTH);
        var foot = Widgets.column(
                6, commandLine(commands, courts, form), Widgets.across(8, Widgets.button("Back", back), button, null));
        add(Widgets.down(6, null, Widgets.scrolling(top), foot));
        setPreferredSize(UIScale.scale(new Dimension(530, 400)));
    }

    /** The field takes each passphrase that comes into use, so only someone who empties it gets an open court. */
    private void offer(String inUse) {
        if (!inUse.equals(offered)) {
            offered = inUse;
            passphrase.setText(inUse);
        }
    }

    private boolean asksForAPassphrase(Courts courts) {
        return role() == StartRole.TERRAIN
                || (courts.address().isPresent() && courts.chosen().isEmpty());
    }

    private boolean isPrivate(Courts courts) {
        return asksForAPassphrase(courts)
                ? passphrase.getPassword().length > 0
                : courts.chosen()
                        .map(CourtListing::locked)
                        .orElse(!courts.passphrase().isEmpty());
    }

    private JPanel commandLine(ChildCommands commands, Courts courts, Form form) {
        var line = Widgets.styled(new JTextField(20), "monospaced");
        line.setEditable(false);
        Runnable refresh = () -> {
            // The line shows no secret: the command asks for it.
            String text = commands.role(courts, isPrivate(courts)).commandLine(WINDOWS)
                    + (isPrivate(courts) ? " --passphrase" : "");
            if (!text.equals(line.getText())) {
                line.setText(text);
                line.setCaretPosition(0);
            }
        };
        form.follow(refresh);
        Fields.onEdit(passphrase, refresh);
        var copy = Widgets.button("Copy", () -> Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(new StringSelection(line.getText()), null));
        return Widgets.across(8, Widgets.caption("In a ter&minal", line), line, copy);
    }

    private void addJoinerRows(Form form) {
        form.row(() -> role().hasColour(), "C&olour", colours);
        var racket = new JSlider(Racket.MIN_CM, Racket.MAX_CM, choices.get(Choices.RACKET_CM));
        var cost = Widgets.label("", "quiet");
        racket.addChangeListener(slid -> choices.set(Choices.RACKET_CM, racket.getValue()));
        choices.follow(() -> cost.setText(costOf(choices.get(Choices.RACKET_CM))));
        form.row(() -> role().hasRacket(), "Rac&ket", racket);
        form.row(() -> role().hasRacket(), "", cost);
        form.row(
                () -> role() == StartRole.BOT,
                "Skill",
                fields.number(Choices.SKILL, Range.SKILL),
                Widgets.label("1 is a beginner, 5 a professional", "quiet"));
    }

    private void addTerrainRows(Form form) {
        BooleanSupplier hosting = () -> role() == StartRole.TERRAIN;
        BooleanSupplier match = hosts(RuleSet.MATCH, RuleSet.DOUBLES);
        BooleanSupplier arcade = hosts(RuleSet.ARCADE);
        BooleanSupplier arcadeOrCave = hosts(RuleSet.ARCADE, RuleSet.CAVE);
        form.row(
                hosting,
                "Court name",
                fields.name(
                        Choices.COURT_NAME,
                        Names.MAX_TITLE_BYTES,
                        () -> choices.courtName(passphrase.getPassword().length > 0)));
        form.row(hosting, "Rules", fields.oneOf(Choices.RULES, Setting::words));
        form.row(
                arcade,
                "Walls",
                fields.number(Choices.WALLS, Range.WALLS),
                Widgets.label("2 is floor and front, 6 a closed box", "quiet"));
        form.row(
                arcade,
                "Size in m",
                fields.metres(Choices.WIDTH, "Width"),
                Widgets.label("wide"),
                fields.metres(Choices.LENGTH, "Length"),
                Widgets.label("long"),
                fields.metres(Choices.HEIGHT, "Height"),
                Widgets.label("high"));
        form.row(match, "To win", fields.toWin(Choices.POINTS, Choices.GAMES));
        form.row(match, "Kind of ball", fields.bounce(Choices.BOUNCE));
        form.row(
                arcadeOrCave,
                "To win",
                fields.tick(Choices.ROUNDS, "Play in rounds of"),
                fields.roundSeconds(),
                Widgets.label("seconds"));
        form.row(
                match,
                "Referee",
                fields.tick(Choices.INTERFERENCE, "Lets and strokes"),
                fields.tick(Choices.HANDICAP, "Handicap for the weaker side"));
        form.row(
                hosting,
                "Comes with",
                fields.number(Choices.BALLS, Range.BALLS),
                Widgets.label("balls,"),
                Widgets.named(fields.number(Choices.BOTS, Range.BOTS), "Bots"),
                Widgets.label("bots of skill"),
                Widgets.named(fields.number(Choices.SKILL, Range.SKILL), "Skill"));
        var collide = fields.tick(Choices.COLLIDE, "Balls collide");
        choices.follow(() -> collide.setVisible(arcadeOrCave.getAsBoolean()));
        form.row(
                hosting,
                "Extras",
                fields.tick(Choices.SHARE_BOTS, "Players' machines share the bots"),
                Widgets.row(0, collide));
    }

    private BooleanSupplier hosts(RuleSet... rules) {
        return () -> role() == StartRole.TERRAIN && List.of(rules).contains(choices.get(Choices.RULES));
    }

    private StartRole role() {
        return choices.get(Choices.ROLE);
    }

    /** The arcade rules themselves say how fast a racket of this size runs. */
    private static String costOf(int racketCm) {
        double speed = RuleSets.of(Setup.arcade(Setup.MAX_WALLS, Size.REGULATION))
                .racket(racketCm)
                .legs()
                .topSpeed();
        return String.format(
                Locale.ROOT, "%d cm wide, runs at %.1f m/s. Bigger is slower. Arcade only.", racketCm, speed);
    }
}
