package squash.net.protocol.node;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import squash.net.protocol.Counter;
import squash.net.protocol.Event;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * Asks for unicast copies from a peer whose multicast is silent, or whose copies prove better than its multicast, and
 * serves those who ask. While multicast is poor it tries one peer at a time, and all of them once one has proved it.
 */
public final class UnicastFallback extends Role {
    /** After a trial that failed, and twice as long after each further one. */
    private static final double FIRST_REST_SECONDS = 8;

    private static final double LONGEST_REST_SECONDS = 64;
    /** A trial that is undecided by now gets company: a beat can keep step with the clumps of an access point. */
    private static final double NEXT_TRIAL_SECONDS = 3;
    /** A peer that has sent no copy by now cannot, or will not. */
    private static final double FIRST_COPY_SECONDS = 2;

    private final LinkQuality quality;
    private final Map<Id, Request> requests = new HashMap<>();
    /** When each peer may be tried again. */
    private final Map<Id, CourtTime> failedUntil = new HashMap<>();

    private double restSeconds = FIRST_REST_SECONDS;
    private CourtTime trialAt = CourtTime.ZERO;
    private int trials;
    private boolean inUse;
    private CourtTime checkAt = CourtTime.ZERO;
    /** While multicast flows its packets bring the checks about, so only a silence needs a wake-up. */
    private CourtTime wakeAt = CourtTime.ZERO;

    /** One that is no trial lasts only as long as the silence that it is for, unless it proves its worth. */
    private record Request(PathComparison paths, CourtTime since, boolean isTrial) {}

    public UnicastFallback(Context context, LinkQuality quality) {
        super(context);
        this.quality = quality;
    }

    /** Whether the game is running on copies from any peer, and not just trying them. */
    public boolean isInUse() {
        return inUse;
    }

    /** Takes each packet from another process, repeats too. */
    public void note(Arrival arrival, CourtTime now) {
        Request request = requests.get(arrival.sender());
        if (request != null && arrival.header().sequence() != 0 && !arrival.isLobby()) {
            request.paths().note(arrival.header().sequence(), arrival.unicast(), now);
        }
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        Address from = arrival.from();
        if (from != null && arrival.message() instanceof Ask ask && ask.purpose() == Ask.Purpose.COPIES) {
            channel.copyTo(from, peers().values(), now);
        } else if (from != null && !arrival.isRelayed() && !arrival.header().wantsCopies() && !arrival.isLobby()) {
            channel.stopCopyingTo(from);
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (now.isBefore(checkAt)) {
            return wakeAt;
        }
        Map<Id, Address> peers = peers();
        requests.keySet().retainAll(peers.keySet());
        failedUntil.values().removeIf(now::isAfter);
        wakeAt = CourtTime.NEVER;
        for (Id peer : peers.keySet()) {
            double left = patienceWith(peer) - quality.silentSeconds(peer, now);
            wakeAt = wakeAt.orEarlier(now.plus(left));
            review(peer, left < 0, now);
        }
        report(requests.values().stream()
                .anyMatch(request -> request.paths().verdict(now) == PathComparison.Verdict.BETTER));
        if (quality.isPoor()) {
            startTrials(List.copyOf(peers.keySet()), now);
        } else {
            restSeconds = FIRST_REST_SECONDS;
        }
        channel.wantCopies(!requests.isEmpty());
        peers.forEach((peer, address) -> {
            if (requests.containsKey(peer)) {
                channel.sendTo(voice, new Ask(Ask.Purpose.COPIES, List.of()), address, now);
            }
        });
        checkAt = now.plus(Timing.COPIES_RENEWED);
        wakeAt = requests.isEmpty() ? wakeAt.orLater(checkAt) : checkAt;
        return wakeAt;
    }

    private void review(Id peer, boolean silent, CourtTime now) {
        Request request = requests.get(peer);
        PathComparison.Verdict verdict =
                request == null ? null : request.paths().verdict(now);
        if (silent) {
            if (request == null || verdict == PathComparison.Verdict.NO_BETTER) {
                requests.put(peer, new Request(new PathComparison(), now, false));
            }
        } else if (request == null
                || !quality.isPoor()
                || (!request.isTrial() && verdict != PathComparison.Verdict.BETTER)) {
            requests.remove(peer);
        } else if (verdict == PathComparison.Verdict.NO_BETTER
                || (!request.paths().hasHadCopies() && now.secondsSince(request.since()) > FIRST_COPY_SECONDS)) {
            requests.remove(peer);
            trialAt = now.plus(restSeconds);
            failedUntil.put(peer, trialAt);
            restSeconds = Math.min(LONGEST_REST_SECONDS, 2 * restSeconds);
        }
    }

    /** Peers take turns, and each process starts with another, so that no one peer bears all the trials. */
    private void startTrials(List<Id> peers, CourtTime now) {
        if (inUse) {
            peers.stream()
                    .filter(peer -> !failedUntil.containsKey(peer))
                    .forEach(peer ->
                            requests.computeIfAbsent(peer, first -> new Request(new PathComparison(), now, true)));
        } else if (!peers.isEmpty() && !now.isBefore(trialAt)) {
            trialAt = now.plus(NEXT_TRIAL_SECONDS);
            requests.putIfAbsent(
                    peers.get(Math.floorMod(voice.id().value() + trials++, peers.size())),
                    new Request(new PathComparison(), now, true));
        }
    }

    private void report(boolean used) {
        if (used != inUse) {
            inUse = used;
            if (used) {
                gate.count(Counter.COPIES_ASKED_FOR);
            }
            gate.tell(new Event.Detail(
                    used
                            ? "multicast is lossy, late or silent: asking for unicast copies"
                            : (quality.isPoor() ? "unicast is no better" : "multicast works again")
                                    + ": no more unicast copies"));
        }
    }

    private double patienceWith(Id peer) {
        if (!peer.equals(replica.terrain())) {
            return Timing.COPIES_FROM_MEMBER;
        }
        // With nobody on court, the terrain sends nothing but its announcements.
        boolean idle = replica.knowsTheCourt() && replica.roster().stream().allMatch(Member::isAway);
        return idle ? Timing.COPIES_FROM_IDLE_TERRAIN : Timing.COPIES_FROM_TERRAIN;
    }

    /** The other processes on the court, by a sender of each. */
    private Map<Id, Address> peers() {
        var peers = new LinkedHashMap<Id, Address>();
        Address terrain = replica.terrainAddress();
        if (terrain != null) {
            peers.put(replica.terrain(), terrain);
        }
        peers.putAll(replica.addressesBut(channel::speaksWith));
        return peers;
    }
}
