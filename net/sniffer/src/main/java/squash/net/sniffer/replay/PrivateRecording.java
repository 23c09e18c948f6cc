package squash.net.sniffer.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.message.Message;
import squash.sim.court.Id;

/** Finds out whether a capture needs a passphrase. */
public final class PrivateRecording {
    private static final int MAX_READ = 5000;

    private PrivateRecording() {}

    /** A datagram of the court that is most heard at its start, on which to try one; none if that court is open. */
    public static Optional<Envelope> sampleOf(CaptureTimeline timeline) {
        var reports = new LinkedHashMap<Id, List<Envelope>>();
        for (int read = 0; read < MAX_READ && Double.isFinite(timeline.nextAt()); read++) {
            Envelope envelope = Codec.envelopeOf(timeline.take().payload());
            if (envelope != null && envelope.type() == Message.Type.COURT) {
                reports.computeIfAbsent(envelope.header().court(), first -> new ArrayList<>())
                        .add(envelope);
            }
        }
        return reports.values().stream()
                .max(Comparator.comparingInt(List::size))
                .map(court -> court.get(0))
                .filter(report -> report.header().sealed());
    }
}
