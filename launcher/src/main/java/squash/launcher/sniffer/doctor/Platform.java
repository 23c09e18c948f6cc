package squash.launcher.sniffer.doctor;

/** An operating system, and how things are put right on it. */
public enum Platform {
    LINUX,
    MACOS,
    WINDOWS;

    static final Platform HERE = of(System.getProperty("os.name"));

    private static Platform of(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    /** The game's port, the terrains' and the doctors'. */
    String openPorts(int port) {
        int last = Math.min(port + 2, 0xFFFF);
        return "let UDP ports " + port + " to " + last + " in: "
                + switch (this) {
                    case LINUX ->
                        "`sudo ufw allow " + port + ":" + last + "/udp`, or `sudo firewall-cmd --add-port=" + port + "-"
                                + last + "/udp`.";
                    case MACOS ->
                        "in System Settings, allow java under Network > Firewall > Options, and your terminal"
                                + " under Privacy & Security > Local Network.";
                    case WINDOWS ->
                        "mark the network as Private, or as administrator run `netsh advfirewall firewall add"
                                + " rule name=Squash dir=in action=allow protocol=UDP localport=" + port + "-" + last
                                + "`.";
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
