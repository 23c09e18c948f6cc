package squash.net.sniffer.replay;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import squash.net.protocol.events.Statistician;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Packet;
import squash.net.wire.legacy.CaptureCodec;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtReport;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;

/** The matches on every court of a capture, found in one pass with a watcher for each court. */
public final class RecordedMatches {
    private static final int MAX_COURTS_AT_ONCE = 64;

    private final CaptureCodec codec = new CaptureCodec();
    private final Consumer<MatchStats> audience;

    /** The court that was heard longest ago comes first. */
    private final Map<Id, Watcher> watchers = new LinkedHashMap<>(16, 0.75f, true);

    private record Watcher(ReplayDriver driver, Statistician statistician) {
        void leave() {
            driver.quit();
            statistician.finish();
        }
    }

    private RecordedMatches(Consumer<MatchStats> audience) {
        this.audience = audience;
    }

    /** Hands over each match as it ends, and then those that the capture cuts short. Says whether it had any court. */
    public static boolean read(CaptureTimeline timeline, BooleanSupplier isOver, Consumer<MatchStats> audience) {
        var matches = new RecordedMatches(audience);
        while (!isOver.getAsBoolean() && Double.isFinite(timeline.nextAt())) {
            double at = timeline.nextAt();
            matches.hear(timeline.take(), at);
        }
        matches.watchers.values().forEach(Watcher::leave);
        return !matches.watchers.isEmpty();
    }

    private void hear(Udp udp, double at) {
        if (codec.decode(udp.payload()) instanceof Packet packet) {
            Id court = packet.header().court();
            Watcher watcher = watchers.get(court);
            if (watcher == null && (packet.message() instanceof CourtReport || packet.message() instanceof Announce)) {
                watcher = watch(court);
            }
            if (watcher != null) {
                watcher.driver().hear(udp, packet, at);
            }
        }
    }

    private Watcher watch(Id court) {
        if (watchers.size() == MAX_COURTS_AT_ONCE) {
            Iterator<Watcher> oldest = watchers.values().iterator();
            oldest.next().leave();
            oldest.remove();
        }
        var statistician = new Statistician(audience);
        var watcher = new Watcher(new ReplayDriver(court.toString(), statistician), statistician);
        watchers.put(court, watcher);
        return watcher;
    }
}
