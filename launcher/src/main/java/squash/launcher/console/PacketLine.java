package squash.launcher.console;

import java.util.Locale;
import java.util.stream.Collectors;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Colour;
import squash.sim.court.Vec3;

/** A received packet, as {@code -verbose} tells it. The sniffer shows every field. */
final class PacketLine {
    private PacketLine() {}

    /** Joins, leaves, and collisions with a wall or a racket. */
    static boolean isImportant(Message message) {
        return message instanceof Join
                || message instanceof Leave
                || message instanceof ImpactReport
                || (message instanceof PlayerReport player && !player.strikes().isEmpty());
    }

    static String of(Packet packet, Address from) {
        Header header = packet.header();
        return String.format(
                        Locale.ROOT,
                        "%9.3f  %-8s from %s at %-21s #%-6d %s",
                        header.time().seconds(),
                        packet.message().type().label(),
                        header.sender(),
                        from,
                        header.sequence(),
                        gist(packet.message()))
                .stripTrailing();
    }

    private static String gist(Message message) {
        if (message instanceof Join join) {
            Colour colour = join.colour();
            return join.part().name().toLowerCase(Locale.ROOT) + " \"" + join.name() + '"'
                    + (colour == null ? "" : ", asks for " + colour.label());
        } else if (message instanceof ImpactReport impact) {
            return "ball " + impact.ball() + " meets the " + impact.surface().label() + " at " + text(impact.point())
                    + String.format(Locale.ROOT, ", factor %.2f", impact.factor());
        } else if (message instanceof PlayerReport player) {
            return '"'
                    + player.name()
                    + '"'
                    + player.strikes().stream()
                            .map(strike -> " strikes ball " + strike.ball() + " at " + text(strike.point()))
                            .collect(Collectors.joining(","));
        } else if (message instanceof BallReport ball) {
            return "at " + text(ball.position()) + ", velocity " + text(ball.velocity());
        }
        return message instanceof Announce announce ? '"' + announce.name() + '"' : "";
    }

    private static String text(Vec3 vector) {
        return String.format(Locale.ROOT, "(%.2f, %.2f, %.2f)", vector.x(), vector.y(), vector.z());
    }
}
