package squash.net.role;

import squash.net.wire.Address;

/** Bytes that arrived: at this process's own port if {@code unicast}, and else at the shared one. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a copy for each datagram would be wasted.
public record Datagram(byte[] bytes, Address from, boolean unicast) {}
