package squash.launcher.gui.forms;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;
import squash.launcher.gui.model.Recordings;
import squash.launcher.results.TournamentFiles;

/** Lists the files of a kind that the game keeps, and asks how to open one of them or any other such file. */
public final class FilesDialog extends ModalDialog {
    private final DefaultListModel<Path> files = new DefaultListModel<>();
    private final JList<Path> list = new JList<>(files);
    private final JLabel advice = Widgets.line("quiet");
    private final FileNameExtensionFilter filter;

    private FilesDialog(
            Window owner,
            String title,
            List<Path> kept,
            Function<Path, String> titles,
            String whereabouts,
            FileNameExtensionFilter filter) {
        super(owner, title);
        advice.setText(whereabouts);
        this.filter = filter;

        Widgets.named(list, filter.getDescription());
        kept.forEach(files::addElement);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setVisibleRowCount(6);
        list.setCellRenderer((all, file, index, selected, focused) -> {
            var when = Widgets.label(
                    String.format(Locale.ROOT, "%tF %<tR", file.toFile().lastModified()), "quiet");
            var row = Widgets.across(12, null, Widgets.label(titles.apply(file)), when);
            row.setOpaque(true);
            row.setBackground(selected ? all.getSelectionBackground() : all.getBackground());
            return Widgets.named(Widgets.padded(row, 5, 10), titles.apply(file));
        });
        list.setFixedCellHeight(UIScale.scale(30));
        list.setFixedCellWidth(1);
    }

    public static FilesDialog of(Window owner, Recordings recordings) {
        List<Path> kept = recordings.all();
        return new FilesDialog(
                owner,
                "Open a recording",
                kept,
                Recordings::titleOf,
                kept.isEmpty()
                        ? "None yet. Press \"Record this court\" on a court in the list."
                        : "In " + recordings.folder(),
                new FileNameExtensionFilter("Recordings and captures", "pcap", "pcapng"));
    }

    public static FilesDialog of(Window owner, TournamentFiles tournaments) {
        List<Path> kept = tournaments.all();
        return new FilesDialog(
                owner,
                "Earlier tournaments",
                kept,
                TournamentFiles::titleOf,
                kept.isEmpty()
                        ? "None yet. Each one that you organise or enter is kept."
                        : "In " + tournaments.folder(),
                new FileNameExtensionFilter("Tournaments", "csv"));
    }

    /** Adds a way of opening the chosen file. The first is the usual one. */
    public FilesDialog opening(String marked, Consumer<Path> open) {
        JButton way = offer(marked, () -> {
            accept();
            open.accept(list.getSelectedValue());
        });
        way.setEnabled(false);
        list.addListSelectionListener(change -> way.setEnabled(list.getSelectedValue() != null));
        return this;
    }

    /** It starts at this file, or at the newest. */
    public void askAt(@Nullable Path first) {
        list.setSelectedIndex(Math.max(0, files.indexOf(first)));
        var other = Widgets.button("&Another file...", this::browse);
        fill(Widgets.down(8, null, new JScrollPane(list), Widgets.across(12, null, advice, other)), 560, "Cancel");
        ask();
    }

    private void browse() {
        var chooser = new JFileChooser();
        chooser.setFileFilter(filter);
        if (chooser.showOpenDialog(this) == JFileChooser.APPROVE_OPTION) {
            files.add(0, chooser.getSelectedFile().toPath());
            list.setSelectedIndex(0);
        }
    }
}
