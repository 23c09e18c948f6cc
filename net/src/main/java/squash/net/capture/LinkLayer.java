package squash.net.capture;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What comes before the IP header, with the numbers that capture files give it. */
enum LinkLayer {
    LOOPBACK(0, 108),
    ETHERNET(1),
    RAW(LinkLayer.RAW_TYPE, 12, 14, 228),
    COOKED_V1(113),
    COOKED_V2(276);

    static final int RAW_TYPE = 101;

    private static final int INET_FAMILY = 2;
    private static final int IPV4 = 0x0800;
    private static final Set<Integer> VLAN_TAGS = Set.of(0x8100, 0x88A8, 0x9100);
    private static final List<LinkLayer> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<Integer> types;

    LinkLayer(Integer... types) {
        this.types = Set.of(types);
    }

    static @Nullable LinkLayer of(int type) {
        for (LinkLayer layer : ALL) {
            if (layer.types.contains(type)) {
                return layer;
            }
        }
        return null;
    }

    /** Where the frame's IPv4 packet starts, or -1 if it holds something else. */
    int ipOffset(ByteBuffer frame) {
        return switch (this) {
            case RAW -> 0;
            case LOOPBACK -> frame.limit() >= 4 && isInet(frame.getInt(0)) ? 4 : -1;
            case ETHERNET -> afterTags(frame, 12, 14);
            case COOKED_V1 -> afterTags(frame, 14, 16);
            case COOKED_V2 -> afterTags(frame, 0, 20);
        };
    }

    /** The family is in the byte order of the machine that captured. */
    private static boolean isInet(int family) {
        return family == INET_FAMILY || Integer.reverseBytes(family) == INET_FAMILY;
    }

    private static int afterTags(ByteBuffer frame, int firstTypeAt, int headerBytes) {
        int typeAt = firstTypeAt;
        for (int end = headerBytes; end <= frame.limit(); end += 4) {
            int type = frame.getChar(typeAt);
            if (!VLAN_TAGS.contains(type)) {
                return type == IPV4 ? end : -1;
            }
            typeAt = end + 2;
        }
        return -1;
    }
}
