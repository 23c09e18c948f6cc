package squash.launcher.sniffer.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.table.AbstractTableModel;
import squash.net.sniffer.analysis.Dissection;

/** The packet table's rows: those of the backlog that hold every word of the filter. */
final class PacketRows extends AbstractTableModel {
    /** {@code sample} is about as wide as the column should be. */
    record Column(String heading, String sample, boolean isNumber, Function<Dissection, String> cell) {}

    static final List<Column> COLUMNS = List.of(
            new Column("Time", "00:00:00.000", false, Dissection::clock),
            new Column("Source", "192.168.1.100:50000", false, Dissection::source),
            new Column("Destination", "239.255.255.250:1900", false, Dissection::destination),
            new Column("Court", "Centre Court", false, Dissection::courtLabel),
            new Column("Sender", "somebody (magenta) --", false, Dissection::senderLabel),
            new Column("Type", "malformed", false, Dissection::type),
            new Column("Seq", "000000", true, Dissection::sequence),
            new Column(
                    "Bytes",
                    "00000",
                    true,
                    packet -> String.valueOf(packet.captured().length())),
            new Column("Details", "", false, Dissection::gist));

    private final Backlog kept = new Backlog();
    private final List<Dissection> shown = new ArrayList<>();
    private List<String> words = List.of();
    private int staleRows;

    void append(List<Dissection> packets) {
        int before = shown.size();
        for (Dissection packet : packets) {
            if (passes(packet)) {
                shown.add(packet);
            }
            kept.add(packet, oldest -> staleRows += passes(oldest) ? 1 : 0);
        }
        if (shown.size() > before) {
            fireTableRowsInserted(before, shown.size() - 1);
        }
        if (staleRows > 0) {
            shown.subList(0, staleRows).clear();
            fireTableRowsDeleted(0, staleRows - 1);
            staleRows = 0;
        }
    }

    /** A word that starts with a minus hides the rows that hold it. */
    void filter(String typed) {
        words = Stream.of(typed.toLowerCase(Locale.ROOT).split("\\s+"))
                .filter(word -> !word.isEmpty() && !word.equals("-"))
                .toList();
        shown.clear();
        kept.all().stream().filter(this::passes).forEach(shown::add);
        fireTableDataChanged();
    }

    private boolean passes(Dissection packet) {
        if (words.isEmpty()) {
            return true;
        }
        String text = String.join(
                        " ",
                        packet.source(),
                        packet.destination(),
                        packet.courtLabel(),
                        packet.senderLabel(),
                        packet.type(),
                        packet.gist())
                .toLowerCase(Locale.ROOT);
        return words.stream()
                .allMatch(word ->
                        word.startsWith("-") ? !holds(packet, text, word.substring(1)) : holds(packet, text, word));
    }

    /** The name of a type means that type alone, though "ball" is in many other rows too. */
    private static boolean holds(Dissection packet, String text, String word) {
        return Dissection.KINDS.contains(word) ? packet.isA(word) : text.contains(word);
    }

    Dissection at(int row) {
        return shown.get(row);
    }

    Backlog kept() {
        return kept;
    }

    @Override
    public int getRowCount() {
        return shown.size();
    }

    @Override
    public int getColumnCount() {
        return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
        return COLUMNS.get(column).heading();
    }

    @Override
    public Object getValueAt(int row, int column) {
        return COLUMNS.get(column).cell().apply(shown.get(row));
    }
}
