package squash.launcher.sniffer.window;

import java.awt.FlowLayout;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.ChildCommand;
import squash.launcher.gui.model.ChildProcess;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Failure;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Identity;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.live.JoinedGroups;
import squash.sim.court.Text;
import squash.sim.game.Words;

/** The buttons that act on what a window holds, with their keys. */
final class ActionBar extends JPanel {
    private final WindowControls controls;
    private final PacketTable packets;
    private final CaptureSpool spool;
    private final Consumer<String> remarks;
    private File folder = new File("").getAbsoluteFile();
    private @Nullable JDialog groupsDialog;

    ActionBar(WindowControls controls, PacketTable packets, WindowInbox inbox) {
        super(new FlowLayout(FlowLayout.RIGHT, 4, 0));
        this.controls = controls;
        this.packets = packets;
        spool = inbox.spool();
        remarks = inbox::remark;
        JButton copy = button(
                "Copy", KeyEvent.VK_C, "Copies the selected packet, with its fields and bytes.", this::copySelected);
        copy.setEnabled(false);
        packets.onSelect(() -> copy.setEnabled(packets.selected() != null));
        packets.onCopy(this::copySelected);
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

    private void copySelected() {
        Dissection selected = packets.selected();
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
        var chooser = new JFileChooser(folder);
        if (chooser.showOpenDialog(this) == JFileChooser.APPROVE_OPTION) {
            Path file = chosen(chooser);
            inTheBackground(() -> controls.opener().accept(file));
        }
    }

    private void save() {

        var chooser = new JFileChooser(folder);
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

    private Path chosen(JFileChooser chooser) {
        folder = chooser.getCurrentDirectory();
        return chooser.getSelectedFile().toPath().toAbsolutePath();
    }

    private void replay() {
        if (packets.rows.kept().all().stream().allMatch(packet -> packet.court() == null)) {
            complain("this window holds no packet of a game, so there is nothing to replay.");
            return;
        }

        Dissection selected = packets.selected();
        Identity court = selected == null ? null : selected.court();
        remarks.accept("Replaying in another window.");
        withACopy(packet -> true, capture -> replay(capture, court));
    }

    /** In a process of its own, since the game's window and Swing do not share one well. Returns at its end. */
    private void replay(Path capture, @Nullable Identity court) {
        var args = new ArrayList<>(List.of("replay", capture.toString()));
        if (court != null) {
            args.add("--court=" + court.id());
        }
        var command = new ChildCommand(
                "Replay", ChildCommand.Kind.REPLAY, args, controls.passphrase().orElse(""));
        var child = new ChildProcess(command, () -> {});
        child.start(command.process());
        if (child.awaitEnd() == ChildProcess.State.FAILED) {
            throw Failure.of(
                    "the replay failed. " + Words.capital(child.news().replace(capture.toString(), "this window")));
        }
    }

    /** Shows in another window some packets that are on disk, and no longer in the table. */
    void openEarlier(Predicate<CapturedPacket> wanted) {
        withACopy(wanted, controls.opener());
    }

    /** Hands a capture of these packets to slow work. The file goes when that is done, or the window is closed. */
    private void withACopy(Predicate<CapturedPacket> wanted, Consumer<Path> work) {
        inTheBackground(() -> {
            try {
                Path copy = Files.createTempFile("squash-part-", ".pcap");
                controls.lifetime().whenOver(copy.toFile()::delete);
                try {
                    if (spool.writeTo(copy, wanted) == 0) {
                        throw Failure.of("those packets are no longer kept.");
                    }
                    work.accept(copy);
                } finally {
                    Files.deleteIfExists(copy);
                }
            } catch (IOException | UncheckedIOException failure) {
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
        JTextArea text = Widgets.prose(Words.capital(sentence), 3, 48);
        JOptionPane.showMessageDialog(this, text, "LAN Squash", JOptionPane.WARNING_MESSAGE);
    }
}
