package squash.launcher.results;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rows of a results file, as the game or a spreadsheet left them. Adding to it keeps its separator, the order of
 * its columns, and any rows and columns of the user's own.
 */
final class ResultsCsv {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final char separator;
    private final List<List<String>> rows;
    private final int headingRow;

    private ResultsCsv(char separator, List<List<String>> rows, int headingRow) {
        this.separator = separator;
        this.rows = rows;
        this.headingRow = headingRow;
    }

    /** The separator is the one that yields the headings. */
    static ResultsCsv of(byte[] bytes) throws IOException {
        String text = textOf(bytes).replace(BYTE_ORDER_MARK, "");
        if (text.isBlank()) {
            return new ResultsCsv(',', new ArrayList<>(List.of(new ArrayList<>())), 0);
        }
        for (char separator : SEPARATORS) {
            List<List<String>> rows = rowsOf(text, separator);
            for (int row = 0; row < rows.size(); row++) {
                if (isHeading(rows.get(row))) {
                    return new ResultsCsv(separator, rows, row);
                }
            }
        }
        throw new IOException("no row has the headings \"opponent\", \"level\" and \"result\"");
    }

    /** By the number that a spreadsheet gives the row, without those that are empty or repeat the headings. */
    Map<Integer, ResultRow> results() {
        List<String> headings = rows.get(headingRow);
        var results = new LinkedHashMap<Integer, ResultRow>();
        for (int row = headingRow + 1; row < rows.size(); row++) {
            List<String> cells = rows.get(row);
            if (!isHeading(cells) && !cells.stream().allMatch(String::isBlank)) {
                var named = new LinkedHashMap<String, String>();
                for (int column = 0; column < Math.min(cells.size(), headings.size()); column++) {
                    named.putIfAbsent(
                            headings.get(column).strip(), cells.get(column).strip());
                }
                results.put(row + 1, new ResultRow(named));
            }
        }
        return results;
    }

    /** Leaves out those that it has. A new file takes its columns from the first. */
    void addAll(Collection<ResultRow> more) {
        List<String> headings = rows.get(headingRow);
        var known = new HashSet<String>();
        results().values().forEach(result -> known.add(result.cell(ResultRow.MATCH)));
        for (ResultRow result : more) {
            if (headings.isEmpty()) {
                headings.addAll(result.cells().keySet());
            }
            if (result.cell(ResultRow.MATCH).isEmpty() || known.add(result.cell(ResultRow.MATCH))) {
                rows.add(headings.stream()
                        .map(heading -> result.cell(heading.strip()))
                        .toList());
            }
        }
    }

    /** The mark is what makes Excel read UTF-8. */
    byte[] bytes() throws IOException {
        var text = new StringWriter().append(BYTE_ORDER_MARK);
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
            rows.forEach(csv::writeRecord);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static List<List<String>> rowsOf(String text, char separator) throws IOException {
        try (CsvReader<CsvRecord> csv = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .ofCsvRecord(text)) {
            return csv.stream().map(CsvRecord::getFields).collect(Collectors.toCollection(ArrayList::new));
        } catch (CsvParseException notCsv) {
            throw new IOException("it is not CSV", notCsv);
        }
    }

    private static boolean isHeading(List<String> row) {
        return Stream.of(ResultRow.OPPONENT, ResultRow.LEVEL, ResultRow.RESULT)
                .allMatch(heading -> row.stream().anyMatch(cell -> cell.strip().equalsIgnoreCase(heading)));
    }

    /** Excel's three ways to save text: "Unicode Text", "CSV UTF-8", and plain "CSV" in the Windows code page. */
    private static String textOf(byte[] bytes) {
        if (bytes.length > 1 && bytes[0] + bytes[1] == (byte) 0xFF + (byte) 0xFE && bytes[0] < 0 && bytes[1] < 0) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
