package squash.launcher.console;

import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.Lifetime;
import squash.launcher.system.LineQueue;
import squash.launcher.system.StandardStream;
import squash.sim.court.CourtTime;
import squash.sim.court.Text;
import squash.sim.game.Words;

/** A command's two streams, in UTF-8. Each line is flushed at once, and nothing in it can command a terminal. */
public final class Terminal {
    /** What each remark to the user begins with. */
    public static final String REMARK = "squash: ";

    private final StandardStream out;
    private final StandardStream err;
    private final Lifetime lifetime = new Lifetime();
    private volatile LineQueue.@Nullable Pair queues;
    private volatile boolean json;
    private volatile boolean forTheLauncher;

    public Terminal(OutputStream out, OutputStream err) {
        this(out, StandardCharsets.UTF_8, err, StandardCharsets.UTF_8);
    }

    /** For a console that does not read UTF-8. */
    public Terminal(OutputStream out, Charset outCharset, OutputStream err, Charset errCharset) {
        this.out = new StandardStream(out, outCharset, lifetime::end);
        this.err = new StandardStream(err, errCharset, () -> {});
    }

    public Lifetime lifetime() {
        return lifetime;
    }

    /** One line on standard output. */
    public void print(String line) {
        printAsIs(Text.safe(line));
    }

    public void print(Json object) {
        print(object.toString());
    }

    /**
     * An event as its row, or else as its line if it has one. The launcher gets both: the row, with the line in
     * its fields "clock" and "text".
     *
     * @param at what the court clock before the line is to say, if it has one
     */
    public void printEvent(boolean asJson, Supplier<Json> row, @Nullable CourtTime at, Supplier<String> line) {
        if (asJson) {
            Json event = row.get();
            print(event, dropped -> new Json()
                    .with("event", "gap")
                    .with("t", event.get("t"))
                    .with("dropped", dropped));
            return;
        }
        String text = Text.safe(line.get());
        if (!text.isEmpty()) {
            String time = at == null ? "" : Words.clock(Math.max(0, (long) at.seconds()));
            String clock = at == null ? "" : " ".repeat(Math.max(0, 5 - time.length())) + time + "  ";
            print(
                    forTheLauncher
                            ? row.get().with("clock", clock).with("text", text).toString()
                            : clock + text);
        }
    }

    /** From now on, what reads standard output is the launcher. */
    public void printForTheLauncher() {
        forTheLauncher = true;
    }

    /** An object, with what stands for it and those after it if they are dropped. */
    public void print(Json object, LongFunction<Json> gap) {
        printAsIs(Text.safe(object.toString()), gap);
    }

    /** Our own text, which may have several lines and colours. When it cannot be written, the command ends. */
    public void printAsIs(String text) {
        printAsIs(text, dropped -> new Json().with("type", "gap").with("dropped", dropped));
    }

    private void printAsIs(String text, LongFunction<Json> gap) {
        var queued = queues;
        if (queued == null) {
            out.println(text);
            return;
        }
        queued.out.add(text, dropped -> {
            if (!out.hasFailed()) {
                note(lossOf(dropped, "output"));
            }
            if (json) {
                out.println(gap.apply(dropped).toString());
            }
        });
    }

    /** Standard output, for a command that prints bytes and no lines. A write waits for the reader. */
    public OutputStream bytes() {
        return out;
    }

    /** Whether standard output takes no more: its reader has gone, as {@code head} does, or its disk is full. */
    public boolean isUnread() {
        return out.hasFailed();
    }

    /** A remark to the user, on standard error. */
    public void note(String line) {
        log(REMARK + line);
    }

    /** One bare line on standard error. */
    public void log(String line) {
        var queued = queues;
        if (queued == null) {
            err.println(Text.safe(line));
        } else {
            queued.err.add(Text.safe(line), dropped -> err.println(REMARK + lossOf(dropped, "error")));
        }
    }

    /** From now until {@link #finish}, no line waits for its reader. */
    public void queueFor(Subcommand command) {
        json = command.json();
        queues = new LineQueue.Pair(out, err, System::nanoTime);
    }

    /** Writes what is queued, and returns false, having said why, if standard output could not be written. */
    public boolean finish() {
        var queued = queues;
        long lost = queued == null ? 0 : queued.out.close(lifetime::isOver);
        if (lost > 0) {
            note(lossOf(lost, "output"));
        }
        Optional<String> fault = out.fault();
        fault.ifPresent(why -> note("cannot write standard output (" + why + "), so it is incomplete."));
        if (queued != null) {
            queued.err.close(lifetime::isOver);
            queues = null;
        }
        return fault.isEmpty();
    }

    /** Whether a write is waiting for its reader. */
    public boolean isWriting() {
        return out.isWriting() || err.isWriting();
    }

    private static String lossOf(long lines, String stream) {
        return "dropped " + Words.count(lines, "line") + " of standard " + stream + ", which was not read in time.";
    }
}
