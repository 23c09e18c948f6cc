package squash.launcher.sniffer.decoders;

import java.util.List;
import squash.launcher.sniffer.reading.Field;

/** What another program's datagram says. Its text is the sender's, so it must be made safe before it is shown. */
public sealed interface ForeignMessage permits Mdns, Ssdp, Rtp, MpegTs, ProbeDatagram {
    Protocol protocol();

    /** What matters, on one line. */
    String gist();

    List<Field> fields();
}
