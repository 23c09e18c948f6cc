package squash.net.sniffer.decoders;

import java.util.List;
import java.util.stream.Stream;

/** Those that are decoded besides the game's. */
public enum ForeignProtocol {
    MDNS,
    SSDP,
    SAP,
    RTP,
    MPEG_TS,
    FEC,
    PROBE;

    public static final List<String> LABELS =
            Stream.of(values()).map(ForeignProtocol::label).toList();

    private final String label = Field.word(this);

    public String label() {
        return label;
    }

    /** Whether it comes at a pace, so that a silence means something. */
    public boolean isStream() {
        return this != MDNS && this != SSDP && this != SAP;
    }
}
