package squash.launcher.sniffer.reading;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Directory.Entry;
import squash.net.sniffer.capture.MembershipMessage;
import squash.net.sniffer.capture.Sighting;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Message;

/**
 * A sighting, decoded, with the names that were known when it passed.
 *
 * @param decoded foreign, for IGMP and MLD
 * @param court null unless it is one of the game's packets, and for a query
 * @param sender null unless it is one of the game's packets
 * @param gist the fields that matter, on one line
 * @param forged whether its seal fails the passphrase that the user gave
 */
public record Reading(
        Sighting sighting,
        Decoded decoded,
        @Nullable Entry court,
        @Nullable Entry sender,
        String gist,
        boolean forged) {
    public static final String FOREIGN = "foreign";
    public static final String MALFORMED = "malformed";
    public static final String IGMP = "igmp";

    private static final String MLD = "mld";

    /** Every value of {@link #type}. */
    public static final List<String> TYPES = Stream.concat(
                    Stream.of(Message.Type.values()).map(Message.Type::label), Stream.of(FOREIGN, MALFORMED, IGMP, MLD))
            .toList();

    private static final Map<Message.Type, String> GAME_TYPES =
            Stream.of(Message.Type.values()).collect(Collectors.toMap(type -> type, Message.Type::label));

    public String type() {
        if (decoded instanceof Packet packet) {
            return Objects.requireNonNull(GAME_TYPES.get(packet.message().type()));
        }
        if (decoded instanceof Decoded.Malformed) {
            return MALFORMED;
        }
        return sighting instanceof MembershipMessage message ? (message.isMld() ? MLD : IGMP) : FOREIGN;
    }

    public boolean isWrong() {
        return forged || decoded instanceof Decoded.Malformed;
    }

    /** The interface and the TTL, where they are known, each after a comma. */
    public String route() {
        return (sighting.via().isEmpty() ? "" : ", on " + sighting.via())
                + (sighting.ttl() > 0 ? ", TTL " + sighting.ttl() : "");
    }

    public String clock() {
        return Text.clock(sighting.micros());
    }

    public String source() {
        return text(sighting.from());
    }

    public String destination() {
        return text(sighting.to());
    }

    private String text(Address address) {
        return sighting instanceof MembershipMessage ? address.host().toString() : address.toString();
    }

    public String courtLabel() {
        return court == null ? "" : court.label();
    }

    public String senderLabel() {
        return sender == null ? "" : Text.nameAndColour(sender);
    }

    /** Empty unless it is one of the game's packets. */
    public String sequence() {
        return decoded instanceof Packet packet
                ? String.valueOf(Integer.toUnsignedLong(packet.header().sequence()))
                : "";
    }

    /** The header's fields and the message's, or what else there is to know. */
    public List<Field> fields() {
        if (decoded instanceof Packet packet) {
            return List.of(new Field("header", packet.header()), new Field(type(), packet.message()));
        }
        return Field.of(decoded);
    }
}
