package squash.net.protocol.terrain;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/**
 * Which players a terrain knows, by their own signed word, to be with it. A rival's figures are only its own word, so
 * none counts against most of those who were there when that rival went.
 */
public final class Following {
    private static final int MAX_PLAYERS = 4 * Member.MAX_OF_A_KIND;

    private final CourtView replica;
    private final Map<Id, Follower> players = new LruMap<>(MAX_PLAYERS);

    /** Those who had taken part before this terrain began, such as the one that it took over from. */
    private final Set<Fingerprint> earlier;

    private @Nullable CourtTime startedAt;

    private static final class Follower {
        private final CourtTime since;
        private Member member;
        private Optional<Fingerprint> key = Optional.empty();
        private CourtTime heardAt;

        /** When it was last known to be with this terrain, which it may be still; or else when it was listed. */
        private CourtTime withAt;

        private boolean wasWith;
        private boolean isWith;

        Follower(Member member, CourtTime now) {
            this.member = member;
            since = now;
            withAt = now;
            heardAt = now;
        }

        boolean isOwn() {
            return member.isGuest() && member.address() == null;
        }

        /** One that has been silent for so long may have followed an heir. */
        boolean isWith(CourtTime now) {
            return isOwn() || (isWith && now.secondsSince(heardAt) <= Timing.FOLLOW_HEIR);
        }
    }

    public Following(CourtView replica) {
        this.replica = replica;
        earlier = replica.keys().peers();
    }

    /** Takes each new roster. One who has gone from it without being away has quit, and no longer counts. */
    public void see(List<Member> roster, CourtTime now) {
        boolean isInherited = startedAt == null;
        startedAt = isInherited ? now : startedAt;
        players.values()
                .removeIf(player -> !player.member.isAway()
                        && roster.stream().noneMatch(member -> member.id().equals(player.member.id())));
        for (Member member : roster) {
            if (member.plays() && (member.isGuest() || players.containsKey(member.id()))) {
                boolean hasJoined = !isInherited && !players.containsKey(member.id());
                Follower player = players.computeIfAbsent(member.id(), first -> new Follower(member, now));
                if (hasJoined) {
                    heard(player, true, now);
                }
                player.member = member;
                player.key = replica.keys().of(member.voice());
            }
        }
    }

    /** Each report of a player's names the terrain that it goes by. */
    public void hear(Arrival arrival, CourtTime now) {
        Follower player = replica.voicedBy(arrival.sender())
                .map(member -> players.get(member.id()))
                .orElse(null);
        if (player != null) {
            player.key = Optional.of(arrival.signer());
            heard(
                    player,
                    arrival.message() instanceof PlayerReport report
                            ? report.heir().equals(replica.state().heir())
                            : player.isWith(now),
                    now);
        }
    }

    /** This process has slept for long enough to have an heir, which has then done no wrong. */
    public void slept() {
        players.values().forEach(player -> {
            player.isWith = false;
            player.wasWith = false;
        });
    }

    /**
     * Whether most are with this terrain, of the people and then of all players. Of equal halves this one stays, if the
     * rival was once with it. So two terrains never both hold. A rival of this process's own account is believed.
     */
    boolean holdsAgainst(Fingerprint rival, CourtTime now) {
        if (rival.equals(replica.keys().own())) {
            return false;
        }
        List<Follower> its = players.values().stream()
                .filter(player -> player.key.equals(Optional.of(rival)))
                .toList();
        List<Follower> gone = its.stream().filter(player -> !player.isWith(now)).toList();
        CourtTime then = gone.stream()
                .map(player -> player.withAt)
                .min(Comparator.naturalOrder())
                .orElse(its.isEmpty() && earlier.contains(rival) ? Objects.requireNonNullElse(startedAt, now) : now);
        int people = 0;
        int all = 0;
        for (Follower player : players.values()) {
            if (!player.since.isAfter(then)
                    && (player.isOwn() || then.secondsSince(player.heardAt) < Timing.MEMBER_GONE)) {
                int vote = player.isWith(now) ? 1 : -1;
                people += player.member.part() == Part.PERSON ? vote : 0;
                all += vote;
            }
        }
        return people != 0 ? people > 0 : all != 0 ? all > 0 : gone.stream().anyMatch(player -> player.wasWith);
    }

    private static void heard(Follower player, boolean isWith, CourtTime now) {
        player.heardAt = now;
        player.isWith = isWith;
        player.wasWith |= isWith;
        player.withAt = isWith ? now : player.withAt;
    }
}
