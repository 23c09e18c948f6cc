package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Json;
import squash.launcher.sniffer.analysis.Dissection;
import squash.launcher.sniffer.reading.Field;
import squash.launcher.sniffer.reading.Reading;
import squash.net.sniffer.capture.Sighting;
import squash.net.sniffer.ip.Membership;
import squash.net.wire.Header;
import squash.net.wire.Packet;

/** A packet as one JSON object. */
final class PacketJson {
    /** A message's own field of one of these names gets its type in front: {@code announceGroup}. */
    private static final Set<String> ENVELOPE = Set.of(
            "time",
            "from",
            "group",
            "port",
            "bytes",
            "type",
            "interface",
            "ttl",
            "court",
            "sender",
            "seq",
            "t",
            "sealed",
            "wantsCopies",
            "forged",
            "hex");

    private PacketJson() {}

    static Json of(Dissection dissection, boolean hex) {
        Reading reading = dissection.reading();
        Sighting sighting = reading.sighting();
        var json = new Json()
                .with("time", BigDecimal.valueOf(sighting.micros(), 6))
                .with("from", reading.source())
                .with("group", sighting.to().host())
                .with("bytes", sighting.length())
                .with("type", reading.type());
        if (!sighting.via().isEmpty()) {
            json.with("interface", sighting.via());
        }
        Membership membership = sighting.membership();
        if (membership == null) {
            json.with("port", sighting.to().port());
        }
        if (sighting.ttl() > 0) {
            json.with("ttl", sighting.ttl());
        }
        if (dissection.meaning() != null) {
            json.with("protocol", dissection.kind()).with("gist", reading.gist());
        }
        if (reading.decoded() instanceof Packet packet) {
            addPacket(json, packet, reading);
        } else if (membership != null) {
            json.with("version", membership.version())
                    .with(
                            "statements",
                            membership.claims().stream().map(PacketJson::of).toList());
        } else {
            dissection.fields().forEach(field -> json.with(field.name(), valueOf(field)));
        }
        return hex || dissection.isUnknown() ? json.with("hex", HexFormat.of().formatHex(sighting.payload())) : json;
    }

    private static Json of(Membership.Claim claim) {
        var json = new Json().with("verb", Field.word(claim.verb())).with("group", claim.group());
        return claim.sources().isEmpty() ? json : json.with("sources", claim.sources());
    }

    private static void addPacket(Json json, Packet packet, Reading reading) {
        Header header = packet.header();
        json.with("court", header.court())
                .with("sender", header.sender())
                .with("seq", Integer.toUnsignedLong(header.sequence()))
                .with("t", header.time())
                .with("sealed", header.sealed())
                .with("wantsCopies", header.wantsCopies());
        if (reading.forged()) {
            json.with("forged", true);
        }
        for (Field field : Field.of(packet.message())) {
            String name = field.name();
            String prefixed = reading.type() + Character.toUpperCase(name.charAt(0)) + name.substring(1);
            json.with(ENVELOPE.contains(name) ? prefixed : name, valueOf(field));
        }
    }

    private static @Nullable Object valueOf(Field field) {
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
