package squash.net.protocol.node;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Plan;
import squash.net.protocol.link.LinkQuality;
import squash.net.protocol.members.Ball;
import squash.net.protocol.members.Player;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.CourtChannel;
import squash.net.protocol.transport.LocalSender;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;

/** Runs the players and balls that the roster gives to this process: its guest, and any of the house's. */
final class LocalMembers implements Role {
    private final CourtChannel channel;
    private final CourtView replica;
    private final LinkQuality quality;
    private final LocalSender voice;
    private final Plan.@Nullable Guest guest;
    private final @Nullable Vec3 stance;
    private final SplittableRandom random;
    private final Map<Key, Role> roles = new LinkedHashMap<>();
    private List<Member> running = List.of();
    private @Nullable Player ownPlayer;

    /** A role starts afresh when either changes. */
    private record Key(Id member, Id voice) {}

    /** With a stance, the guest comes back to that place. */
    LocalMembers(
            CourtChannel channel,
            CourtView replica,
            LinkQuality quality,
            LocalSender voice,
            Plan.@Nullable Guest guest,
            @Nullable Vec3 stance,
            SplittableRandom random) {
        this.channel = channel;
        this.replica = replica;
        this.quality = quality;
        this.voice = voice;
        this.guest = guest;
        this.stance = stance;
        this.random = random;
    }

    void intend(Intent intent) {
        if (ownPlayer != null) {
            ownPlayer.intend(intent);
        }
    }

    /** Comes first in a wake-up. */
    void strike(CourtTime now) {
        for (Role role : roles.values()) {
            if (role instanceof Player player) {
                player.strike(now);
            }
        }
    }

    /** Where this process's own player is, if it has one. */
    @Nullable
    Vec3 stance(CourtTime now) {
        return ownPlayer == null ? stance : ownPlayer.positionAt(now);
    }

    /** The court as this process's own player sees it, if it has one. */
    Snapshot view(Snapshot court) {
        return ownPlayer == null ? court : ownPlayer.view(court);
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (arrival.message() instanceof CourtReport) {
            startAndStop(now);
        }
        roles.values().forEach(role -> role.hear(arrival, now));
    }

    @Override
    public CourtTime act(CourtTime now) {
        CourtTime next = CourtTime.NEVER;
        for (Role role : roles.values()) {
            next = next.orEarlier(role.act(now));
        }
        return next;
    }

    @Override
    public void paused(double seconds, CourtTime now) {
        roles.values().forEach(role -> role.paused(seconds, now));
    }

    @Override
    public void quit(CourtTime now) {
        roles.values().forEach(role -> role.quit(now));
    }

    private void startAndStop(CourtTime now) {
        if (replica.roster().equals(running)) {
            return;
        }
        running = replica.roster();
        boolean keepsHouse = replica.isHosted() && replica.state().terrain().equals(replica.terrain());
        var ours = new HashSet<Key>();
        for (Member member : running) {
            var key = new Key(member.id(), member.voice());
            if (guest != null && !member.isAway() && member.voice().equals(voice.id())) {
                ours.add(key);
                roles.computeIfAbsent(key, first -> asGuest(member, guest, now));
            } else if (member.runner().equals(Id.NOBODY)
                    ? keepsHouse && member.isRunByTheTerrain()
                    : member.runner().equals(voice.id())) {
                ours.add(key);
                roles.computeIfAbsent(key, first -> forTheHouse(member, now));
            }
        }
        roles.keySet().retainAll(ours);
    }

    private Role asGuest(Member member, Plan.Guest wish, CourtTime now) {

        Role role = start(member, voice, wish, stance, now);
        ownPlayer = role instanceof Player player ? player : null;
        return role;
    }

    private Role forTheHouse(Member member, CourtTime now) {
        String name = replica.nameOf(member.id())
                .orElse(member.colour().label() + (member.part().plays() ? " bot" : " ball"));
        int skill = replica.state().charter().skill();
        var wish = new Plan.Guest(member.part(), name, member.colour(), member.racketCm(), skill, Plan.Updates.CHANGE);
        return start(member, new LocalSender(member.voice()), wish, null, now);
    }

    private Role start(Member member, LocalSender speaker, Plan.Guest wish, @Nullable Vec3 place, CourtTime now) {
        return member.part().plays()
                ? new Player(channel, replica, quality, speaker, member, wish, place, random.split(), now)
                : new Ball(channel, replica, speaker, member.id(), Names.tidy(wish.name()), now);
    }
}
