package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.SwingConstants;
import squash.launcher.gui.forms.ColourDot;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.Courts;
import squash.launcher.gui.model.Lineup;
import squash.launcher.gui.model.LobbySearch;
import squash.net.protocol.CourtListing;
import squash.net.wire.message.Announce;
import squash.sim.game.Words;

/** One court in the list: its name and rules, who plays with what score, who waits, and the ways onto it. */
final class CourtCard extends JPanel {
    private final JLabel name = Widgets.label("", "heading");
    private final JLabel locked = Widgets.label("private", "trouble");
    private final JLabel distance = Widgets.line("quiet");
    private final JLabel rules = Widgets.line("quiet");
    private final JPanel players = Widgets.clear(new BorderLayout());
    private final JLabel offCourt = Widgets.line("quiet");
    private final JRadioButton choice = new JRadioButton();
    private final JButton join;
    private final JButton watch;
    private final JButton record;
    private final JPanel buttons;
    private final LobbySearch search;
    private CourtListing court;
    private String host;

    CourtCard(CourtListing first, LobbySearch search, LauncherActions actions) {
        super(new BorderLayout());
        this.search = search;
        Courts courts = search.courts;
        court = first;
        host = search.hostOf(first);
        join = Widgets.styled(Widgets.button("Join", () -> actions.join(court)), "accent");
        watch = Widgets.button("Watch", () -> actions.watch(court));
        record = Widgets.styled(Widgets.button("Record this court", () -> actions.record(court)), "link");
        buttons = Widgets.column(2, Widgets.across(4, null, join, watch), record);
        choice.setOpaque(false);
        choice.addActionListener(ticked -> courts.choose(court.court()));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent press) {
                courts.choose(court.court());
            }

            @Override
            public void mouseClicked(MouseEvent click) {
                if (click.getClickCount() == 2 && buttons.isVisible() && join.isEnabled()) {
                    actions.join(court);
                }
            }
        });
        distance.setHorizontalAlignment(SwingConstants.RIGHT);
        players.setLayout(new BoxLayout(players, BoxLayout.X_AXIS));
        players.setPreferredSize(new Dimension(0, UIScale.scale(20)));
        players.setMinimumSize(players.getPreferredSize());
        var title = Widgets.across(8, Widgets.row(8, name, locked), distance, null);
        var about = Widgets.column(1, title, rules, players, offCourt);
        add(Widgets.padded(Widgets.across(12, choice, about, buttons), 7, 12));
        describe();
    }

    /** While a role is being chosen, a card has no buttons of its own. */
    void show(CourtListing latest, boolean selected, boolean choosing, boolean canBeRecorded) {
        if (!latest.equals(court)) {
            host = latest.address().equals(court.address()) ? host : search.hostOf(latest);
            court = latest;
            describe();
        }
        Widgets.styled(this, selected ? "card selected" : "card");
        choice.setSelected(selected);
        choice.setVisible(choosing);
        buttons.setVisible(!choosing);
        join.setEnabled(Courts.takesGuests(court));
        record.setEnabled(canBeRecorded);
    }

    private void describe() {
        Announce.Cover announce = court.cover();
        Optional<Lineup> lineup = court.announce().map(Lineup::new);
        List<Lineup.Entry> playing = lineup.map(Lineup::playing).orElse(List.of());
        Widgets.abridged(name, announce.name());
        locked.setVisible(court.locked());
        double millis = court.roundTripMs();
        distance.setText(host + (millis > 0 ? " · " + (millis < 1 ? "<1" : Math.round(millis)) + " ms" : ""));
        rules.setText(Words.capital(Words.of(announce.setup())) + (announce.balls() == 0 ? " · no ball yet" : ""));
        players.removeAll();
        for (Lineup.Entry entry : playing) {
            entry.colours()
                    .forEach(colour -> players.add(Widgets.padded(new JLabel(new ColourDot(colour, 11, false)), 0, 1)));
            var words = Widgets.padded(Widgets.label(entry.names()), 0, 3);
            // Where the card is narrow, each name gives a little, and no score does.
            words.setMinimumSize(new Dimension());
            players.add(words);
            players.add(Widgets.label(" " + entry.score() + "   ", "strong"));
        }
        if (playing.isEmpty()) {
            boolean areHidden = lineup.isEmpty() && announce.players() > 0;
            players.add(Widgets.label(
                    areHidden ? Words.count(announce.players(), "player") : "Nobody is playing yet", "quiet"));
        }
        players.revalidate();
        players.repaint();
        offCourt.setText(lineup.map(Lineup::offCourt).orElse(""));
        offCourt.setVisible(!offCourt.getText().isEmpty());
        Widgets.named(
                this,
                announce.name() + (court.locked() ? ", private, " : ", ") + Words.count(announce.players(), "player"));
        Widgets.named(choice, "Choose " + announce.name());
        Widgets.named(join, "Join " + announce.name());
        Widgets.named(watch, "Watch " + announce.name());
        Widgets.named(record, "Record " + announce.name());
    }
}
