package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Entries;
import squash.launcher.gui.widgets.Sign;
import squash.launcher.gui.widgets.Widgets;
import squash.net.protocol.discovery.TournamentListing;
import squash.sim.court.Id;

/** A card for each tournament that is not over, above the courts. */
final class TournamentsPanel extends JPanel {
    private final Choices choices;
    private final Starter starter;
    private final Map<Id, Card> cards = new HashMap<>();

    TournamentsPanel(Choices choices, Starter starter) {
        super(new GridLayout(0, 1));
        this.choices = choices;
        this.starter = starter;
        choices.follow(() -> cards.values().forEach(Card::describe));
    }

    boolean isEmpty() {
        return cards.isEmpty();
    }

    void list(List<TournamentListing> heard) {
        Set<Id> ids = heard.stream().map(TournamentListing::id).collect(Collectors.toSet());
        for (Id gone : cards.keySet().stream().filter(id -> !ids.contains(id)).toList()) {
            remove(cards.remove(gone));
        }
        for (TournamentListing listing : heard) {
            Card card = cards.computeIfAbsent(listing.id(), id -> (Card) add(new Card(listing)));
            card.listing = listing;
            card.describe();
        }
        revalidate();
        repaint();
    }

    private final class Card extends JPanel {
        private final JLabel name = Widgets.label("", "heading");
        private final JLabel locked = Widgets.label("private", "trouble");
        private final JLabel state = Widgets.line("quiet");
        private final JLabel entrants = Widgets.line("");
        private final JButton enter;
        private final JButton board;
        private TournamentListing listing;

        Card(TournamentListing first) {
            super(new BorderLayout());
            listing = first;
            enter = Widgets.styled(Widgets.button("Enter", this::enter), "accent");
            board = Widgets.button("Board", this::showTheBoard);
            var about = Widgets.column(1, Widgets.across(8, name, locked, null), state, entrants);
            var face = Widgets.across(
                    12, Widgets.styled(new JLabel(Sign.CUP), "accented"), about, Widgets.row(4, enter, board));
            var card = Widgets.styled(new JPanel(new BorderLayout()), "card");
            card.add(Widgets.padded(face, 7, 12));
            add(card);
            setBorder(BorderFactory.createEmptyBorder(0, 0, UIScale.scale(6), 0));
        }

        private void enter() {
            starter.enter(listing);
        }

        private void showTheBoard() {
            starter.board(listing);
        }

        private void describe() {
            var entries = new Entries(listing.tournament());
            name.setText(listing.name());
            locked.setVisible(listing.locked());
            state.setText(entries.state());
            entrants.setText(entries.names());
            enter.setEnabled(entries.admit(choices.playerName()));
            Widgets.named(enter, "Enter " + listing.name());
            Widgets.named(board, "Board of " + listing.name());
        }
    }
}
