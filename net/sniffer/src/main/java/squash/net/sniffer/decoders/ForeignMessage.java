package squash.net.sniffer.decoders;

import java.util.List;

/** What another program's datagram says. Its text is the sender's, so it must be made safe before it is shown. */
public sealed interface ForeignMessage permits Mdns, Ssdp, Sap, Rtp, Parity, MpegTs, ProbeDatagram {
    default ForeignProtocol protocol() {
        return ForeignProtocol.of(this);
    }

    /** What matters, on one line. */
    String gist();

    /** Unless it says otherwise, they are its record's components. */
    default List<Field> fields() {
        return Field.of(this);
    }
}
