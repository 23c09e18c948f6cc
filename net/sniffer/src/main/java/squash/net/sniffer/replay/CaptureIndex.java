package squash.net.sniffer.replay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.events.Statistician;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtReport;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.match.MatchStats;

/**
 * What one pass through a capture finds: its courts, and when each rally opens. Times are the timeline's. Once it has
 * {@linkplain #begun begun}, another thread may play what has been found so far.
 */
public final class CaptureIndex {
    private static final int MAX_COURTS_NAMED = 16;
    private static final int MAX_MARKS = 100_000;
    private static final int MAX_RESULTS = 1000;
    private static final int DATAGRAMS_BETWEEN_BOOKMARKS = 2000;
    private static final double HEAD_START_SECONDS = 5;

    private final Map<Id, String> courts = new LinkedHashMap<>();
    private final NavigableMap<Double, Id> visits = new ConcurrentSkipListMap<>();
    private final NavigableSet<Double> rallies = new ConcurrentSkipListSet<>();
    private final NavigableMap<Double, MatchStats> results = new ConcurrentSkipListMap<>();
    private final Set<Fingerprint> terrains = ConcurrentHashMap.newKeySet();
    private final NavigableMap<Double, CaptureTimeline.Bookmark> bookmarks = new ConcurrentSkipListMap<>();
    private final CompletableFuture<Boolean> begun = new CompletableFuture<>();
    private final Statistician statistician = new Statistician(this::ended);
    private Id watched = Id.NOBODY;
    private int rally;
    private double now;
    private volatile double end;
    private volatile boolean isWhole;
    private int port;

    /** Takes the events of a capture, each with the game's port. */
    public interface Audience {
        void event(CourtEvent event, int port);
    }

    /** Goes through the timeline at once, until its end or until the time is over. */
    public CaptureIndex read(
            CaptureTimeline timeline, @Nullable String court, Audience audience, BooleanSupplier isOver) {
        var driver = new ReplayDriver(court, null, timeline.passphrase(), event -> take(event, audience));
        for (long count = 1; !isOver.getAsBoolean() && Double.isFinite(timeline.nextAt()); count++) {
            now = timeline.nextAt();
            Udp udp = timeline.take();
            if (count % DATAGRAMS_BETWEEN_BOOKMARKS == 0 && bookmarks.size() < MAX_MARKS) {
                bookmarks.put(now, timeline.bookmark());
            }
            port = udp.isMulticast() ? udp.to().port() : port;
            driver.hear(udp, now);
            driver.terrainsKey().filter(key -> terrains.size() < MAX_MARKS).ifPresent(terrains::add);
            if (!begun.isDone() && hasGame() && end > start() + HEAD_START_SECONDS) {
                begun.complete(true);
            }
        }
        driver.quit();
        isWhole = true;
        return this;
    }

    /** When it has found enough of a game to start playing it, which may be never. */
    public CompletionStage<Boolean> begun() {
        return begun.minimalCompletionStage();
    }

    /** Whether the pass is over, so that {@link #end} will grow no more. */
    public boolean isWhole() {
        return isWhole;
    }

    /** The last one that leaves out no datagram from this time on. */
    public Optional<CaptureTimeline.Bookmark> bookmarkBefore(double time) {
        return Optional.ofNullable(bookmarks.lowerEntry(time)).map(Map.Entry::getValue);
    }

    /** So that a watcher who starts in the middle follows no impostor. */
    public Plan.Access access() {
        return terrains::contains;
    }

    /** Whether any court was watched. */
    public boolean hasGame() {
        return !visits.isEmpty();
    }

    /** The courts that were heard and not watched, each as its name and id. */
    public List<String> otherCourts() {
        return unwatched(courts.entrySet().stream());
    }

    /** Those of them that a user who typed this may mean. */
    public List<String> otherCourtsNamed(String typed) {
        return unwatched(
                courts.entrySet().stream().filter(court -> Names.isMeant(typed, court.getKey(), court.getValue())));
    }

    private List<String> unwatched(Stream<Map.Entry<Id, String>> some) {
        return some.filter(court -> !visits.containsValue(court.getKey()))
                .map(court -> '"' + court.getValue() + "\" (" + court.getKey() + ")")
                .toList();
    }

    public double start() {
        return visits.firstKey();
    }

    public double end() {
        return Math.max(start(), end);
    }

    public Id courtAt(double time) {
        return Objects.requireNonNullElse(visits.floorEntry(time), visits.firstEntry())
                .getValue();
    }

    /** When the next rally opens, or else the end. */
    public double rallyAfter(double time) {
        return Objects.requireNonNullElse(rallies.higher(time), end());
    }

    /** When the last rally opened, or else the start. */
    public double rallyBefore(double time) {
        return Objects.requireNonNullElse(rallies.lower(time), start());
    }

    /** The match that has just ended, if no rally has opened since. */
    public Optional<MatchStats> resultAt(double time) {
        return Optional.ofNullable(results.floorEntry(time))
                .filter(result -> time < Objects.requireNonNullElse(rallies.higher(result.getKey()), Double.MAX_VALUE))
                .map(Map.Entry::getValue);
    }

    private void ended(MatchStats match) {
        if (match.isFinished() && results.size() < MAX_RESULTS) {
            results.put(now, match);
        }
    }

    private void take(Event event, Audience audience) {
        if (event instanceof CourtEvent.Ready ready) {
            watched = ready.court();
            rally = 0;
            if (visits.size() < MAX_MARKS) {
                visits.put(now, watched);
            }
        }
        if (event instanceof CourtEvent onCourt) {
            audience.event(onCourt, port);
        } else if (event instanceof Event.Heard heard) {
            note(heard.packet());
        }
        statistician.accept(event);
    }

    private void note(Packet packet) {
        boolean isWatched = packet.header().court().equals(watched) && hasGame();
        end = isWatched ? now : end;
        if (packet.header().sealed()
                && packet.message().cover().orElse(null) instanceof Announce.Cover cover
                && courts.size() < MAX_COURTS_NAMED) {
            courts.put(packet.header().court(), cover.name());
        } else if (packet.message() instanceof CourtReport report) {
            if (courts.size() < MAX_COURTS_NAMED) {
                courts.put(packet.header().court(), report.state().charter().name());
            }
            if (isWatched && report.state().board().rallies() > rally && rallies.size() < MAX_MARKS) {
                rally = report.state().board().rallies();
                rallies.add(now);
            }
        }
    }
}
