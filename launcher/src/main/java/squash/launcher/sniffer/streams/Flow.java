package squash.launcher.sniffer.streams;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.launcher.sniffer.decoders.Protocol;
import squash.net.sniffer.capture.RateMeter;

/** What has been heard of one sender's datagrams of one kind to one group. */
final class Flow {
    private final FlowKey key;
    private final @Nullable Tracker tracker;
    private final RateMeter meter = new RateMeter();
    private final StopDetector stops;

    /** It has a tracker if its datagrams are numbered. */
    Flow(FlowKey key, @Nullable Tracker tracker, JoinLog joins) {
        this.key = key;
        this.tracker = tracker;
        stops = new StopDetector(key.group().host(), joins, tracker != null);
    }

    @Nullable
    Tracker tracker() {
        return tracker;
    }

    RateMeter meter() {
        return meter;
    }

    void count(long micros, int length) {
        meter.add(micros, length);
        stops.take(micros);
    }

    /** With its mean rates, or else those of the last few seconds. */
    StreamRow rowAt(long nowMicros, boolean mean, long droppedHere) {
        Protocol protocol = tracker == null ? key.protocol() : tracker.protocol();
        boolean canStop = protocol == null || protocol.isStream();
        boolean ended = tracker != null && tracker.isEnding();
        long silentMicros = Math.max(0, nowMicros - meter.lastMicros());
        return new StreamRow(
                key,
                protocol,
                meter.packets(),
                meter.bytes(),
                !mean ? meter.rateAt(nowMicros) : tracker == null ? meter.meanRate() : meter.pace(),
                tracker == null ? null : tracker.delivery(silentMicros),
                silentMicros / 1e6,
                canStop ? stops.stopsAt(ended ? meter.lastMicros() : nowMicros) : List.of(),
                canStop ? stops.forgotten() : 0,
                droppedHere,
                meter.historyAt(nowMicros));
    }
}
