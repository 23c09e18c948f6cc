package squash.launcher.system;

import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Asks for a passphrase, and does not show what is typed. */
public final class PassphrasePrompt {
    private static final String PROMPT = "Passphrase: ";
    private static final int MAX_BYTES = 4096;

    private PassphrasePrompt() {}

    /** Empty if the input ends first. The environment variable is what to use where it cannot ask. */
    @SuppressWarnings("SystemConsoleNull") // The console of a later Java hides the typing too.
    public static String ask(String variable) {
        Console console = System.console();
        if (console != null) {
            char[] typed = console.readPassword(PROMPT);
            return typed == null ? "" : new String(typed);
        }
        // Java has no console once the output is piped, though the keyboard may still be there.
        try {
            return setEcho("-echo") ? fromTheKeyboard() : line();
        } catch (IOException failure) {
            throw Failure.ofUsage("cannot ask for the passphrase here without showing it. Put it in " + variable + ".");
        }
    }

    private static String fromTheKeyboard() throws IOException {
        var onCtrlC = new Thread(PassphrasePrompt::restoreTheEcho);
        Runtime.getRuntime().addShutdownHook(onCtrlC);
        System.err.print(PROMPT);
        try {
            return line();
        } finally {
            System.err.println();
            restoreTheEcho();
            Runtime.getRuntime().removeShutdownHook(onCtrlC);
        }
    }

    private static String line() throws IOException {
        var line = new ByteArrayOutputStream();
        for (int next = System.in.read();
                next >= 0 && next != '\n' && line.size() < MAX_BYTES;
                next = System.in.read()) {
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8);
    }

    private static void restoreTheEcho() {
        try {
            setEcho("echo");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Says whether standard input is a terminal. */
    private static boolean setEcho(String setting) throws IOException {
        return new ProcessBuilder("stty", setting)
                        .redirectInput(ProcessBuilder.Redirect.INHERIT)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                == 0;
    }
}
