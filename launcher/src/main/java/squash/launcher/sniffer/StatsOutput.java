package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import squash.launcher.console.Json;
import squash.launcher.console.Table;
import squash.launcher.console.Terminal;
import squash.net.sniffer.analysis.SenderRow;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.analysis.TableRow;
import squash.net.sniffer.streams.StreamRow;

/** Prints the statistics: tables, redrawn in place on a terminal, or a JSON object for each row. */
record StatsOutput(Terminal terminal, AnsiStyle ansi, boolean json, boolean live) implements SniffView {

    @Override
    public void tick(Supplier<Statistics> current) {
        if (!live) {
            return;
        }
        Statistics statistics = current.get();
        if (json) {
            objects(statistics, false)
                    .forEach(row -> terminal.print(row.with("time", BigDecimal.valueOf(statistics.micros(), 6))));
        } else {
            terminal.printAsIs(ansi.clear() + text(statistics) + System.lineSeparator());
        }
    }

    @Override
    public void end(Statistics summary) {
        if (json) {
            objects(summary, true).forEach(terminal::print);
        } else {
            terminal.print("Summary, with each sender's mean rates:");
            terminal.printAsIs(text(summary));
        }
    }

    private static Stream<Json> objects(Statistics statistics, boolean summary) {
        return Stream.concat(
                statistics.senders().stream().map(row -> StatsJson.of(row, summary)),
                statistics.streams().stream().map(row -> StatsJson.of(row, summary)));
    }

    private String text(Statistics statistics) {
        var text = new StringJoiner(System.lineSeparator()).setEmptyValue("Nobody heard.");
        addTable(
                text,
                SenderRow.HEADINGS,
                statistics.senders().stream().map(TableRow::of).toList());
        if (!statistics.senders().isEmpty() && !statistics.streams().isEmpty()) {
            text.add("");
        }
        addTable(
                text,
                StreamRow.HEADINGS,
                statistics.streams().stream().map(TableRow::of).toList());
        statistics.sentences().forEach(sentence -> text.add(ansi.write(AnsiStyle.YELLOW, sentence)));
        return text.toString();
    }

    private void addTable(StringJoiner text, List<String> headings, List<TableRow> rows) {
        if (rows.isEmpty()) {
            return;
        }
        List<String> lines = Table.lines(
                Stream.concat(Stream.of(headings), rows.stream().map(TableRow::cells))
                        .toList(),
                Statistics.isNumber(headings));
        text.add(ansi.write(AnsiStyle.BOLD, lines.get(0)));
        for (int index = 0; index < rows.size(); index++) {
            TableRow row = rows.get(index);
            String name = row.cells().get(0);
            text.add(ansi.write(AnsiStyle.styleOf(row.sender()), name)
                    + ansi.write(
                            row.isLossy() ? AnsiStyle.RED : AnsiStyle.PLAIN,
                            lines.get(index + 1).substring(name.length())));
        }
    }
}
