package squash.net.sniffer.analysis;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.MembershipMessage;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.Field;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.MpegTs;
import squash.net.sniffer.decoders.Parity;
import squash.net.sniffer.decoders.TimeOfDay;
import squash.net.sniffer.live.GroupName;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;
import squash.net.wire.message.Message;

/**
 * All that was made of one packet, with the names that were known when it passed.
 *
 * @param decoded as the game would have it: foreign, for IGMP and MLD too
 * @param court null unless it is one of the game's packets, and for a query
 * @param sender null unless it is one of the game's packets
 * @param foreign null unless it is another program's, and could be decoded
 * @param gist the fields that matter, on one line
 * */
public record Dissection(
        CapturedPacket captured,
        Decoded decoded,
        @Nullable Identity court,
        @Nullable Identity sender,
        @Nullable ForeignMessage foreign,
        String gist,
        Authenticator.Authenticity authenticity) {
    static final String FOREIGN = "foreign";

    private static final String MALFORMED = "malformed";
    private static final String IGMP = "igmp";
    private static final String MLD = "mld";

    private static final Map<Message.Type, String> GAME_TYPES =
            Stream.of(Message.Type.values()).collect(Collectors.toMap(type -> type, Message.Type::label));

    /** Every word that {@link #isA} knows. */
    public static final List<String> KINDS = Stream.of(
                    Stream.of(Message.Type.values()).map(Message.Type::label),
                    Stream.of(FOREIGN, MALFORMED, IGMP, MLD),
                    ForeignProtocol.LABELS.stream())
            .flatMap(kinds -> kinds)
            .toList();

    public String type() {
        if (decoded instanceof Packet packet) {
            return Objects.requireNonNull(GAME_TYPES.get(packet.message().type()));
        } else if (captured instanceof MembershipMessage message) {
            return message.isMld() ? MLD : IGMP;
        }
        return decoded instanceof Decoded.Malformed ? MALFORMED : FOREIGN;
    }

    /** Its protocol if it has one, or else its type. */
    public String kind() {
        return foreign == null ? type() : foreign.protocol().label();
    }

    /** By its type, or by any protocol that it holds. */
    public boolean isA(String kind) {
        return kind.equals(kind())
                || kind.equals(type())
                || (kind.equals(ForeignProtocol.RTP.label())
                        && (foreign instanceof Parity || (foreign instanceof MpegTs stream && stream.rtp() != null)));
    }

    public boolean isWrong() {
        return authenticity.isForged() || decoded instanceof Decoded.Malformed;
    }

    /** Whether it is a datagram of which only the bytes can be shown. */
    public boolean isUndecoded() {
        return foreign == null && !(decoded instanceof Packet) && captured instanceof Udp;
    }

    /** Whether it is undecoded, and sent to a group that is not the game's. */
    public boolean isUnknown() {
        Ip to = captured.to().host();
        return isUndecoded() && decoded instanceof Decoded.Foreign && to.isMulticast() && !GroupName.isOfTheGame(to);
    }

    /** The interface and the TTL, where they are known, each after a comma. */
    public String route() {
        return (captured.via().isEmpty() ? "" : ", on " + captured.via())
                + (captured.ttl() > 0 ? ", TTL " + captured.ttl() : "");
    }

    public String clock() {
        return TimeOfDay.of(captured.micros());
    }

    public String source() {
        return text(captured.from());
    }

    public String destination() {
        return text(captured.to());
    }

    private String text(Address address) {
        return captured instanceof Udp ? address.toString() : address.host().toString();
    }

    public String courtLabel() {
        return court == null ? "" : court.label();
    }

    public String senderLabel() {
        return sender == null ? "" : sender.labelAndColour();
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
        return foreign == null ? Field.of(decoded) : foreign.fields();
    }
}
