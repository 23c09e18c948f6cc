package squash.net.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import squash.net.protocol.Timing;
import squash.net.wire.Header;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.sim.court.Id;

/** What has really gone wrong on a LAN, to hold a gap or a let against. Times are on the LAN's clock. */
final class FaultLog {
    /** A process finds out within the first, and waits to tell of it for the second at most. */
    private static final double EFFECT_SECONDS = Timing.MEMBER_GONE + Timing.EVENT_WAITS;

    /** Among colliding balls a report may be the third and last to repeat a stroke. */
    private static final int REPORTS_OF_A_STROKE = 3;

    private final SimulatedLan lan;
    private final List<Outage> ended = new ArrayList<>();
    private final Map<List<Station>, Double> apartSince = new HashMap<>();

    /** When each process spoke as a terrain or as a ball. */
    private final Map<Station, TreeSet<Double>> ownedAt = new HashMap<>();

    private final Map<Station, TreeSet<Double>> resignedAt = new HashMap<>();
    private final List<SimulatedLan.Sent> ballReports = new ArrayList<>();
    private final TreeSet<Double> cheatedAt = new TreeSet<>();
    private final TreeSet<Double> lossyAt = new TreeSet<>();

    /** These two could not reach each other, since the network was split or one of them was not running. */
    private record Outage(List<Station> between, double from, double until) {}

    FaultLog(SimulatedLan lan) {
        this.lan = lan;
        lan.tap(this::see);
    }

    /** Whether this process had just been cut off, for long enough to lose events, from a terrain or a ball. */
    boolean justifyAGap(Station by, double at) {
        return around(at)
                .anyMatch(outage -> outage.between().contains(by)
                        && Math.min(at, outage.until()) - deafSince(by, outage) >= Timing.FOLLOW_HEIR
                        && outage.between().stream()
                                .anyMatch(
                                        other -> other != by && (ownedBefore(other, outage) || ownsAfter(other, at))));
    }

    /**
     * Whether this process had just lost so many of one ball's reports in a row that strokes can have gone with them.
     */
    boolean lostTheRepeats(Station by, double at) {
        var lostInARow = new HashMap<Id, Integer>();
        for (SimulatedLan.Sent sent : ballReports) {
            Header header = sent.packet().header();
            if (sent.by() != by && sent.at() <= at && sent.at() >= at - Timing.HEARD_LATELY) {
                if (by.ballsHeard.contains(header)) {
                    lostInARow.remove(header.sender());
                } else if (lostInARow.merge(header.sender(), 1, Integer::sum) >= REPORTS_OF_A_STROKE) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether any process had just been cut off, or cheated, or had stopped since the call before. */
    boolean justifyALet(double lastCallAt, double at) {
        return around(at).findAny().isPresent()
                || wasCheated(at)
                || lan.stations.stream()
                        .anyMatch(station -> station.stoppedAt <= at
                                && station.stoppedAt >= Math.min(lastCallAt, at - EFFECT_SECONDS));
    }

    boolean wasCheated(double at) {
        return isJustBefore(cheatedAt, at);
    }

    boolean wasLossy(double at) {
        return isJustBefore(lossyAt, at);
    }

    private void see(SimulatedLan.Sent sent) {
        double now = lan.now();
        Message message = sent.packet().message();
        if (message instanceof BallReport || (message instanceof CourtReport && sent.by().isTerrain)) {
            ownedAt.computeIfAbsent(sent.by(), first -> new TreeSet<>()).add(now);
        }
        if (message instanceof BallReport && sent.way() == SimulatedLan.Way.MULTICAST) {
            ballReports.add(sent);
        }
        if (message instanceof Leave leave
                && leave.movesTo().equals(sent.packet().header().court())) {
            resignedAt.computeIfAbsent(sent.by(), first -> new TreeSet<>()).add(now);
        }
        if (sent.by().tamper != null) {
            cheatedAt.add(now);
        }
        if (lan.conditions.loss + lan.conditions.multicastLoss + sent.by().multicastLoss > 0) {
            lossyAt.add(now);
        }
        for (int index = 0; index < lan.stations.size(); index++) {
            Station one = lan.stations.get(index);
            for (Station other : lan.stations.subList(0, index)) {
                if (one.side != other.side || Math.max(one.frozenUntil, other.frozenUntil) > now) {
                    apartSince.putIfAbsent(List.of(one, other), now);
                } else if (!apartSince.isEmpty() && apartSince.containsKey(List.of(one, other))) {
                    ended.add(new Outage(List.of(one, other), apartSince.remove(List.of(one, other)), now));
                }
            }
        }
    }

    private Stream<Outage> around(double at) {
        return Stream.concat(
                        ended.stream(),
                        apartSince.entrySet().stream().map(open -> new Outage(open.getKey(), open.getValue(), at)))
                .filter(outage -> outage.from() <= at && outage.until() >= at - EFFECT_SECONDS);
    }

    /** Loss may begin a silence that an outage then draws out, so under loss it counts from the terrain's last word. */
    private double deafSince(Station by, Outage outage) {
        Double heardAt = by.terrainHeardAt.floor(outage.from());
        return heardAt == null || ownedBefore(by, outage) || !wasLossy(outage.from()) ? outage.from() : heardAt;
    }

    private boolean ownedBefore(Station station, Outage outage) {
        return owned(station, outage.from() - Timing.HEARD_LATELY, outage.from());
    }

    /** An heir that has given way again does not count, so the side that kept its terrain and balls has no excuse. */
    private boolean ownsAfter(Station station, double at) {
        double from = at - Timing.HEARD_LATELY;
        boolean resigned = !resignedAt
                .getOrDefault(station, new TreeSet<>())
                .subSet(from, true, at, true)
                .isEmpty();
        return owned(station, resigned ? at : from, at + Timing.HEARD_LATELY);
    }

    private boolean owned(Station station, double from, double until) {
        return !ownedAt.getOrDefault(station, new TreeSet<>())
                .subSet(from, until)
                .isEmpty();
    }

    private static boolean isJustBefore(TreeSet<Double> times, double at) {
        return !times.subSet(at - EFFECT_SECONDS, true, at, true).isEmpty();
    }
}
