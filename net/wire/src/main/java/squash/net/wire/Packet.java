package squash.net.wire;

import squash.net.wire.message.Message;

/** One of the game's datagrams. */
public record Packet(Header header, Message message) implements Decoded {}
