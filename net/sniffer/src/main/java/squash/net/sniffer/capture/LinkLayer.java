package squash.net.sniffer.capture;

import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What comes before the IP header, with the numbers that capture files give it. */
enum LinkLayer {
    LOOPBACK,
    ETHERNET,
    RAW,
    COOKED_V1,
    COOKED_V2;

    static final int RAW_TYPE = 101;

    private static final int IPV4 = 0x0800;
    private static final int IPV6 = 0x86DD;

    /** The BSDs agree on the number of IPv4's family, and each has its own for IPv6. */
    private static final Set<Integer> IP_FAMILIES = Set.of(2, 24, 28, 30);

    static @Nullable LinkLayer of(int type) {
        return switch (type) {
            case 0, 108 -> LOOPBACK;
            case 1 -> ETHERNET;
            case RAW_TYPE, 12, 14, 228, 229 -> RAW;
            case 113 -> COOKED_V1;
            case 276 -> COOKED_V2;
            default -> null;
        };
    }

    /** Null if the frame holds something else than IP. */
    @Nullable
    IpPacket open(ByteBuffer frame) {
        int start =
                switch (this) {
                    case RAW -> 0;
                    case LOOPBACK -> frame.limit() >= 4 && isIp(frame.getInt(0)) ? 4 : -1;
                    case ETHERNET -> afterTags(frame, 12, 14);
                    case COOKED_V1 -> afterTags(frame, 14, 16);
                    case COOKED_V2 -> afterTags(frame, 0, 20);
                };
        return start < 0 ? null : IpPacket.read(frame.slice(start, frame.limit() - start));
    }

    /** The family is in the byte order of the machine that captured. */
    private static boolean isIp(int family) {
        return IP_FAMILIES.contains(family) || IP_FAMILIES.contains(Integer.reverseBytes(family));
    }

    private static int afterTags(ByteBuffer frame, int firstTypeAt, int headerBytes) {
        int typeAt = firstTypeAt;
        for (int end = headerBytes; end <= frame.limit(); end += 4) {
            int type = frame.getChar(typeAt);
            if (!isVlanTag(type)) {
                return type == IPV4 || type == IPV6 ? end : -1;
            }
            typeAt = end + 2;
        }
        return -1;
    }

    private static boolean isVlanTag(int type) {
        return type == 0x8100 || type == 0x88A8 || type == 0x9100;
    }
}
