package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Json;
import squash.net.sniffer.analysis.Authenticator;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Membership;
import squash.net.sniffer.decoders.Field;
import squash.net.wire.Header;
import squash.net.wire.Packet;

/** A packet as one JSON object. */
final class PacketJson {
    /** The fields that only some packets have, besides those of their message. */
    private static final Set<String> OPTIONAL = Set.of("interface", "ttl", "forged", "verified", "hex");

    private PacketJson() {}

    static Json of(Dissection packet, boolean hex) {
        CapturedPacket captured = packet.captured();
        var json = new Json()
                .with("time", BigDecimal.valueOf(captured.micros(), 6))
                .with("from", packet.source())
                .with("group", captured.to().host())
                .with("bytes", captured.length())
                .with("type", packet.type());
        if (!captured.via().isEmpty()) {
            json.with("interface", captured.via());
        }
        Membership membership = captured.membership();
        if (membership == null) {
            json.with("port", captured.to().port());
        }
        if (captured.ttl() > 0) {
            json.with("ttl", captured.ttl());
        }
        if (packet.foreign() != null) {
            json.with("protocol", packet.kind()).with("gist", packet.gist());
        }
        if (packet.decoded() instanceof Packet game) {
            addPacket(json, game, packet);
        } else if (membership != null) {
            json.with("version", membership.version()).withEach("statements", membership.claims(), PacketJson::of);
        } else {
            packet.fields().forEach(field -> json.with(field.name(), valueOf(field)));
        }
        return hex || packet.isUnknown() ? json.with("hex", HexFormat.of().formatHex(captured.payload())) : json;
    }

    private static Json of(Membership.Claim claim) {
        var json = new Json().with("verb", Field.word(claim.verb())).with("group", claim.group());
        if (!claim.sources().isEmpty()) {
            json.with("sources", claim.sources());
        }
        return claim.excluded().isEmpty() ? json : json.with("excluded", claim.excluded());
    }

    private static void addPacket(Json json, Packet game, Dissection packet) {
        Header header = game.header();
        json.with("court", header.court())
                .with("sender", header.sender())
                .with("seq", Integer.toUnsignedLong(header.sequence()))
                .with("t", header.time())
                .with("sealed", header.sealed())
                .with("wantsCopies", header.wantsCopies());
        Authenticator.Authenticity authenticity = packet.authenticity();
        if (authenticity.isForged()) {
            json.with("forged", true);
        } else if (authenticity != Authenticator.Authenticity.NOT_CHECKED) {
            json.with("verified", authenticity == Authenticator.Authenticity.VERIFIED);
        }
        // A message's own field whose name is taken gets its type in front, as announceGroup does.
        for (Field field : Field.of(game.message())) {
            String name = field.name();
            String prefixed = packet.type() + Character.toUpperCase(name.charAt(0)) + name.substring(1);
            json.with(json.names().contains(name) || OPTIONAL.contains(name) ? prefixed : name, valueOf(field));
        }
    }

    static @Nullable Object valueOf(Field field) {
        if (field.isLeaf()) {
            return field.value() instanceof Enum<?> constant ? Field.word(constant) : field.value();
        }
        if (field.isList()) {
            return field.parts().stream().map(PacketJson::valueOf).toList();
        }
        var object = new Json();
        field.parts().forEach(part -> object.with(part.name(), valueOf(part)));
        return object;
    }
}
