package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import squash.net.sniffer.link.Layer.Kind;

/** IEEE 802.11, as a card in monitor mode gives it. */
final class Wifi {
    private static final int DATA = 2;
    private static final int HAS_QOS = 0x80;
    private static final int HAS_NO_BODY = 0x40;
    private static final int FOUR_ADDRESSES = 0x03;
    private static final int PROTECTED = 0x40;
    private static final int HAS_HT_CONTROL = 0x80;
    private static final int AGGREGATED = 0x80;
    private static final int CIPHER_HEADER_BYTES = 8;
    private static final int SUBFRAME_HEADER_BYTES = 14;
    private static final int BAD_CHECKSUM = 0x40;

    private Wifi() {}

    /** Radiotap is little-endian. Its flags come after the words that say what is present, and after any time. */
    static List<Layer> afterRadiotap(ByteBuffer frame) {
        ByteBuffer header = frame.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        int present = header.getInt(4);
        int at = 8;
        while (header.getInt(at - 4) < 0) {
            at += 4;
        }
        at = (present & 1) == 0 ? at : (at + 7 & ~7) + Long.BYTES;
        if ((present & 2) != 0 && (header.get(at) & BAD_CHECKSUM) != 0) {
            throw new UnreadableFrame("the Wi-Fi card heard them with a wrong checksum");
        }
        return Layer.at(Kind.WIFI, frame, header.getChar(2));
    }

    static List<Layer> open(ByteBuffer frame) {
        int type = frame.get(0);
        int flags = frame.get(1);
        if ((type >> 2 & 3) != DATA || (type & HAS_NO_BODY) != 0) {
            return List.of();
        }
        int start = (flags & FOUR_ADDRESSES) == FOUR_ADDRESSES ? 30 : 24;
        boolean isAggregate = (type & HAS_QOS) != 0 && (frame.get(start) & AGGREGATED) != 0;
        if ((type & HAS_QOS) != 0) {
            start += (flags & HAS_HT_CONTROL) == 0 ? 2 : 6;
        }
        // Some drivers pad the header to four bytes, and some decrypt a frame but leave its cipher's header in.
        int padded = start + 3 & ~3;
        for (int body : new int[] {start, padded, start + CIPHER_HEADER_BYTES, padded + CIPHER_HEADER_BYTES}) {
            if (LinkLayer.isSnap(frame, body + (isAggregate ? SUBFRAME_HEADER_BYTES : 0))) {
                return isAggregate ? subframes(Layer.from(frame, body)) : Layer.at(Kind.LLC, frame, body);
            } else if (frame.limit() < padded + CIPHER_HEADER_BYTES + SUBFRAME_HEADER_BYTES + 6) {
                break;
            }
        }
        if ((flags & PROTECTED) != 0) {
            throw new UnreadableFrame("Wi-Fi has encrypted them. Capture on the interface itself, not in monitor mode");
        }
        return List.of();
    }

    /** Each has two addresses and a length, and is padded to four bytes. A checksum may follow the last. */
    private static List<Layer> subframes(ByteBuffer body) {
        var layers = new ArrayList<Layer>();
        for (int at = 0; at + SUBFRAME_HEADER_BYTES < body.limit(); ) {
            int start = at + SUBFRAME_HEADER_BYTES;
            int length = body.getChar(start - 2);
            layers.add(new Layer(Kind.LLC, body.slice(start, Math.min(length, body.limit() - start))));
            at = start + length + 3 & ~3;
        }
        return layers;
    }
}
