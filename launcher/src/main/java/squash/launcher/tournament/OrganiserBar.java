package squash.launcher.tournament;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Names;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Order;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * The organiser's hand on the board: a button to start or pause, and a menu of orders for each name that is clicked.
 * None of its texts begins with a name, where Swing would look for HTML. */
final class OrganiserBar extends JPanel {
    private static final String HINT = "Click a name or a match for what you can do with it";

    private final transient Organiser organiser;
    private final JButton button = new JButton("Start now");
    private final JLabel remark = new JLabel(HINT);
    private transient @Nullable Draw draw;

    OrganiserBar(Organiser organiser) {
        super(new BorderLayout(18, 0));
        setBorder(BorderFactory.createEmptyBorder(10, 24, 10, 24));
        this.organiser = organiser;
        setBackground(BoardPen.BACKGROUND);
        button.setEnabled(false);
        button.putClientProperty("FlatLaf.styleClass", "prominent");
        button.addActionListener(pressed -> startOrPause());
        remark.setForeground(BoardPen.MUTED);
        add(button, BorderLayout.WEST);
        add(remark);
    }

    void follow(Draw latest) {
        draw = latest;
        Tournament tournament = latest.tournament();
        button.setText(
                !tournament.started() ? "Start now" : tournament.proceedings().paused() ? "Resume" : "Pause");
        button.setToolTipText(
                tournament.started()
                        ? "During a pause no new match begins, and those that are on go on"
                        : "With those who have entered, who must be at least " + TournamentSetup.MIN_PLAYERS);
        button.setEnabled(tournament.stillIn().size() >= TournamentSetup.MIN_PLAYERS || tournament.started());
        button.setVisible(!tournament.isOver());
        getRootPane().setDefaultButton(tournament.started() ? null : button);
    }

    /** It has the orders that can be given at present. */
    JPopupMenu menuFor(BoardPen.Spot spot) {
        var menu = new JPopupMenu();
        String name = spot.name();
        Fixture match = spot.match();
        int number = match == null ? Order.IMPLIED : match.number();
        for (String winner : match == null ? List.of(name) : List.of(name, match.opponentOf(name))) {
            offer(menu::add, "Award the match to " + winner, new Order.Award(winner, number));
        }
        offer(
                menu::add,
                match == null ? "Undo the last result of " + name : "Undo this result",
                new Order.Undo(name, number));
        menu.add(item("Rename " + name + "…", () -> rename(name)));
        var seeds = new JMenu("Seed");
        IntStream.rangeClosed(
                        1, Objects.requireNonNull(draw).tournament().entrants().size())
                .forEach(place ->
                        offer(seeds::add, "Seed " + name + " as number " + place, new Order.Seed(name, place)));
        if (seeds.getItemCount() > 0) {
            menu.add(seeds);
        }
        offer(menu::add, "Let " + name + " move to another machine", new Order.Relocate(name));
        if (isPossible(new Order.Withdraw(name))) {
            menu.add(item("Withdraw " + name + "…", () -> withdraw(name)));
        }
        return menu;
    }

    private void offer(Consumer<JMenuItem> menu, String words, Order order) {
        if (isPossible(order)) {
            menu.accept(item(words, () -> give(order, words)));
        }
    }

    /** Only the tournament's own process knows which matches have begun, so it may yet refuse. */
    private boolean isPossible(Order order) {
        return new Orders(Objects.requireNonNull(draw), begun -> false)
                .ifPossible(order)
                .isPresent();
    }

    private void startOrPause() {
        Tournament tournament = Objects.requireNonNull(draw).tournament();
        give(
                tournament.started() ? new Order.Pause(!tournament.proceedings().paused()) : new Order.Begin(),
                button.getText());
    }

    private void rename(String name) {
        String typed = (String) JOptionPane.showInputDialog(
                getRootPane(), "New name", "Rename", JOptionPane.PLAIN_MESSAGE, null, null, name);
        try {
            if (typed != null) {
                give(OrderLine.renaming(name, typed), "Rename " + name + " to " + Names.tidy(typed));
            }
        } catch (Orders.Refused refused) {
            tell(Optional.of(refused.reason()), "");
        }
    }

    private void withdraw(String name) {
        JLabel question = new JLabel(
                Objects.requireNonNull(draw).tournament().started()
                        ? "The remaining matches of " + name + " become walkovers. That cannot be undone."
                        : "That frees the place of " + name + ".");
        String[] answers = {"Withdraw", "Cancel"};
        if (JOptionPane.showOptionDialog(
                        getRootPane(),
                        question,
                        "Withdraw an entrant",
                        JOptionPane.DEFAULT_OPTION,
                        JOptionPane.PLAIN_MESSAGE,
                        null,
                        answers,
                        answers[1])
                == 0) {
            give(new Order.Withdraw(name), "Withdraw " + name);
        }
    }

    private void give(Order order, String words) {
        organiser.give(order, refusal -> SwingUtilities.invokeLater(() -> tell(refusal, words)));
    }

    private void tell(Optional<String> refusal, String words) {
        remark.setForeground(refusal.isPresent() ? BoardPen.GOLD : BoardPen.MUTED);
        remark.setText(refusal.map(reason -> "Not done: " + reason).orElse("Done: " + words + ". " + HINT));
    }

    private static JMenuItem item(String words, Runnable action) {
        var item = new JMenuItem(words);
        item.addActionListener(chosen -> action.run());
        return item;
    }
}
