package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import java.util.List;

/** The bytes of a frame from some header on, and what that header is. */
record Layer(Kind kind, ByteBuffer bytes) {
    enum Kind {
        IP,
        ETHERNET,
        /** IEEE 802.2, which comes after a length in Ethernet, and after Wi-Fi's header. */
        LLC,
        MPLS,
        PPP,
        PPPOE,
        WIFI
    }

    /** One that starts so far into these bytes. Past their end, it throws an {@link IndexOutOfBoundsException}. */
    static List<Layer> at(Kind kind, ByteBuffer bytes, int start) {
        return List.of(new Layer(kind, from(bytes, start)));
    }

    static ByteBuffer from(ByteBuffer bytes, int start) {
        return bytes.slice(start, bytes.limit() - start);
    }
}
