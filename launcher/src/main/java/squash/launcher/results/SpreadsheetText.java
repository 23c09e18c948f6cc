package squash.launcher.results;

import java.util.regex.Pattern;

/** Names that stay text in a spreadsheet, which runs a formula even from between quotes. An apostrophe guards them. */
public final class SpreadsheetText {
    /** What a spreadsheet would take for a formula, a number, a date or a truth value. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?is)[^\\p{L}].*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*[\\d ,./-]*\\d");

    /** One that expects another separator starts a new cell inside the name. */
    private static final Pattern INNER_FORMULA = Pattern.compile("([;,][ \"]*)(?=[-=+@'])");

    private static final Pattern GUARD = Pattern.compile("(^|[;,][ \"]*)'");

    private SpreadsheetText() {}

    public static String guarded(String name) {
        return (NOT_TEXT.matcher(name).matches() ? "'" : "")
                + INNER_FORMULA.matcher(name).replaceAll("$1'");
    }

    public static String unguarded(String cell) {
        return GUARD.matcher(cell).replaceAll("$1");
    }
}
