package squash.net.wire;

/** Where a datagram's fixed fields are, in every version. The codec and the Wireshark dissector go by these. */
public final class HeaderLayout {
    /** F5, and "SQ". */
    public static final int MAGIC = 0xF55351;

    public static final int MAGIC_BYTES = 3;
    public static final int VERSION_AT = 3;
    public static final int TYPE_AT = 4;
    public static final int FLAGS_AT = 5;
    public static final int COURT_AT = 6;
    public static final int SENDER_AT = 10;
    public static final int SEQUENCE_AT = 14;
    public static final int TIME_AT = 18;
    public static final int SEAL_BYTES = 12;

    public static final int SEALED = 1;
    public static final int WANTS_COPIES = 2;
    /** Above the two flags. Release 1.0.0 writes zeros there and ignores them, so they count from version 1. */
    public static final int SPEAKS_SHIFT = 2;

    private HeaderLayout() {}
}
