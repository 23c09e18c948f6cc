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
        int last = Math.min(port + 2, 0xFFFF);
        return "let UDP ports " + port + " to " + last + " in: "
                + switch (this) {
                    case LINUX ->
                        "`sudo ufw allow " + port + ":" + last + "/udp`, or `sudo firewall-cmd --add-port=" + port + "-"
                                + last + "/udp`.";
                    case MACOS ->
                        "in System Settings, allow java or LAN Squash under Network > Firewall > Options, and the app"
                                + " or your terminal under Privacy & Security > Local Network.";
                    case WINDOWS -> WindowsFirewall.advice(port + "-" + last, programs);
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
