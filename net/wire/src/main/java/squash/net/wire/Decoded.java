package squash.net.wire;

/** What a datagram turned out to be. */
public sealed interface Decoded permits Packet, Decoded.Foreign, Decoded.OtherVersion, Decoded.Malformed {
    /** Not this game's. */
    record Foreign() implements Decoded {}

    /** This game's, in a protocol version that this build does not speak. */
    record OtherVersion(int version, boolean announces) implements Decoded {}

    /** Claims to be this version's, but goes wrong at this offset. */
    record Malformed(String reason, int offset) implements Decoded {}
}
