package squash.launcher.gui;

import java.awt.BorderLayout;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import squash.launcher.gui.forms.TileIcon;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.EntryList;
import squash.net.protocol.TournamentListing;

/** One tournament in the list: how far it has come, who has entered, and the ways into it. */
final class TournamentCard extends JPanel {
    private final JLabel name = Widgets.label("", "heading");
    private final JLabel locked = Widgets.label("private", "trouble");
    private final JLabel state = Widgets.line("quiet");
    private final JLabel entrants = Widgets.line("");
    private final JButton enter;
    private final JButton board;
    private final JButton several;
    private TournamentListing listing;

    TournamentCard(TournamentListing first, LauncherActions actions) {
        super(new BorderLayout());
        listing = first;
        enter = Widgets.styled(Widgets.button("Enter", () -> actions.enter(listing)), "accent");
        several = Widgets.button("Several", () -> actions.enterSeveral(listing));
        several.setToolTipText("Enter several people, who take turns at this screen");
        board = Widgets.button("Board", () -> actions.board(listing));
        var about = Widgets.column(1, Widgets.across(8, name, locked, null), state, entrants);
        var cup = Widgets.styled(new JLabel(TileIcon.CUP), "accented");
        add(Widgets.padded(
                Widgets.across(12, cup, about, Widgets.column(4, Widgets.evenly(4, enter, board), several)), 7, 12));
        Widgets.styled(this, "card");
    }

    void show(TournamentListing latest, String playerName) {
        listing = latest;
        var entries = new EntryList(listing.cover(), listing.tournament());
        Widgets.abridged(name, listing.name());
        locked.setVisible(listing.locked());
        state.setText(entries.state());
        entrants.setText(entries.names());
        enter.setText(entries.admit(playerName) ? "Enter" : "Watch");
        Widgets.named(enter, "Enter " + listing.name());
        Widgets.named(several, "Several for " + listing.name());
        Widgets.named(board, "Board of " + listing.name());
    }
}
