package squash.net.protocol.transport;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Timing;
import squash.net.wire.Groups;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** This process's way of speaking on one court: to the group, to peers that need copies, and to its own roles. */
public final class CourtChannel {
    /** Enough for a terrain to copy its beat and a ball to 16 players, where multicast is blocked. */
    private static final int BUDGET_BYTES_A_SECOND = 128_000;

    private static final int FAREWELLS = 3;
    private static final int MAX_VOICES = 2 * Member.MAX_OF_A_KIND + 2;
    private static final int MAX_STRANGERS_COPIED = 8;
    private static final int MAX_COPIED = 2 * Member.MAX_OF_A_KIND + MAX_STRANGERS_COPIED;

    private final PacketGate gate;
    private final Id court;
    private final int group;

    private final Deque<Arrival> local = new ArrayDeque<>();
    private final Map<Address, CourtTime> copiedUntil = new LinkedHashMap<>();
    private final Map<Id, LocalSender> voices = new LruMap<>(MAX_VOICES);
    private final TokenBucket budget = new TokenBucket(BUDGET_BYTES_A_SECOND / 2, BUDGET_BYTES_A_SECOND);
    private CourtTime toOnePeerAt = CourtTime.ZERO;
    private int callsSent;
    private boolean wantsCopies;

    /** A message, ready to be sent. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Draft(Packet packet, byte[] bytes, boolean showsKey) {}

    public CourtChannel(PacketGate gate, Id court, int group) {
        this.gate = gate;
        this.court = court;
        this.group = Groups.court(group);
    }

    public PacketGate gate() {
        return gate;
    }

    public Id court() {
        return court;
    }

    public void listen(boolean asTerrain) {
        gate.sockets().listen(Set.of(Groups.LOBBY, group), asTerrain);
    }

    /** Publishes the message, and returns its sequence number. */
    public int say(LocalSender voice, Message message, CourtTime now) {
        return say(voice, message, now, null);
    }

    public int say(LocalSender voice, Message message, CourtTime now, @Nullable Address alsoTo) {
        int sequence = voice.next(message.type());
        send(voice, encoded(voice, sequence, message, now), alsoTo);
        return sequence;
    }

    /** Encodes now what must go out without delay at that instant, and gives the others notice of it. */
    public Draft draft(LocalSender voice, PlayerReport report, CourtTime at, CourtTime now) {
        Draft draft = encoded(voice, voice.peek() + 1, report, at);
        say(voice, new PlayerReport.Notice(gate.digestOf(draft.bytes())), now);
        return draft;
    }

    /** Publishes the draft, or its message if the voice has said something else since. */
    public void say(LocalSender voice, Draft draft) {
        Packet packet = draft.packet();
        if (packet.header().sequence() == voice.peek()) {
            voice.next(packet.message().type());
            send(voice, draft, null);
        } else {
            say(voice, packet.message(), packet.header().time());
        }
    }

    /** As a witness: passes on another's datagram, which bears that one's signature still. */
    public void relay(Arrival heard, CourtTime now) {
        byte[] bytes = Objects.requireNonNull(heard.envelope()).relayed();
        gate.sockets().multicast(group, bytes);
        copy(heard.packet(), bytes, null, now);
    }

    /** Someone may not know this process's key. */
    public void showKeySoon() {
        voices.values().forEach(LocalSender::showKeySoon);
    }

    private Draft encoded(LocalSender voice, int sequence, Message message, CourtTime at) {
        Packet packet = packet(voice, sequence, message, at);
        boolean showsKey = voice.showsKey(message.type(), at);
        return new Draft(packet, gate.encode(packet, showsKey), showsKey);
    }

    /** To the group first, and then to peers that need copies, and to this process's own roles. */
    private void send(LocalSender voice, Draft draft, @Nullable Address alsoTo) {
        Packet packet = draft.packet();
        gate.sockets().multicast(packet.message().type().isLobby() ? Groups.LOBBY : group, draft.bytes());
        if (draft.showsKey()) {
            voice.shownKey(packet.header().time());
        }
        gate.signers().sent(packet);
        copy(packet, draft.bytes(), alsoTo, packet.header().time());
        callsSent = packet.message() instanceof CourtReport court
                ? court.state().board().callCount()
                : callsSent;
        local.add(new Arrival(packet, null, false, false, gate.origin(), null));
    }

