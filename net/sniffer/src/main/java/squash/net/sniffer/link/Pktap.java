package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import squash.sim.court.Names;

/** The header that macOS puts before each frame when it captures on several interfaces. It is little-endian. */
final class Pktap {
    private static final int LINK_TYPE = 258;

    /** A number for private use, which Apple's own tcpdump writes. */
    private static final int APPLES_LINK_TYPE = 149;

    private static final int MIN_BYTES = 108;
    private static final int HOLDS_A_PACKET = 1;
    private static final int NAME_AT = 12;
    private static final int NAME_BYTES = 24;

    private Pktap() {}

    /** The frame inside, with its own link type and its interface's name; or this one, if it has no such header. */
    static Frame unwrap(Frame frame) {
        if (frame.linkType() != LINK_TYPE && frame.linkType() != APPLES_LINK_TYPE) {
            return frame;
        }
        ByteBuffer header = frame.bytes().duplicate().order(ByteOrder.LITTLE_ENDIAN);
        int length = header.limit() < MIN_BYTES ? 0 : header.getInt(0);
        if (length < MIN_BYTES || length > header.limit() || header.getInt(4) != HOLDS_A_PACKET) {
            return frame;
        }
        String name =
                StandardCharsets.UTF_8.decode(header.slice(NAME_AT, NAME_BYTES)).toString();
        return new Frame(
                frame.micros(),
                Names.tidy(name.substring(0, (name + '\0').indexOf('\0'))),
                header.getInt(8),
                frame.bytes().slice(length, header.limit() - length),
                frame.isCut());
    }
}
