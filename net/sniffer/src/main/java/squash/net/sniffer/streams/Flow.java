package squash.net.sniffer.streams;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.Sap;

/** What has been heard of one sender's datagrams of one kind to one group. */
final class Flow {

    private final FlowKey key;
    private final @Nullable StreamTracker tracker;
    private final RateMeter meter = new RateMeter();
    private final StopDetector stops;
    private final StreamHistory timeline;

    /** It has a tracker if its datagrams are numbered. */
    Flow(FlowKey key, @Nullable StreamTracker tracker, JoinLog joins) {
        this.key = key;
        this.tracker = tracker;
        timeline = new StreamHistory(tracker);
        stops = new StopDetector(key.group().host(), joins, tracker != null);
    }

    RateMeter meter() {
        return meter;
    }

    /** Null unless it has a tracker, and that can read the datagram. */
    @Nullable
    ForeignMessage take(Udp datagram) {
        meter.add(datagram.micros(), datagram.length());
        stops.take(datagram.micros());
        timeline.add(datagram.micros(), datagram.length());
        return tracker == null ? null : tracker.take(datagram);
    }

    /** With its mean rates, or else those of the last few seconds. */
    StreamRow rowAt(long nowMicros, boolean mean, long droppedHere, boolean hasATwin, List<Sap> announced) {
        ForeignProtocol protocol = tracker == null ? key.protocol() : tracker.protocol();
        boolean canStop = protocol == null || protocol.isStream();
        boolean ended = tracker != null && tracker.isEnding();
        long silentMicros = Math.max(0, nowMicros - meter.lastMicros());
        return new StreamRow(
                key,
                hasATwin,
                protocol,
                meter.volumeAt(
                        nowMicros, !mean ? meter.rateAt(nowMicros) : tracker == null ? meter.meanRate() : meter.pace()),
                tracker == null
                        ? null
                        : tracker.delivery(silentMicros).withDroppedHere(droppedHere * tracker.numbersADatagram()),
                tracker == null ? OptionalLong.empty() : tracker.cumulativeLost(),
                tracker == null ? null : tracker.contents(),
                announced,
                canStop ? stops.stopsAt(ended ? meter.lastMicros() : nowMicros) : List.of(),
                canStop ? stops.forgotten() : 0,
                droppedHere,
                timeline.steps());
    }
}
