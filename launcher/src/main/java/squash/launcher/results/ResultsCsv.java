package squash.launcher.results;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The form in which the game or a spreadsheet left a results file. Rows that are added take the same form.
 *
 * @param columns null while the file is empty
 */
record ResultsCsv(
        char separator, LineDelimiter lineEnd, @Nullable ResultColumns columns) {
    static final ResultsCsv EMPTY = new ResultsCsv(',', LineDelimiter.CRLF, null);

    /** It is what makes Excel read UTF-8. */
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final String NOT_UTF_8 =
            "it is not UTF-8 text. Save it as UTF-8, which a spreadsheet calls \"CSV UTF-8\"";

    /** The headings are looked for in this many characters. */
    private static final int HEAD_CHARS = 1 << 14;

    /** Several times what a spreadsheet's cell holds. */
    private static final int MAX_CELL_CHARS = 1 << 18;

    /** A line that is read after the file. It is a row of its own, unless the file ends inside quotation marks. */
    private static final String END = "\n\0";

    /**
     * Passes on each row as it is read, with the number that a spreadsheet gives it, and closes the stream.
     *
     * @throws IOException with the cause, and the way out
     */
    static ResultsCsv read(InputStream bytes, ObjIntConsumer<ResultRow> rows) throws IOException {
        var ended = new SequenceInputStream(bytes, new ByteArrayInputStream(END.getBytes(StandardCharsets.UTF_8)));
        try (var text = new BufferedReader(new InputStreamReader(ended, StandardCharsets.UTF_8.newDecoder()))) {
            return formOf(head(text)).readRows(text, rows);
        } catch (CharacterCodingException notUtf8) {
            throw new IOException(NOT_UTF_8, notUtf8);
        }
    }

    /** The text that adds these rows, after the headings if the file has none. */
    String linesOf(List<ResultRow> rows) throws IOException {
        ResultColumns order = columns == null ? ResultColumns.of(rows.get(rows.size() - 1)) : columns;
        var text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(lineEnd)
                .build(text)) {
            if (columns == null) {
                csv.writeRecord(order.names());
            }
            rows.forEach(row -> csv.writeRecord(order.cellsOf(row)));
        }
        return text.toString();
    }

    /** Looks ahead, and leaves the reader at the start of the text. */
    private static String head(BufferedReader text) throws IOException {
        text.mark(1);
        if (text.read() != BYTE_ORDER_MARK) {
            text.reset();
        }
        var head = new StringBuilder();
        text.mark(HEAD_CHARS + 1);
        for (int next = text.read(); next >= 0 && head.length() < HEAD_CHARS; next = text.read()) {
            head.append((char) next);
        }
        text.reset();
        return head.toString().replace(END, "");
    }

    /** The separator is the one that yields the headings. */
    private static ResultsCsv formOf(String head) throws IOException {
        if (head.isBlank()) {
            return EMPTY;
        }
        LineDelimiter lineEnd = Stream.of(LineDelimiter.CRLF, LineDelimiter.LF, LineDelimiter.CR)
                .filter(end -> head.contains(end.toString()))
                .findFirst()
                .orElse(EMPTY.lineEnd);
        return SEPARATORS.stream()
                .map(separator -> new ResultsCsv(separator, lineEnd, null))
                .filter(form -> head.lines().map(form::cellsOf).anyMatch(cells -> ResultColumns.ofHeadings(cells)
                        .isPresent()))
                .findFirst()
                .orElseThrow(() -> new IOException(
                        head.contains("\0")
                                ? NOT_UTF_8
                                : "no row has the headings \"opponent\", \"level\" and \"result\""));
    }

    /** Each row of headings counts for the rows below it, and what comes before the first is a title. */
    private ResultsCsv readRows(Reader text, ObjIntConsumer<ResultRow> rows) throws IOException {
        ResultColumns current = null;
        int number = 0;
        long line = 1;
        try {
            for (CsvRecord record : parser().ofCsvRecord(text)) {
                List<String> cells = record.getFields();
                line = lineAfter(record, current);
                number++;
                Optional<ResultColumns> headings = ResultColumns.ofHeadings(cells);
                if (headings.isPresent()) {
                    current = headings.get();
                } else if (current != null
                        && !cells.stream().allMatch(cell -> cell.trim().isEmpty())) {
                    rows.accept(current.rowOf(cells), number);
                }
            }
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        } catch (CsvParseException endless) {
            throw new IOException("line " + line + " does not end. Close any quotation mark that it opens", endless);
        }
        return new ResultsCsv(separator, lineEnd, current);
    }

    /** A note may have several lines. A cell that holds whole rows, or the end of the file, was never closed. */
    private long lineAfter(CsvRecord record, @Nullable ResultColumns current) throws IOException {
        long line = record.getStartingLineNumber();
        for (String cell : record.getFields()) {
            if (cell.contains("\n") || cell.contains("\r")) {
                List<String> later = (cell + " ").lines().skip(1).toList();
                if (cell.endsWith(END) || later.stream().anyMatch(text -> isARow(cellsOf(text), current))) {
                    throw new IOException("line " + line
                            + " leaves a quotation mark open, which hides the rows after it. Close it or delete it");
                }
                line += later.size();
            }
        }
        return line + 1;
    }

    private static boolean isARow(List<String> cells, @Nullable ResultColumns current) {
        return current == null
                ? ResultColumns.ofHeadings(cells).isPresent()
                : cells.size() > 2 && current.rowOf(cells).isDecided();
    }

    private List<String> cellsOf(String line) {
        return parser().ofCsvRecord(line).stream()
                .findFirst()
                .map(CsvRecord::getFields)
                .orElse(List.of());
    }

    private CsvReader.CsvReaderBuilder parser() {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .maxBufferSize(MAX_CELL_CHARS);
    }
}
