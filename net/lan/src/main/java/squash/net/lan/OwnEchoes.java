package squash.net.lan;

import java.util.Arrays;

/** The last few datagrams that were multicast. They come back on every interface, and are not worth decoding. */
final class OwnEchoes {
    private final byte[][] latest = new byte[8][];
    private int sent;

    void expect(byte[] datagram) {
        latest[sent++ & (latest.length - 1)] = datagram;
    }

    boolean has(byte[] bytes) {
        for (byte[] echo : latest) {
            if (Arrays.equals(echo, bytes)) {
                return true;
            }
        }
        return false;
    }
}
