package squash.net.protocol;

import squash.net.wire.message.Address;

/** Bytes that arrived: at this process's own port if {@code unicast}, and else at the shared one. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a copy for each datagram would be wasted.
public record Datagram(byte[] bytes, Address from, boolean unicast) {}
