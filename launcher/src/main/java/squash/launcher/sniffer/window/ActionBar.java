package squash.launcher.sniffer.window;

import java.awt.FlowLayout;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Failure;
import squash.launcher.system.Lifetime;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Identity;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.live.JoinedGroups;
import squash.sim.court.Text;
import squash.sim.game.Words;

/** The buttons that act on what a window holds, with their keys. */
final class ActionBar extends JPanel {
    private final WindowControls controls;
    private final Supplier<List<Dissection>> held;
    private final CaptureSpool spool;
    private final Consumer<String> remarks;
    private final Lifetime lifetime;
    private final JButton copy;
    private @Nullable Dissection selected;
    private @Nullable File folder;
    private @Nullable JDialog groupsDialog;

    ActionBar(WindowControls controls, Supplier<List<Dissection>> held, WindowInbox inbox, Lifetime lifetime) {
        super(new FlowLayout(FlowLayout.RIGHT, 4, 0));
        this.controls = controls;
        this.held = held;
        spool = inbox.spool();
        remarks = inbox::remark;
        this.lifetime = lifetime;
        copy = button(
                "Copy", KeyEvent.VK_C, "Copies the selected packet, with its fields and bytes.", this::copySelected);
        copy.setEnabled(false);
        button("Open...", KeyEvent.VK_O, "Shows a capture in another window.", this::open);
        button("Save...", KeyEvent.VK_S, "Saves every packet that was seen, up to 1 GB, as pcap.", this::save);
        button(
                "Replay",
                KeyEvent.VK_R,
                "Plays the packets that were seen as a game: of the selected packet's court, if any.",
                this::replay);
        JoinedGroups groups = controls.groups();
        if (groups != null) {
            button("Groups...", KeyEvent.VK_G, "Adds and drops groups.", () -> showGroups(groups));
        }
    }

    private JButton button(String label, int key, String tip, Runnable action) {
        var button = new JButton(label);
        button.setMnemonic(key);
        button.setToolTipText(tip);
        button.addActionListener(press -> action.run());
        button.registerKeyboardAction(press -> action.run(), shortcut(key), WHEN_IN_FOCUSED_WINDOW);
        add(button);
        return button;
    }

    /** With Ctrl, or on macOS with Command. */
    static KeyStroke shortcut(int key) {
        return KeyStroke.getKeyStroke(key, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    void select(@Nullable Dissection packet) {
        selected = packet;
        copy.setEnabled(packet != null);
    }

    void copySelected() {
        if (selected != null) {
            try {
                getToolkit()
                        .getSystemClipboard()
                        .setContents(new StringSelection(controls.describer().apply(selected)), null);
                remarks.accept("Copied the packet of " + selected.clock() + ".");
            } catch (IllegalStateException busy) {
                complain("another program is using the clipboard. Try again.");
            }
        }
    }

    private void open() {
        JFileChooser chooser = chooser();
        if (chooser.showOpenDialog(this) == JFileChooser.APPROVE_OPTION) {
            Path file = chosen(chooser);
            inTheBackground(() -> controls.opener().accept(file));
        }
    }

    private void save() {

        JFileChooser chooser = chooser();
        chooser.setSelectedFile(new File("capture.pcap"));
        if (chooser.showSaveDialog(this) != JFileChooser.APPROVE_OPTION) {
            return;
        }
        Path file = chosen(chooser);
        CaptureFile source = controls.source();
        if (source != null && source.isSameAs(new CaptureFile(file.toString()))) {
            complain("saving would destroy " + file
                    + ", of which this window may have only a part. Save to another file.");
        } else if (!Files.exists(file) || mayReplace(file)) {
            inTheBackground(() -> {
                long count = spool.save(file);
                remarks.accept("Saved " + Words.count(count, "packet") + " to " + Text.safe(file.toString()) + ".");
            });
        }
    }

    private boolean mayReplace(Path file) {
        String question = "Replace " + Text.safe(file.toString()) + "?";
        return JOptionPane.showConfirmDialog(this, question, "Save", JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }

    private JFileChooser chooser() {
        return new JFileChooser(folder == null ? new File("").getAbsoluteFile() : folder);
    }

    private Path chosen(JFileChooser chooser) {
        folder = chooser.getCurrentDirectory();
        return chooser.getSelectedFile().toPath().toAbsolutePath();
    }

    private void replay() {
        if (held.get().stream().allMatch(packet -> packet.court() == null)) {
            complain("this window holds no packet of a game, so there is nothing to replay.");
            return;
        }

        Identity court = selected == null ? null : selected.court();
        remarks.accept("Replaying in another window.");
        inTheBackground(
                () -> ReplayProcess.run(spool, court == null ? null : court.id(), controls.passphrase(), lifetime));
    }

    /** Shows in another window some packets that are on disk, and no longer in the table. */
    void openEarlier(Predicate<CapturedPacket> wanted) {
        inTheBackground(() -> {
            try {
                Path part = Files.createTempFile("squash-part-", ".pcap");
                try {
                    if (spool.writeTo(part, wanted) == 0) {
                        throw Failure.of("those packets are no longer kept.");
                    }
                    controls.opener().accept(part);
                } finally {
                    Files.deleteIfExists(part);
                }
            } catch (IOException failure) {
                throw Failure.of("cannot copy those packets (" + failure.getMessage() + ").");
            }
        });
    }

    private void showGroups(JoinedGroups groups) {
        if (groupsDialog == null) {
            groupsDialog = new GroupsDialog(SwingUtilities.getWindowAncestor(this), groups, remarks);
        }
        groupsDialog.setVisible(true);
    }

    private void inTheBackground(Runnable work) {
        BlockingWork.start("sniff", () -> {
            try {
                work.run();
            } catch (Failure failure) {
                SwingUtilities.invokeLater(() -> complain(String.valueOf(failure.getMessage())));
            }
        });
    }

    /** In a text area, which never takes its text for HTML. */
    private void complain(String sentence) {
        var text = new JTextArea(Words.capital(Text.safe(sentence)), 3, 48);
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        JOptionPane.showMessageDialog(this, text, "LAN Squash", JOptionPane.WARNING_MESSAGE);
    }
}
