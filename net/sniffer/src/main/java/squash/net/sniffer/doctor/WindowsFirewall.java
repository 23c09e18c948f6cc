package squash.net.sniffer.doctor;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to let the game in on Windows. A question that is cancelled, or never put to a user who is no administrator,
 * leaves rules that block the program, and those beat any rule that allows a port.
 */
final class WindowsFirewall {
    private static final String NETSH = "`netsh advfirewall firewall ";

    private WindowsFirewall() {}

    /** With no programs, it is for another machine, whose paths are not known. */
    static String advice(String ports, List<String> programs) {
        String allow = NETSH + "add rule name=Squash dir=in action=allow protocol=UDP localport=" + ports + "`.";
        String why = "a rule that blocks Java or LAN Squash beats one that allows a port, so ";
        if (programs.isEmpty()) {
            return why + "delete any under Inbound Rules in `wf.msc`. Then in an administrator's Command Prompt run "
                    + allow;
        }
        return programs.stream()
                .map(program -> NETSH + "delete rule name=all dir=in program=\"" + program + "\"`")
                .collect(Collectors.joining(
                        ", ", why + "in an administrator's Command Prompt run ", ", and then " + allow));
    }

    static List<String> programsHere() {
        return programs(
                System.getProperty("java.home"),
                ProcessHandle.current().info().command().orElse(null),
                System.getProperty("jpackage.app-path"));
    }

    /** Each has rules of its own: this process, the Java that the launcher starts, and the app's window. */
    static List<String> programs(String javaHome, @Nullable String running, @Nullable String app) {
        String window = app == null ? null : app.substring(0, app.lastIndexOf('\\') + 1) + "lan-squash.exe";
        return Stream.of(running, javaHome + "\\bin\\java.exe", window)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
