package squash.net.wire;

import org.jspecify.annotations.Nullable;

/** What a datagram turned out to be. */
public sealed interface Decoded permits Packet, Decoded.Foreign, Decoded.OtherVersion, Decoded.Malformed {
    /** Not this game's. */
    record Foreign() implements Decoded {}

    /** This game's, in a protocol version that this release does not play. It has a court if it announces one. */
    record OtherVersion(int version, @Nullable Packet court) implements Decoded {}

    /** Claims to be this version's, but goes wrong at this offset. */
    record Malformed(String reason, int offset) implements Decoded {}
}
