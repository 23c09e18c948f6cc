package squash.launcher.system;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Properties;

/**
 * What Microsoft Windows needs: its console reads bytes by a code page and may show a colour code, and its timer is
 * coarse.
 */
public final class MsWindows {
    private MsWindows() {}

    /**
     * The code page of "stdout" or "stderr" if that is such a console, and otherwise UTF-8. Java names a console's page
     * in lower case, as "cp850" or "ms932". From release 19 it names one for a pipe or a file too, but as "Cp1252".
     */
    public static Charset charsetOf(String stream, Properties system) {
        String page = system.getProperty(stream + ".encoding", system.getProperty("sun." + stream + ".encoding", ""));
        return isWindows(system) && page.matches("(cp|ms)\\d+") && Charset.isSupported(page)
                ? Charset.forName(page)
                : StandardCharsets.UTF_8;
    }

    /**
     * Turns colours off, unless they are asked for. picocli would go by TERM, which Git Bash sets for pipes and files
     * too, and Java cannot ask a console to obey the codes.
     */
    public static void keepPlain(Properties system, Map<String, String> environment) {
        if (isWindows(system) && !environment.containsKey("CLICOLOR_FORCE")) {
            system.putIfAbsent("picocli.ansi", "false");
        }
    }

    /**
     * Windows ends a wait only on a tick of its timer, every 15.6 ms. Play is right with that, but a strike is told
     * that much later. While a thread sleeps for a time that is no multiple of 10 ms, HotSpot asks for a tick of 1 ms.
     */
    public static void requestAFineTimer() {
        if (isWindows(System.getProperties())) {
            BlockingWork.start("fine timer", MsWindows::sleep);
        }
    }

    private static void sleep() {
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean isWindows(Properties system) {
        return system.getProperty("os.name", "").startsWith("Windows");
    }
}
