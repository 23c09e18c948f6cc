package squash.net.role;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import squash.net.wire.CourtReport;
import squash.net.wire.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;

/** Runs the players and balls that the roster gives to this process: its guest, and, with the terrain, the house's. */
final class Crew implements Role {
    private final Channel channel;
    private final Listener listener;
    private final Reception reception;
    private final Voice voice;
    private final Plan.@Nullable Guest guest;
    private final @Nullable Vec3 stance;
    private final SplittableRandom random;
    private final Map<Id, Role> byVoice = new LinkedHashMap<>();
    private List<Member> mustered = List.of();
    private @Nullable Player ownPlayer;

    /** With a stance, the guest comes back to that place. */
    Crew(
            Channel channel,
            Listener listener,
            Reception reception,
            Voice voice,
            Plan.@Nullable Guest guest,
            @Nullable Vec3 stance,
            SplittableRandom random) {
        this.channel = channel;
        this.listener = listener;
        this.reception = reception;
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
            muster(now);
        }
        byVoice.values().forEach(role -> role.hear(arrival, now));
    }

    @Override
    public CourtTime act(CourtTime now) {
        CourtTime next = CourtTime.NEVER;
        for (Role role : byVoice.values()) {
            next = next.orEarlier(role.act(now));
        }
        return next;
    }

    @Override
    public void paused(double seconds, CourtTime now) {
        byVoice.values().forEach(role -> role.paused(seconds, now));
    }

    @Override
    public void quit(CourtTime now) {
        byVoice.values().forEach(role -> role.quit(now));
    }

    private void muster(CourtTime now) {
        if (listener.roster().equals(mustered)) {
            return;
        }
        mustered = listener.roster();
        boolean keepsHouse = listener.isHosted() && listener.state().terrain().equals(listener.terrain());
        var ours = new HashSet<Id>();
        for (Member member : mustered) {
            if (guest != null && !member.isAway() && member.voice().equals(voice.id())) {
                ours.add(member.voice());
                byVoice.computeIfAbsent(member.voice(), first -> asGuest(member, guest, now));
            } else if (keepsHouse && member.isRunByTheTerrain()) {
                ours.add(member.voice());
                byVoice.computeIfAbsent(member.voice(), first -> forTheHouse(member, now));
            }
        }
        byVoice.keySet().retainAll(ours);
    }

    private Role asGuest(Member member, Plan.Guest wish, CourtTime now) {
        if (stance != null) {
            listener.trackOf(member).standAt(stance);
        }
        Role role = start(member, voice, wish, now);
        ownPlayer = role instanceof Player player ? player : null;
        return role;
    }

    private Role forTheHouse(Member member, CourtTime now) {
        String name = listener.presence()
                .nameOf(member.id())
                .orElse(member.colour().label() + (member.part().plays() ? " bot" : " ball"));
        int skill = listener.state().charter().skill();
        var wish = new Plan.Guest(member.part(), name, member.colour(), member.racketCm(), skill, Plan.Updates.CHANGE);
        return start(member, new Voice(member.voice()), wish, now);
    }

    private Role start(Member member, Voice speaker, Plan.Guest wish, CourtTime now) {
        return member.part().plays()
                ? new Player(channel, listener, reception, speaker, member, wish, random.split(), now)
                : new Ball(channel, listener, speaker, member.id(), Names.tidy(wish.name()), now);
    }
}
