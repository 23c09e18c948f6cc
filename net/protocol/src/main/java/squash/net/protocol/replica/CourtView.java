package squash.net.protocol.replica;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PeerKeys;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.game.NetworkHealth;
import squash.sim.game.Snapshot;
import squash.sim.judge.History;
import squash.sim.rules.Board;
import squash.sim.rules.Rules;

/** All that a process has heard about its court, for its roles to read. Only {@link CourtReplica} writes it. */
public abstract class CourtView {
    private static final int MAX_SENDERS = 128;

    /** Of the terrain, and of the voices on the roster. */
    final Map<Id, CourtTime> heardAt = new HashMap<>();

    final PeerKeys keys;
    final MemberNames names;
    final Set<Id> goodbyes = Collections.newSetFromMap(new LruMap<>(MAX_SENDERS));
    final Map<Id, Address> unicastFrom = new LruMap<>(MAX_SENDERS);
    final Map<Id, PlayerReplica> players = new HashMap<>();
    final Map<Id, BallReplica> balls = new HashMap<>();
    Id terrain;

    @Nullable
    Address terrainAddress;

    @Nullable
    Arrival terrainsWord;

    @Nullable
    CourtState state;

    @Nullable
    Rules rules;

    @Nullable
    MeetingReplica meetings;

    int revision;
    int playRevision;

    CourtView(PeerKeys keys, Id terrain) {
        this.keys = keys;
        this.terrain = terrain;
        names = new MemberNames(keys);
    }

    /** The sender that runs the court. */
    public Id terrain() {
        return terrain;
    }

    /** Null if the terrain is in this process. */
    public @Nullable Address terrainAddress() {
        return terrainAddress;
    }

    public boolean knowsTheCourt() {
        return state != null;
    }

    /** Only once the court is known. */
    public CourtState state() {
        return Objects.requireNonNull(state);
    }

    /** Any message is a sign of life. Someone who has not been heard yet counts from when they were listed. */
    public CourtTime heardAt(Id sender, CourtTime now) {
        return heardAt.getOrDefault(sender, now);
    }

    public Optional<String> givenNameOf(Id member) {
        return names.of(member);
    }

    public PeerKeys keys() {
        return keys;
    }

    /** The latest of the terrain's reports, as it came. */
    public Optional<Arrival> terrainsWord() {
        return Optional.ofNullable(terrainsWord);
    }

    /** As it is shown, which tells a namesake apart. */
    public Optional<String> nameOf(Id member) {
        Member listed = knowsTheCourt() ? state().member(member).orElse(null) : null;
        return givenNameOf(member).map(name -> listed == null ? name : listed.shown(name));
    }

    public boolean hasSaidGoodbye(Id sender) {
        return goodbyes.contains(sender);
    }

    public boolean isHosted() {
        return terrainAddress() == null;
    }

    public List<Member> roster() {
        return knowsTheCourt() ? state().roster() : List.of();
    }

    public Optional<Member> voicedBy(Id sender) {
        return knowsTheCourt() ? state().voicedBy(sender) : Optional.empty();
    }

    public double silentSeconds(Id sender, CourtTime now) {
        return now.secondsSince(heardAt(sender, now));
    }

    /**
     * A loopback address on the roster means the terrain's machine, not this one. A NAT may show this process another
     * port than it shows the terrain.
     */
    public @Nullable Address addressOf(Member member) {
        Address listed = member.address();
        if (listed != null && listed.isLoopback() && terrainAddress != null) {
            listed = new Address(terrainAddress.ip(), listed.port());
        }
        Address seen = unicastFrom.get(member.voice());
        return listed != null && seen != null && seen.ip() == listed.ip() ? seen : listed;
    }

    /** Where members take unicast, by voice, but for those that this process or the terrain's runs. */
    public Map<Id, Address> addressesBut(Predicate<Id> isOwn) {
        var addresses = new LinkedHashMap<Id, Address>();
        for (Member member : roster()) {
            Address address = addressOf(member);
            if (address != null && !isOwn.test(member.voice())) {
                addresses.put(member.voice(), address);
            }
        }
        return addresses;
    }

    /** Only once the court is known. */
    public Rules rules() {
        return Objects.requireNonNull(rules);
    }

    /** Changes whenever the board or a ball's latest stroke has. */
    public int playRevision() {
        return playRevision;
    }

    /** Changes with that, and whenever more may have become final. */
    public int revision() {
        return revision;
    }

    /** None for a player who is newer than the last court that was heard. */
    public Optional<PlayerReplica> player(Id id) {
        return Optional.ofNullable(players.get(id));
    }

    public Optional<BallReplica> ball(Id id) {
        return Optional.ofNullable(balls.get(id));
    }

    /** None unless balls collide on this court. */
    public Optional<MeetingReplica> meetings() {
        return Optional.ofNullable(meetings);
    }

    /** Only once the court is known. */
    public Board board() {
        return state().board();
    }

    public Optional<PlayerReplica> playerVoicedBy(Id sender) {
        return voicedBy(sender).flatMap(member -> player(member.id()));
    }

    /** The balls whose rallies are on. */
    public Stream<BallReplica> ballsInPlay() {
        return board().inPlay().stream().flatMap(inPlay -> ball(inPlay.opening().ball()).stream());
    }

    public List<History> openHistories() {
        return ballsInPlay().map(BallReplica::history).filter(Objects::nonNull).toList();
    }

    /** The court as a watcher sees it, to a role that has no use for the network's health. */
    public Snapshot snapshot() {
        return Snapshots.snapshot(this, NetworkHealth.PERFECT);
    }
}