    private void copy(Packet packet, byte[] bytes, @Nullable Address alsoTo, CourtTime now) {
        copiedUntil.values().removeIf(now::isAfter);
        budget.spend(bytes.length, now);
        // Each datagram starts with another peer, so that all share a shortage.
        var peers = new ArrayList<>(copiedUntil.keySet());
        Collections.rotate(peers, packet.header().sequence());
        for (Address peer : peers) {
            if (isUrgent(packet.message()) || peer.equals(alsoTo) || hasBudget(now)) {
                gate.sockets().unicast(peer, bytes);
                budget.spend(bytes.length, now);
            }
        }
        if (alsoTo != null && !copiedUntil.containsKey(alsoTo)) {
            gate.sockets().unicast(alsoTo, bytes);
        }
    }

    /** Of what has just been said, for sending it by yet another way. */
    public byte[] bytesOf(LocalSender voice, int sequence, Message message, CourtTime now) {
        return gate.bytesOf(packet(voice, sequence, message, now));
    }

    /** Whether there is room for what can wait or be done without, such as a repeat. It counts each refusal. */
    public boolean hasBudget(CourtTime now) {
        boolean room = budget.hasTokens(now);
        if (!room) {
            gate.count(Counter.OVER_BUDGET);
        }
        return room;
    }

    /** Strikes and calls go to everyone, whatever the budget. */
    private boolean isUrgent(Message message) {
        return (message instanceof PlayerReport player && !player.strikes().isEmpty())
                || (message instanceof CourtReport court
                        && court.state().board().callCount() != callsSent)
                || message instanceof Leave;
    }

    /** Said more than once, since nothing comes after it to repair its loss. */
    public void farewell(LocalSender voice, Id movesTo, @Nullable Address alsoTo, CourtTime now) {
        for (int copy = 0; copy < FAREWELLS; copy++) {
            say(voice, new Leave(movesTo), now, copy == 0 || !wantsCopies ? null : alsoTo);
        }
    }

    /** Sends to one peer alone, outside the voice's sequence. No two such have the same time, or one is a replay. */
    public void sendTo(LocalSender voice, Message message, Address to, CourtTime now) {
        toOnePeerAt = now.orLater(toOnePeerAt.plusMicros(1));
        gate.sockets().unicast(to, bytesOf(voice, 0, message, toOnePeerAt));
    }

    /** The next thing that a role of this process has said, and the others have yet to hear. */
    public @Nullable Arrival nextLocal() {
        return local.poll();
    }

    public boolean hasLocal() {
        return !local.isEmpty();
    }

    /** Sends this peer a copy of everything for a while. Only a few who are not on the roster get that. */
    public void copyTo(Address peer, Collection<Address> members, CourtTime now) {
        boolean room = members.contains(peer)
                || copiedUntil.keySet().stream()
                                .filter(other -> !members.contains(other))
                                .count()
                        < MAX_STRANGERS_COPIED;
        if (copiedUntil.containsKey(peer) || (room && copiedUntil.size() < MAX_COPIED)) {
            copiedUntil.put(peer, now.plus(Timing.COPIES_LEASE));
        }
    }

    /** A peer's own packets say when it has stopped asking, which is sooner than its lease runs out. */
    public void stopCopyingTo(Address peer) {
        copiedUntil.remove(peer);
    }

    /** Whether this sender is one of this process's own, whose multicast comes back to it. */
    public boolean speaksWith(Id sender) {
        return voices.containsKey(sender);
    }

    public void wantCopies(boolean wanted) {
        wantsCopies = wanted;
    }

    private Packet packet(LocalSender voice, int sequence, Message message, CourtTime now) {
        if (voices.put(voice.id(), voice) == null) {
            voice.showKeySoon();
        }
        return new Packet(new Header(court, voice.id(), sequence, now, gate.encrypts(), wantsCopies), message);
    }
}
