package squash.net.wire.message;

/** An IPv4 address and a UDP port, as a plain value. */
public record Address(int ip, int port) {
    public static final int LOOPBACK_IP = 0x7F000001;

    public boolean isLoopback() {
        return ip >>> 24 == 127;
    }

    /** In dotted form. */
    public String host() {
        return (ip >>> 24) + "." + (ip >> 16 & 0xFF) + "." + (ip >> 8 & 0xFF) + "." + (ip & 0xFF);
    }

    @Override
    public String toString() {
        return host() + ":" + port;
    }
}
