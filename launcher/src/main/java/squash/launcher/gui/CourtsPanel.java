package squash.launcher.gui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import squash.launcher.gui.forms.Fields;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Courts;
import squash.launcher.gui.model.LobbySearch;
import squash.net.protocol.CourtListing;
import squash.net.protocol.TournamentListing;
import squash.sim.court.Id;
import squash.sim.game.Words;

/** The live list of games, or what to try when there are none; and the field for finding a court by its address. */
final class CourtsPanel extends JPanel {
    private static final int OTHER_VERSIONS_SHOWN = 4;

    private final LobbySearch search;
    private final Choices choices;
    private final Courts courts;
    private final LauncherActions actions;
    private final CardList<CourtCard> list = new CardList<>();
    private final CardLayout pages = new CardLayout();
    private final JPanel deck = Widgets.clear(pages);
    private final JTextField address = new JTextField();
    private final JLabel silence = Widgets.line("quiet");
    private final JLabel trouble = Widgets.line("trouble");
    private final JPanel otherVersions = Widgets.clear(new GridLayout(0, 1));
    private final CardList<TournamentCard> tournaments = new CardList<>();
    private boolean choosing;

    CourtsPanel(LobbySearch search, Choices choices, LauncherActions actions) {
        super(new BorderLayout());
        this.search = search;
        this.choices = choices;
        courts = search.courts;
        this.actions = actions;

        var top = Widgets.clear(new BorderLayout());
        top.add(Widgets.column(0, tournaments, list), BorderLayout.NORTH);
        deck.add(Widgets.scrolling(advice()), "empty");
        deck.add(Widgets.scrolling(top), "list");
        address.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "such as 192.168.1.20");
        address.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        address.addActionListener(entered -> search.lookAtTheAddress());
        Fields.onEdit(address, () -> courts.typeAddress(address.getText()));
        var look = Widgets.button("Look", search::lookAtTheAddress);
        var byAddress = Widgets.across(8, Widgets.caption("Host's &address", address), address, look);
        var heading = Widgets.label("Games on this network", "heading");
        add(Widgets.down(6, heading, deck, Widgets.column(4, otherVersions, trouble, silence, byAddress)));
        courts.follow(this::listOtherVersions);
        Stream.of(search, courts, search.tournaments, choices).forEach(model -> model.follow(this::refresh));
    }

    /** Whether a court is being chosen for a role. */
    void setChoosing(boolean forARole) {
        choosing = forARole;
        refresh();
    }

    private JPanel advice() {
        var panel = Widgets.styled(new JPanel(new GridBagLayout()), "card");
        var doctor = Widgets.button("Ask the doctor why", actions::doctor);
        panel.add(Widgets.column(
                4,
                Widgets.label("No courts yet", "heading"),
                Widgets.label("Host a game, and your friends will see it here.", "quiet"),
                Widgets.label("Is a friend hosting? Use the same network,", "quiet"),
                Widgets.label("pause any VPN, or type their address below.", "quiet"),
                Widgets.padded(Widgets.row(0, doctor), 4, 0)));
        return panel;
    }

    private void refresh() {
        List<TournamentListing> cups = search.tournaments.all();
        tournaments.keepOnly(cups.stream().map(TournamentListing::id).toList());
        for (TournamentListing cup : cups) {
            tournaments.cardOf(cup.id(), () -> new TournamentCard(cup, actions)).show(cup, choices.playerName());
        }
        list.keepOnly(courts.all().stream().map(CourtListing::court).toList());
        Optional<Id> selected = (choosing ? courts.chosen() : courts.picked()).map(CourtListing::court);
        for (CourtListing court : courts.all()) {
            list.cardOf(court.court(), () -> new CourtCard(court, search, actions))
                    .show(court, selected.equals(Optional.of(court.court())), choosing, courts.isInTheLobby(court));
        }
        tournaments.setVisible(!choosing);
        pages.show(deck, courts.all().isEmpty() && (choosing || cups.isEmpty()) ? "empty" : "list");
        if (courts.typed().isEmpty() && !address.getText().isBlank()) {
            address.setText("");
        }
        address.putClientProperty(FlatClientProperties.OUTLINE, courts.isAddressWrong() ? "error" : null);
        trouble.setText(search.trouble());
        trouble.setToolTipText(" " + search.trouble());
        trouble.setVisible(!search.trouble().isEmpty());
        silence.setText("No answer from " + courts.typed() + " yet. Still asking. The doctor can say why.");
        silence.setVisible(courts.isUnanswered() && !trouble.isVisible());
    }

    /** A line for each court of another release, below the list. */
    private void listOtherVersions() {
        otherVersions.removeAll();
        courts.otherVersions().stream().limit(OTHER_VERSIONS_SHOWN).forEach(court -> {
            String players = Words.count(court.summary().players(), "player");
            var about = Widgets.label(
                    court.name() + " · " + court.summary().rules() + " · " + players + " · "
                            + court.address().host(),
                    "quiet");
            about.setPreferredSize(new Dimension(0, UIScale.scale(20)));
            otherVersions.add(Widgets.across(8, null, about, Widgets.label(court.advice(), "trouble")));
        });
        otherVersions.setVisible(!courts.otherVersions().isEmpty());
        otherVersions.revalidate();
        otherVersions.repaint();
    }
}
