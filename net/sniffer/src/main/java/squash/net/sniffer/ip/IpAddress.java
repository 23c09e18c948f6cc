package squash.net.sniffer.ip;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;

/** An IPv4 or IPv6 address, as a plain value. An IPv4 one is the last 32 bits of {@code low}. */
public record IpAddress(boolean isV6, long high, long low) implements Comparable<IpAddress> {
    public static final int V4_BYTES = 4;
    public static final int V6_BYTES = 16;

    private static final int WORDS = 8;
    private static final Comparator<IpAddress> ORDER = Comparator.comparing(IpAddress::isV6)
            .thenComparing(IpAddress::high, Long::compareUnsigned)
            .thenComparing(IpAddress::low, Long::compareUnsigned);

    public static IpAddress ofV4(int ip) {
        return new IpAddress(false, 0, Integer.toUnsignedLong(ip));
    }

    public static IpAddress of(InetAddress address) {
        byte[] bytes = address.getAddress();
        return read(ByteBuffer.wrap(bytes), 0, bytes.length);
    }

    /** Of {@link #V4_BYTES} or {@link #V6_BYTES}. */
    static IpAddress read(ByteBuffer bytes, int at, int size) {
        return size == V4_BYTES
                ? ofV4(bytes.getInt(at))
                : new IpAddress(true, bytes.getLong(at), bytes.getLong(at + 8));
    }

    /** Null unless the text is an address. It is never looked up as a name. */
    public static @Nullable IpAddress parse(String text) {
        if (text.matches("\\d{1,3}(\\.\\d{1,3}){3}")) {
            int[] octets =
                    Stream.of(text.split("\\.")).mapToInt(Integer::parseInt).toArray();
            return IntStream.of(octets).allMatch(octet -> octet <= 0xFF)
                    ? ofV4(IntStream.of(octets).reduce(0, (ip, octet) -> ip << 8 | octet))
                    : null;
        }
        try {
            return text.matches("\\p{XDigit}*:[\\p{XDigit}:.]+")
                    ? of(InetAddress.getAllByName("[" + text + "]")[0])
                    : null;
        } catch (UnknownHostException malformed) {
            return null;
        }
    }

    /** 0 for an IPv6 address. */
    public int v4() {
        return isV6 ? 0 : (int) low;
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

    byte[] bytes() {
        return isV6
                ? ByteBuffer.allocate(V6_BYTES).putLong(high).putLong(low).array()
                : ByteBuffer.allocate(V4_BYTES).putInt(v4()).array();
    }

    /** The interface's index counts only where the address is {@link #isLinkScoped}. */
    public InetAddress inet(int interfaceIndex) throws UnknownHostException {
        return isLinkScoped()
                ? Inet6Address.getByAddress(null, bytes(), interfaceIndex)
                : InetAddress.getByAddress(bytes());
    }

    /** Written out, as are the endpoint's, since the generated ones are slow under the JVM's first compiler. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IpAddress that && low == that.low && high == that.high && isV6 == that.isV6;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(31 * high + low);
    }

    @Override
    public int compareTo(IpAddress other) {
        return ORDER.compare(this, other);
    }

    /** Dotted, or in the short form of RFC 5952, which the JDK does not write. */
    @Override
    public String toString() {
        if (!isV6) {
            return new Address(v4(), 0).host();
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
