package squash.launcher.system;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Properties;

/** The console of Windows, which reads bytes by its code page, and may show a colour code as text. */
public final class MsWindowsConsole {
    private MsWindowsConsole() {}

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

    static boolean isWindows(Properties system) {
        return system.getProperty("os.name", "").startsWith("Windows");
    }
}
