package squash.launcher.console;

import java.util.Locale;
import squash.net.sniffer.analysis.MessageSummary;
import squash.net.sniffer.analysis.NameDirectory;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;

/** A received packet, as {@code -verbose} tells it. The sniffer shows every field. */
final class PacketLine {
    private final MessageSummary summary = new MessageSummary(new NameDirectory());

    /** Joins, leaves, and collisions with a wall or a racket. */
    static boolean isImportant(Message message) {
        return message instanceof Join
                || message instanceof Leave
                || message instanceof ImpactReport
                || (message instanceof PlayerReport player && !player.strikes().isEmpty());
    }

    String of(Packet packet, Address from) {
        summary.directory().learn(packet);
        Header header = packet.header();
        return String.format(
                        Locale.ROOT,
                        "%9.3f  %-8s from %s at %-21s #%-6d %s: %s",
                        header.time().seconds(),
                        packet.message().type().label(),
                        header.sender(),
                        from,
                        header.sequence(),
                        summary.directory().sender(header.sender()).label(),
                        summary.of(packet.message()))
                .stripTrailing();
    }
}
