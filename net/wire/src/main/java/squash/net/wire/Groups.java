package squash.net.wire;

/** The multicast groups, as IPv4 addresses. */
public final class Groups {
    /** 239.255.77.1, where courts are announced and asked for. */
    public static final int LOBBY = 0xEFFF4D01;

    /** The game's UDP port, unless the user chooses another. */
    public static final int DEFAULT_PORT = 9000;

    /** How many groups the courts are spread over. */
    public static final int COURTS = 16;

    private static final int FIRST_COURT = 0xEFFF4D10;

    private Groups() {}

    /** One of the 16 from 239.255.77.16. */
    public static int court(int index) {
        return FIRST_COURT + index;
    }
}
