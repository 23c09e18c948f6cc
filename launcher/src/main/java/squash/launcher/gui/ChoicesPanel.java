package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Courts;
import squash.launcher.gui.model.LauncherContext;
import squash.launcher.gui.widgets.Sign;
import squash.launcher.gui.widgets.Tile;
import squash.launcher.gui.widgets.Widgets;
import squash.launcher.play.Practice;

/** The few large choices of the first screen, and below them the way to everything else. */
final class ChoicesPanel extends JPanel {
    private final Supplier<Choices> saved;
    private final Tile play;
    private final Tile practise;

    ChoicesPanel(LauncherContext surroundings, Starter starter, Runnable showRoles) {
        super(new BorderLayout(0, UIScale.scale(10)));
        Courts courts = surroundings.courts();
        saved = surroundings.saved();
        practise = new Tile(Sign.TARGET, "P&ractise", false, () -> starter.practise(this::suggestTheLesson));
        suggestTheLesson();
        play = new Tile(Sign.PLAY, "&Play", true, starter::play);
        courts.follow(() -> play.hinting(courts.destination().words()));
        var tiles = Widgets.clear(new GridLayout(0, 1, 0, UIScale.scale(6)));
        tiles.add(play);
        tiles.add(new Tile(Sign.COURT, "&Host a game", false, starter::host).hinting("Singles, doubles or everyone"));
        tiles.add(practise);
        tiles.add(new Tile(Sign.CUP, "&Tournament", false, starter::organise).hinting("Organise one, for 3 to 16"));
        var more = Widgets.column(
                4,
                evenly(
                        Widgets.button("&Open a recording", () -> starter.openRecording(null)),
                        Widgets.button("&Your results", starter::results)),
                Widgets.across(
                        4,
                        null,
                        Widgets.button("Choose a ro&le", showRoles),
                        evenly(
                                Widgets.button("Sni&ffer", starter::sniffer),
                                Widgets.button("&Doctor", starter::doctor))));
        add(tiles);
        add(more, BorderLayout.SOUTH);
        setPreferredSize(UIScale.scale(new Dimension(320, 340)));
    }

    void focusOnPlay() {
        play.requestFocusInWindow();
    }

    /** Until it has been opened once. */
    private void suggestTheLesson() {
        boolean taken = saved.get().get(Practice.LESSON_TAKEN);
        practise.hinting(taken ? "A bot of any level, or a drill" : "New here? Take the lesson")
                .callOut(!taken);
    }

    private static JPanel evenly(JButton... buttons) {
        var row = Widgets.clear(new GridLayout(1, 0, UIScale.scale(4), 0));
        Stream.of(buttons).forEach(row::add);
        return row;
    }
}
