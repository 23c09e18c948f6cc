package squash.net.protocol.node;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.LocalSender;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.court.Names;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;

/** Runs the players and balls that the roster gives to this process: those of its seats, and any of the house's. */
final class LocalMembers extends Role {
    private final Context context;
    private final LinkQuality quality;
    private final List<LocalSeat> seats;
    private final boolean again;
    private final SplittableRandom random;
    private final Map<Key, Role> roles = new LinkedHashMap<>();
    private List<Member> running = List.of();

    private final Map<LocalSeat, Player> ownPlayers = new LinkedHashMap<>();

    /** By voice, the latest seats that have been given up. */
    private final Map<Id, LocalSeat> unseated = new LruMap<>(Member.MAX_OF_A_KIND);

    /** A role starts afresh when either changes. */
    private record Key(Id member, Id voice) {}

    /** {@code again} is whether the seats were last on this court, and so their players come back to their stances. */
    LocalMembers(Context context, LinkQuality quality, List<LocalSeat> seats, boolean again, SplittableRandom random) {
        super(context);
        this.context = context;
        this.quality = quality;
        this.seats = seats;
        this.again = again;
        seats.stream().filter(seat -> !again).forEach(seat -> seat.results = new ResultAgreement());
        this.random = random;
    }

    void intend() {
        ownPlayers.forEach((seat, player) -> {
            player.intend(seat.intent);
            player.wear(seat.guest.look());
        });
    }

    /** Stops running this seat's player, who says goodbye. */
    void unseat(LocalSeat seat, CourtTime now) {
        ownPlayers.remove(seat);
        roles.keySet().removeIf(key -> key.voice().equals(seat.voice.id()));
        unseated.put(seat.voice.id(), seat);
        channel.farewell(seat.voice, destinationOf(seat), replica.terrainAddress(), now);
    }

    /** Comes first in a wake-up. */
    void strike(CourtTime now) {
        for (Role role : roles.values()) {
            if (role instanceof Player player) {
                player.strike(now);
            }
        }
    }

    /** Tells each seat where its player is. */
    void noteStances(CourtTime now) {
        ownPlayers.forEach((seat, player) -> seat.stance = player.positionAt(now));
    }

    /** The court as this process's own players see it. */
    Snapshot view(Snapshot court) {
        Snapshot seen = court;
        for (LocalSeat seat : seats) {
            Player player = ownPlayers.get(seat);
            seen = player == null ? seen : player.view(seen, seat.number);
        }
        return seen;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (arrival.message() instanceof CourtReport) {
            startAndStop(now);
            // A goodbye may be lost, or overtake its join, and a terrain never times out a voice of its own process.
            unseated.values().stream()
                    .filter(gone -> replica.voicedBy(gone.voice.id())
                            .filter(member -> !member.isAway())
                            .isPresent())
                    .forEach(gone ->
                            channel.say(gone.voice, new Leave(destinationOf(gone)), now, replica.terrainAddress()));
        }
        ownPlayers.forEach((seat, player) -> replica.voicedBy(seat.voice.id()).ifPresent(me -> {
            seat.results
                    .hear(arrival, me, replica, now)
                    .ifPresent(result -> gate.tell(new Event.Agreed(me.id(), result)));
            player.hold(seat.results.resultAt(now));
        }));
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

    private Id destinationOf(LocalSeat seat) {
        return seat.comesBack ? channel.court() : Id.NOBODY;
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
            LocalSeat seat = seatOf(member.voice());
            if (seat != null && !member.isAway()) {
                ours.add(key);
                roles.computeIfAbsent(key, first -> asGuest(member, seat, now));
            } else if (member.runner().equals(Id.NOBODY)
                    ? keepsHouse && member.isRunByTheTerrain()
                    : seatOf(member.runner()) != null) {
                ours.add(key);
                roles.computeIfAbsent(key, first -> forTheHouse(member, now));
            }
        }
        roles.keySet().retainAll(ours);
    }

    private @Nullable LocalSeat seatOf(Id voice) {
        return seats.stream()
                .filter(seat -> seat.voice.id().equals(voice))
                .findFirst()
                .orElse(null);
    }

    private Role asGuest(Member member, LocalSeat seat, CourtTime now) {
        Role role = start(member, seat.voice, seat.guest, again ? seat.stance : null, now);
        if (role instanceof Player player) {
            ownPlayers.put(seat, player);
        }
        return role;
    }

    private Role forTheHouse(Member member, CourtTime now) {
        String name =
                replica.givenNameOf(member.id()).orElse(member.colour().label() + (member.plays() ? " bot" : " ball"));
        int skill = replica.state().charter().skill();
        var guest = new Plan.Guest(member.part(), name, member.colour(), member.racketCm(), skill, Plan.Updates.CHANGE)
                .playing(replica.state().charter().style());
        return start(member, new LocalSender(member.voice()), guest, null, now);
    }

    private Role start(Member member, LocalSender speaker, Plan.Guest guest, @Nullable Vec3 place, CourtTime now) {
        return member.plays()
                ? new Player(context.speakingAs(speaker), quality, member, guest, place, random.split(), now)
                : new Ball(context.speakingAs(speaker), member.id(), Names.tidy(guest.name()), now);
    }
}
