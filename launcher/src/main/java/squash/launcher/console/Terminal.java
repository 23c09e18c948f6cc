package squash.launcher.console;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** A command's two streams, in UTF-8. Each line is flushed at once, and nothing in it can command a terminal. */
public final class Terminal {
    /** Controls, line breaks, and the marks that reorder text. */
    private static final Pattern OBEYED = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private final PrintStream out;
    private final PrintStream err;
    private final Lifetime lifetime = new Lifetime();

    public Terminal(OutputStream out, OutputStream err) {
        this.out = new PrintStream(out, false, StandardCharsets.UTF_8);
        this.err = new PrintStream(err, false, StandardCharsets.UTF_8);
    }

    /** The text with a question mark for each character that a terminal would obey. */
    public static String safe(String text) {
        // The sniffer asks several times a packet, and nearly always about printable ASCII.
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
                return OBEYED.matcher(text).replaceAll("?");
            }
        }
        return text;
    }

    public Lifetime lifetime() {
        return lifetime;
    }

    /** One line on standard output. */
    public void print(String line) {
        printAsIs(safe(line));
    }

    public void print(Json object) {
        print(object.toString());
    }

    /** Our own text, which may have several lines and colours. When the reader has gone, the command ends. */
    public void printAsIs(String text) {
        out.writeBytes((text + System.lineSeparator()).getBytes(StandardCharsets.UTF_8));
        if (out.checkError()) {
            lifetime.end();
        }
    }

    /** Whether whoever read standard output has gone, as {@code head} does. */
    public boolean isUnread() {
        return out.checkError();
    }

    /** A remark to the user, on standard error. */
    public void note(String line) {
        log("squash: " + line);
    }

    /** One bare line on standard error. */
    public void log(String line) {
        err.print(safe(line) + System.lineSeparator());
        err.flush();
    }
}
