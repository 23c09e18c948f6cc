package squash.net.sniffer.doctor;

import java.util.List;

/** An operating system, and how things are put right on it. */
public enum Platform {
    LINUX,
    MACOS,
    WINDOWS;

    /** The access belongs to the app that started the process. What Apple's own Terminal starts needs none. */
    static final String ALLOW_THE_LAN = "In System Settings, under Privacy & Security > Local Network, turn on LAN"
            + " Squash, or the terminal or editor that started it. Then start it again.";

    static final Platform HERE = of(System.getProperty("os.name"));

    private static Platform of(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    /** The game's port, the terrains' and the doctors'. The programs matter on Windows. */
    String openPorts(int port, List<String> programs) {
        return openPorts(port, Math.min(port + 2, 0xFFFF), programs);
    }

    /**
     * IGMP goes with them: a switch stops a group whose members do not answer its queries. Only Linux's would drop
     * those.
     */
    String openPorts(int first, int last, List<String> programs) {
        String range = first == last ? String.valueOf(first) : first + "-" + last;
        return "let UDP " + (first == last ? "port " : "ports ") + range.replace("-", " to ")
                + (this == LINUX ? " and IGMP" : "") + " in: "
                + switch (this) {
                    case LINUX ->
                        "`sudo ufw allow " + range.replace('-', ':')
                                + "/udp` and `sudo ufw allow proto igmp to 224.0.0.0/4`, or `sudo firewall-cmd"
                                + " --add-port="
                                + range + "/udp` and `sudo firewall-cmd --add-protocol=igmp`.";
                    case MACOS ->
                        "in System Settings, allow java or LAN Squash under Network > Firewall > Options, and the app"
                                + " or your terminal under Privacy & Security > Local Network.";
                    case WINDOWS -> WindowsFirewall.advice(range, programs);
                };
    }

    /** A command that shows who holds a port. */
    String findHolder(int port) {
        return switch (this) {
            case LINUX -> "sudo ss -ulpn sport = :" + port;
            case MACOS -> "sudo lsof -nP -iUDP:" + port;
            case WINDOWS -> "netstat -abno -p UDP";
        };
    }
}
