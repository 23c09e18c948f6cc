package squash.net.wire.message;

import java.nio.ByteBuffer;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An IP address and a UDP port, as a plain value. The game speaks IPv4 alone, and the sniffer either family. Equality
 * is written out, since the generated one is slow under the JVM's first compiler.
 */
public record Address(Ip host, int port) implements Comparable<Address> {
    public static final int LOOPBACK_IP = 0x7F000001;

    private record Written(Address address, String text) {}

    /** A capture has few addresses, and names two on every line. Any thread may replace an entry. */
    private static final @Nullable Written[] LATELY_WRITTEN = new Written[256];

    public Address(int ip, int port) {
        this(Ip.ofV4(ip), port);
    }

    /** The host as the game's datagrams carry it, in 32 bits; 0 for an IPv6 one. */
    public int ip() {
        return host.v4();
    }

    public boolean isLoopback() {
        return host.isLoopback();
    }

    @Override
    public int compareTo(Address other) {
        return host.equals(other.host) ? Integer.compare(port, other.port) : host.compareTo(other.host);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Address that && port == that.port && host.equals(that.host);
    }

    @Override
    public int hashCode() {
        return 31 * host.hashCode() + port;
    }

    @Override
    public String toString() {
        int slot = hashCode() & (LATELY_WRITTEN.length - 1);
        Written written = LATELY_WRITTEN[slot];
        if (written == null || !equals(written.address())) {
            written = new Written(this, (host.isV6() ? "[" + host + "]" : host) + ":" + port);
            LATELY_WRITTEN[slot] = written;
        }
        return written.text();
    }

    /** The address of a machine or a group. An IPv4 one is the last 32 bits of {@code low}. */
    public record Ip(boolean isV6, long high, long low) implements Comparable<Ip> {
        public static final int V4_BYTES = 4;
        public static final int V6_BYTES = 16;

        private static final int WORDS = 8;

        public static Ip ofV4(int ip) {
            return new Ip(false, 0, Integer.toUnsignedLong(ip));
        }

        /** Of {@link #V4_BYTES} or {@link #V6_BYTES}. */
        public static Ip read(ByteBuffer bytes, int at, int size) {
            return size == V4_BYTES ? ofV4(bytes.getInt(at)) : new Ip(true, bytes.getLong(at), bytes.getLong(at + 8));
        }

        /** 0 for an IPv6 address. */
        public int v4() {
            return isV6 ? 0 : (int) low;
        }

        /** As the game knows loopback, which is in IPv4. */
        public boolean isLoopback() {
            return v4() >>> 24 == 127;
        }

        public boolean isMulticast() {
            return isV6 ? high >>> 56 == 0xFF : low >>> 28 == 0xE;
        }

        public boolean isUnspecified() {
            return high == 0 && low == 0;
        }

        /** Whether it is an IPv6 group that means something on one link alone, such as ff02::fb. */
        public boolean isLinkScoped() {
            return isV6 && isMulticast() && (high >>> 48 & 0xF) <= 2;
        }

        public byte[] bytes() {
            return isV6
                    ? ByteBuffer.allocate(V6_BYTES).putLong(high).putLong(low).array()
                    : ByteBuffer.allocate(V4_BYTES).putInt(v4()).array();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Ip that && low == that.low && high == that.high && isV6 == that.isV6;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(31 * high + low);
        }

        @Override
        public int compareTo(Ip other) {
            if (isV6 != other.isV6) {
                return Boolean.compare(isV6, other.isV6);
            }
            return high == other.high ? Long.compareUnsigned(low, other.low) : Long.compareUnsigned(high, other.high);
        }

        /** Dotted, or in the short form of RFC 5952, which the JDK does not write. */
        @Override
        public String toString() {
            if (!isV6) {
                return (low >> 24) + "." + (low >> 16 & 0xFF) + "." + (low >> 8 & 0xFF) + "." + (low & 0xFF);
            }
            int zerosAt = WORDS;
            int zeros = 1;
            for (int at = 0, run = 0; at < WORDS; at++) {
                run = word(at) == 0 ? run + 1 : 0;
                if (run > zeros) {
                    zeros = run;
                    zerosAt = at + 1 - run;
                }
            }
            return zerosAt == WORDS ? words(0, WORDS) : words(0, zerosAt) + "::" + words(zerosAt + zeros, WORDS);
        }

        private String words(int from, int to) {
            var text = new StringJoiner(":");
            for (int at = from; at < to; at++) {
                text.add(Integer.toHexString(word(at)));
            }
            return text.toString();
        }

        private int word(int index) {
            return (char) ((index < 4 ? high : low) >>> (48 - 16 * (index % 4)));
        }
    }
}
