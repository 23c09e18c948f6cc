package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JPanel;
import squash.launcher.console.SwingTheme;
import squash.launcher.gui.forms.Tile;
import squash.launcher.gui.forms.TileIcon;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Courts;
import squash.launcher.play.PracticeSettings;
import squash.launcher.results.OpponentRecord;
import squash.launcher.results.ResultsFile;
import squash.launcher.results.StoredProgress;
import squash.sim.bot.Progress;

/** The few large choices of the first screen, and below them the way to everything else. */
final class HomePanel extends JPanel {
    private final Choices choices;
    private final Tile play;
    private final Tile practise;
    private final Tile ladder;
    private List<OpponentRecord> results = List.of();

    HomePanel(Choices choices, Courts courts, LauncherActions actions, Runnable showRoles) {
        super(new BorderLayout(0, UIScale.scale(10)));

        this.choices = choices;
        practise = new Tile(TileIcon.TARGET, "P&ractise", false, () -> actions.practise(this::suggestTheLesson));
        suggestTheLesson();
        ladder = new Tile(TileIcon.LADDER, "Ladd&er", false, () -> actions.ladder(this::readTheResults));
        choices.follow(this::nameTheNextRival);
        readTheResults();
        play = new Tile(TileIcon.PLAY, "&Play", true, actions::play);
        courts.follow(() -> play.hinting(courts.destination().words()));
        var tiles = Widgets.clear(new GridLayout(0, 1, 0, UIScale.scale(6)));
        tiles.add(play);
        tiles.add(
                new Tile(TileIcon.COURT, "&Host a game", false, actions::host).hinting("Singles, doubles or everyone"));
        tiles.add(practise);
        tiles.add(ladder);
        tiles.add(new Tile(TileIcon.CUP, "&Tournament", false, actions::organise).hinting("Organise one, for 3 to 16"));
        var more = Widgets.column(
                4,
                Widgets.evenly(
                        4,
                        Widgets.button("&Open a recording", () -> actions.openRecording(null)),
                        Widgets.button("&Your results", actions::results)),
                Widgets.across(
                        4,
                        null,
                        Widgets.button("Choose a ro&le", showRoles),
                        Widgets.evenly(
                                4,
                                Widgets.button("Sni&ffer", actions::sniffer),
                                Widgets.button("&Doctor", actions::doctor))));
        add(tiles);
        add(more, BorderLayout.SOUTH);
        setPreferredSize(UIScale.scale(new Dimension(320, 340)));
    }

    void focusOnPlay() {
        play.requestFocusInWindow();
    }

    /** The file may be long, so another thread reads it. The game says what is wrong with it. */
    private void readTheResults() {
        SwingTheme.offThread(() -> StoredProgress.read(ResultsFile.usual(), line -> {}), read -> {
            results = read;
            nameTheNextRival();
        });
    }

    private void nameTheNextRival() {
        Progress progress = StoredProgress.of(choices.playerName(), results);
        ladder.hinting(
                        progress.hasTheTrophy()
                                ? "You hold the trophy"
                                : progress.next().nickname() + ", "
                                        + progress.next().place())
                .callOut(progress.hasTheTrophy());
    }

    /** Until it has been opened once. */
    private void suggestTheLesson() {
        boolean taken = Choices.saved().get(PracticeSettings.LESSON_TAKEN);
        practise.hinting(taken ? "A bot of any level, or a drill" : "New here? Take the lesson")
                .callOut(!taken);
    }
}
