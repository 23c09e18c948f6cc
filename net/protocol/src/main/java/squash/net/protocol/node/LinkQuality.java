package squash.net.protocol.node;

import java.util.Map;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.ReplayWindow;
import squash.net.wire.Header;
import squash.net.wire.message.Announce;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** How well multicast reaches this process: how much is lost, how much is late, and from whom nothing comes. */
public final class LinkQuality {
    private static final int MAX_SENDERS = 64;

    /** The weight of one datagram in the running shares. */
    private static final double WEIGHT = 1 / 60.0;

    private static final int LONGEST_RUN_COUNTED = 20;
    private static final double LATE_SECONDS = 0.08;
    /** Seconds for each second: how fast a source's quickest transit is forgotten. */
    private static final double FORGETTING = 0.005;

    private static final double OWN_LATENESS_HALVES_SECONDS = 2;
    private static final double POOR_LOSS = 0.08;
    private static final double POOR_LATENESS = 0.15;

    /** The link is good again below this share of those limits. */
    private static final double RECOVERED = 0.3;

    private final Map<Id, Source> sources = new LruMap<>(MAX_SENDERS);
    private double loss;
    private double lateness;
    private boolean poor;
    private double ownLateSeconds;
    private CourtTime ownLateAt = CourtTime.ZERO;

    private static final class Source {
        private final ReplayWindow anyWay = new ReplayWindow();
        private final ReplayWindow multicast = new ReplayWindow();
        private CourtTime multicastAt;
        /** It includes the distance, and the error of both clocks, which no copy would mend. */
        private double quickestSeconds = Double.POSITIVE_INFINITY;

        Source(CourtTime now) {
            multicastAt = now;
        }
    }

    /** Takes each packet from another process, repeats too. */
    public void note(Arrival arrival, double oneWaySeconds, CourtTime now) {
        Header header = arrival.header();
        Source source = sourceOf(header.sender(), now);
        if (arrival.isLobby()) {
            // Queries and their answers may have come by broadcast.
            boolean isABeat = arrival.message() instanceof Announce announce
                    && announce.answers().equals(Id.NOBODY);
            source.multicastAt = isABeat && !arrival.unicast() ? now : source.multicastAt;
        } else if (header.sequence() != 0) {
            // Every number counts as lost when it is first known of, and is taken back when multicast brings it.
            for (int due = Math.min(source.anyWay.aheadBy(header.sequence()), LONGEST_RUN_COUNTED); due > 0; due--) {
                loss += WEIGHT * (1 - loss);
            }
            source.anyWay.admit(header.sequence());
            if (!arrival.unicast() && source.multicast.admit(header.sequence())) {
                double transit = now.secondsSince(header.time());
                source.quickestSeconds =
                        Math.min(transit, source.quickestSeconds + FORGETTING * now.secondsSince(source.multicastAt));
                source.multicastAt = now;
                loss = Math.max(0, loss - WEIGHT);
                boolean late =
                        transit - ownLateness(now) > LATE_SECONDS + Math.max(oneWaySeconds, source.quickestSeconds);
                lateness += WEIGHT * ((late ? 1 : 0) - lateness);
            }
        }
        double badness = Math.max(loss / POOR_LOSS, lateness / POOR_LATENESS);
        poor = badness > (poor ? RECOVERED : 1);
    }

    /** This process ran that long after it was due. What arrives waits as long, through no fault of the network's. */
    public void ranLate(double seconds, CourtTime now) {
        ownLateSeconds = Math.max(seconds, ownLateness(now));
        ownLateAt = now;
    }

    /** The worst of late, fading. */
    private double ownLateness(CourtTime now) {
        return ownLateSeconds * Math.pow(0.5, now.secondsSince(ownLateAt) / OWN_LATENESS_HALVES_SECONDS);
    }

    public double loss() {
        return loss;
    }

    boolean isPoor() {
        return poor;
    }

    /** How long no multicast has come from this sender, counted at most from the first time of asking. */
    double silentSeconds(Id sender, CourtTime now) {
        return now.secondsSince(sourceOf(sender, now).multicastAt);
    }

    private Source sourceOf(Id sender, CourtTime now) {
        return sources.computeIfAbsent(sender, first -> new Source(now));
    }
}
