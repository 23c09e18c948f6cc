package squash.net.sniffer.capture;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import squash.net.wire.message.Address.Ip;

/**
 * What a message of IGMP (RFC 3376) or of MLD (RFC 3810) says. MLD is IGMP with longer addresses, a version behind.
 *
 * @param claims empty for the other protocols that share their numbers
 */
public record Membership(int version, List<Claim> claims) {
    private static final Membership NONE = new Membership(0, List.of());
    private static final int IGMP_BYTES = 8;
    private static final int IGMP_QUERY = 0x11;
    private static final int IGMP_V1_REPORT = 0x12;
    private static final int IGMP_V2_REPORT = 0x16;
    private static final int IGMP_V2_LEAVE = 0x17;
    private static final int IGMP_V3_REPORT = 0x22;
    private static final int MLD_BYTES = 24;
    private static final int MLD_QUERY = 130;
    private static final int MLD_V1_REPORT = 131;
    private static final int MLD_V1_DONE = 132;
    private static final int MLD_V2_REPORT = 143;

    /** What the newest version of each adds to a query. */
    private static final int QUERY_EXTRA_BYTES = 4;

    private static final int RECORDS_AT = 8;
    private static final int IS_EXCLUDE = 2;
    private static final int TO_EXCLUDE = 4;
    private static final int IS_INCLUDE = 1;
    private static final int TO_INCLUDE = 3;
    private static final int BLOCK_SOURCES = 6;

    /** What is said about a group. */
    public enum Verb {
        QUERY,
        REPORT,
        LEAVE
    }

    /**
     * A query about the unspecified address is a general one, about every group.
     *
     * @param sources those that it is about, if it is source-specific
     * @param excluded those that a host does not want, if it wants all the others
     */
    public record Claim(Verb verb, Ip group, List<Ip> sources, List<Ip> excluded) {
        @Override
        public String toString() {
            String word = verb.name().toLowerCase(Locale.ROOT);
            return group.isUnspecified()
                    ? "general " + word
                    : word + " " + group + from(sources) + (excluded.isEmpty() ? "" : " except" + from(excluded));
        }

        private static String from(List<Ip> addresses) {
            return addresses.stream().map(source -> " from " + source).collect(Collectors.joining(" and"));
        }
    }

    /** Of any message of IGMP, or else of ICMPv6. */
    public static Membership of(byte[] message, boolean isMld) {
        int addressBytes = isMld ? Ip.V6_BYTES : Ip.V4_BYTES;
        int groupEnd = isMld ? MLD_BYTES : IGMP_BYTES;
        if (message.length < groupEnd || isMld != (message[0] & 0xFF) >= MLD_QUERY) {
            return NONE;
        }
        var bytes = ByteBuffer.wrap(message);
        Ip group = Ip.read(bytes, groupEnd - addressBytes, addressBytes);
        int newest = isMld ? 2 : 3;
        return switch (message[0] & 0xFF) {
            case IGMP_QUERY, MLD_QUERY ->
                message.length >= groupEnd + QUERY_EXTRA_BYTES
                        ? newestQuery(newest, group, bytes, groupEnd)
                        : of(message[1] == 0 ? 1 : newest - 1, Verb.QUERY, group);
            case IGMP_V1_REPORT -> of(1, Verb.REPORT, group);
            case IGMP_V2_REPORT, MLD_V1_REPORT -> of(newest - 1, Verb.REPORT, group);
            case IGMP_V2_LEAVE, MLD_V1_DONE -> of(newest - 1, Verb.LEAVE, group);
            case IGMP_V3_REPORT, MLD_V2_REPORT -> new Membership(newest, groupRecords(bytes, addressBytes));
            default -> NONE;
        };
    }

    private static Membership of(int version, Verb verb, Ip group) {
        return new Membership(version, List.of(new Claim(verb, group, List.of(), List.of())));
    }

    private static Membership newestQuery(int version, Ip group, ByteBuffer bytes, int extraAt) {
        List<Ip> sources =
                addresses(bytes, extraAt + QUERY_EXTRA_BYTES, bytes.getChar(extraAt + 2), group.bytes().length);
        return new Membership(version, List.of(new Claim(Verb.QUERY, group, sources, List.of())));
    }

    /** As many of them as the bytes hold. */
    private static List<Ip> addresses(ByteBuffer bytes, int at, int count, int addressBytes) {
        return IntStream.range(0, Math.min(count, (bytes.limit() - at) / addressBytes))
                .mapToObj(index -> Ip.read(bytes, at + index * addressBytes, addressBytes))
                .toList();
    }

    /** The newest versions have no leave of their own: a host asks for the group from no source. */
    private static List<Claim> groupRecords(ByteBuffer bytes, int addressBytes) {
        var claims = new ArrayList<Claim>();
        int at = RECORDS_AT;
        while (claims.size() < bytes.getChar(6) && at + 4 + addressBytes <= bytes.limit()) {
            int type = bytes.get(at);
            int count = bytes.getChar(at + 2);
            int end = at + 4 + addressBytes * (1 + count);
            List<Ip> listed = addresses(bytes, at + 4 + addressBytes, count, addressBytes);
            boolean excludes = type == IS_EXCLUDE || type == TO_EXCLUDE;
            boolean leaves = type == BLOCK_SOURCES || ((type == IS_INCLUDE || type == TO_INCLUDE) && count == 0);
            claims.add(new Claim(
                    leaves ? Verb.LEAVE : Verb.REPORT,
                    Ip.read(bytes, at + 4, addressBytes),
                    excludes ? List.of() : listed,
                    excludes ? listed : List.of()));
            at = end + 4 * (bytes.get(at + 1) & 0xFF);
        }
        return claims;
    }

    public boolean isGeneralQuery() {
        return claims.stream()
                .anyMatch(claim -> claim.verb() == Verb.QUERY && claim.group().isUnspecified());
    }

    @Override
    public String toString() {
        return claims.stream().map(Claim::toString).collect(Collectors.joining(", ", "v" + version + " ", ""));
    }
}
