package squash.net.capture;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import squash.net.wire.Address;

/** A group membership message, of version 1, 2 or 3. The addresses have no port. */
@SuppressWarnings("ArrayRecordComponent")
public record Igmp(long micros, String via, Address from, Address to, byte[] payload) implements Sighting {
    static final int MIN_BYTES = 8;

    private static final int QUERY = 0x11;
    private static final int V1_REPORT = 0x12;
    private static final int V2_REPORT = 0x16;
    private static final int V2_LEAVE = 0x17;
    private static final int V3_REPORT = 0x22;
    private static final int V3_QUERY_BYTES = 12;
    private static final int V3_RECORD_BYTES = 8;
    private static final int IS_INCLUDE = 1;
    private static final int TO_INCLUDE = 3;
    private static final int BLOCK_SOURCES = 6;

    /** What is said about a group. */
    public enum Verb {
        QUERY,
        REPORT,
        LEAVE
    }

    /** A query about group 0 is a general one, about every group. */
    public record Statement(Verb verb, int group) {}

    public int version() {
        return switch (payload[0]) {
            case V1_REPORT -> 1;
            case V3_REPORT -> 3;
            case QUERY -> payload.length >= V3_QUERY_BYTES ? 3 : payload[1] == 0 ? 1 : 2;
            default -> 2;
        };
    }

    /** Empty for the routing protocols that share IGMP's number. */
    public List<Statement> statements() {
        int group = ByteBuffer.wrap(payload).getInt(4);
        return switch (payload[0]) {
            case QUERY -> List.of(new Statement(Verb.QUERY, group));
            case V1_REPORT, V2_REPORT -> List.of(new Statement(Verb.REPORT, group));
            case V2_LEAVE -> List.of(new Statement(Verb.LEAVE, group));
            case V3_REPORT -> groupRecords();
            default -> List.of();
        };
    }

    /** Version 3 has no leave of its own: a host asks for the group from no source. */
    private List<Statement> groupRecords() {
        var bytes = ByteBuffer.wrap(payload);
        var statements = new ArrayList<Statement>();
        int at = MIN_BYTES;
        while (statements.size() < bytes.getChar(6) && at + V3_RECORD_BYTES <= payload.length) {
            int type = payload[at];
            int sources = bytes.getChar(at + 2);
            boolean leaves = type == BLOCK_SOURCES || ((type == IS_INCLUDE || type == TO_INCLUDE) && sources == 0);
            statements.add(new Statement(leaves ? Verb.LEAVE : Verb.REPORT, bytes.getInt(at + 4)));
            at += V3_RECORD_BYTES + 4 * (sources + (payload[at + 1] & 0xFF));
        }
        return statements;
    }
}
