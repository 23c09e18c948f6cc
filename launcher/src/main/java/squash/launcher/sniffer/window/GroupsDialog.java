package squash.launcher.sniffer.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Window;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.SwingTheme;
import squash.launcher.gui.forms.Widgets;
import squash.net.lan.LanFailure;
import squash.net.sniffer.live.GroupName;
import squash.net.sniffer.live.JoinedGroups;
import squash.sim.game.Words;

/** Adds and drops the groups of a live window. */
final class GroupsDialog extends JDialog {
    private final JoinedGroups groups;
    private final Consumer<String> remarks;
    private final JList<GroupName> list = new JList<>();
    private final JTextField typed = new JTextField(34);
    private final JTextArea trouble = Widgets.prose("", 3, 0);

    GroupsDialog(@Nullable Window owner, JoinedGroups groups, Consumer<String> remarks) {
        super(owner, "Groups");
        this.groups = groups;
        this.remarks = remarks;
        list.setListData(groups.groups().toArray(GroupName[]::new));
        typed.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT, "239.1.2.3:5000, [ff15::1]:5000, mdns, ssdp, sap or game");
        Widgets.named(typed, "Group to add");
        trouble.setFocusable(false);
        var add = new JButton("Add");
        add.addActionListener(press -> change(() -> {
            groups.add(typed.getText());
            typed.setText("");
        }));
        var drop = new JButton("Drop");
        drop.setMnemonic('D');
        drop.setEnabled(false);
        drop.addActionListener(press -> change(() -> groups.drop(list.getSelectedValuesList())));
        list.addListSelectionListener(selection -> drop.setEnabled(!list.isSelectionEmpty()));
        JPanel members = Widgets.across(8, null, new JScrollPane(list), Widgets.down(0, drop, new JPanel(), null));
        add(Widgets.padded(Widgets.down(8, Widgets.across(8, null, typed, add), members, trouble), 10, 10));
        getRootPane().setDefaultButton(add);
        SwingTheme.onKey(this, "ESCAPE", this::dispose);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        pack();
        setLocationRelativeTo(owner);
    }

    private void change(Runnable change) {
        try {
            change.run();
            trouble.setText("");
            remarks.accept(String.join(" ", groups.remarks()));
        } catch (LanFailure failure) {
            trouble.setText(Words.capital(String.valueOf(failure.getMessage()).replace("--group", "this")));
        }
        list.setListData(groups.groups().toArray(GroupName[]::new));
    }
}
