package squash.net.sniffer.decoders;

import java.util.List;
import java.util.stream.Stream;

/** Those that are decoded besides the game's. */
public enum ForeignProtocol {
    MDNS(Mdns.class),
    SSDP(Ssdp.class),
    SAP(Sap.class),
    RTP(Rtp.class),
    MPEG_TS(MpegTs.class),
    FEC(Parity.class),
    PROBE(ProbeDatagram.class);

    public static final List<String> LABELS =
            Stream.of(values()).map(ForeignProtocol::label).toList();

    private static final ForeignProtocol[] ALL = values();

    private final String label = Field.word(this);
    private final Class<? extends ForeignMessage> kind;

    ForeignProtocol(Class<? extends ForeignMessage> kind) {
        this.kind = kind;
    }

    static ForeignProtocol of(ForeignMessage message) {
        for (ForeignProtocol protocol : ALL) {
            if (protocol.kind == message.getClass()) {
                return protocol;
            }
        }
        throw new IllegalStateException(message.getClass() + " has no protocol");
    }

    public String label() {
        return label;
    }

    /** Whether it comes at a pace, so that a silence means something. */
    public boolean isStream() {
        return this != MDNS && this != SSDP && this != SAP;
    }
}
