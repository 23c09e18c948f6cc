package squash.net.wire;

/** One of the game's datagrams. */
public record Packet(Header header, Message message) implements Decoded {}
