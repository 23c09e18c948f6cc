package squash.launcher.sniffer.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import squash.net.lan.LanFailure;
import squash.net.sniffer.live.GroupName;
import squash.net.sniffer.live.JoinedGroups;
import squash.sim.text.Words;

/** Adds and drops the groups of a live window. */
final class GroupsDialog extends JDialog {
    private final JoinedGroups groups;
    private final Consumer<String> remarks;
    private final JList<GroupName> list = new JList<>();
    private final JTextField typed = new JTextField(34);
    private final JTextArea trouble = new JTextArea(3, 0);

    GroupsDialog(@Nullable Window owner, JoinedGroups groups, Consumer<String> remarks) {
        super(owner, "Groups");
        this.groups = groups;
        this.remarks = remarks;
        list.setListData(groups.groups().toArray(GroupName[]::new));
        typed.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT, "239.1.2.3:5000, [ff15::1]:5000, mdns, ssdp or game");
        typed.getAccessibleContext().setAccessibleName("Group to add");
        trouble.setEditable(false);
        trouble.setFocusable(false);
        trouble.setLineWrap(true);
        trouble.setWrapStyleWord(true);
        var add = new JButton("Add");
        add.addActionListener(press -> addTyped());
        var drop = new JButton("Drop");
        drop.setMnemonic('D');
        drop.setEnabled(false);
        drop.addActionListener(press -> change(() -> groups.drop(list.getSelectedValuesList())));
        list.addListSelectionListener(selection -> drop.setEnabled(!list.isSelectionEmpty()));
        var content = new JPanel(new BorderLayout(8, 8));
        content.setBorder(BorderFactory.createEmptyBorder(10, 10, 10, 10));
        content.add(beside(typed, add), BorderLayout.NORTH);
        content.add(beside(new JScrollPane(list), drop));
        content.add(trouble, BorderLayout.SOUTH);
        setContentPane(content);
        getRootPane().setDefaultButton(add);
        getRootPane()
                .registerKeyboardAction(
                        key -> dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        pack();
        setLocationRelativeTo(owner);
    }

    private static JComponent beside(JComponent wide, JButton button) {
        var top = new JPanel(new BorderLayout());
        top.add(button, BorderLayout.NORTH);
        var both = new JPanel(new BorderLayout(8, 0));
        both.add(wide);
        both.add(top, BorderLayout.EAST);
        return both;
    }

    private void addTyped() {
        change(() -> {
            groups.add(typed.getText());
            typed.setText("");
        });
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
