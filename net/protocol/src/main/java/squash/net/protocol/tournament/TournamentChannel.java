package squash.net.protocol.tournament;

import java.util.Objects;
import java.util.Set;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.LocalSender;
import squash.net.protocol.transport.PacketGate;
import squash.net.protocol.transport.PeerKeys;
import squash.net.wire.Groups;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Message;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** This process's way of speaking in one tournament. */
final class TournamentChannel {
    /** Where multicast fails, everything is broadcast too, until this long after somebody last asked for that. */
    private static final double BROADCAST_LEASE_SECONDS = 10;

    private final PacketGate gate;
    private final Id tournament;
    private final LocalSender voice;
    private double broadcastUntil = Double.NEGATIVE_INFINITY;
    private boolean wantsCopies;

    TournamentChannel(PacketGate gate, Id tournament, LocalSender voice) {
        this.gate = gate;
        this.tournament = tournament;
        this.voice = voice;
        gate.sockets().listen(Set.of(Groups.LOBBY, Groups.court(groupOf(tournament))), false);
    }

    /** Which of the court groups has its entries. */
    static int groupOf(Id tournament) {
        return Math.floorMod(tournament.value(), Groups.COURTS);
    }

    Id tournament() {
        return tournament;
    }

    Id voice() {
        return voice.id();
    }

    PeerKeys keys() {
        return gate.keys();
    }

    void wantCopies(boolean wanted, double time) {
        wantsCopies = wanted;
        if (wanted) {
            copiesAskedFor(time);
        }
    }

    void copiesAskedFor(double time) {
        broadcastUntil = time + BROADCAST_LEASE_SECONDS;
    }

    void say(Message message, double time) {
        // A board hears only the lobby, and needs the keys to know who may keep the record.
        boolean isForAll = message.type().isLobby() || message instanceof Keys;
        send(
                isForAll ? Groups.LOBBY : Groups.court(groupOf(tournament)),
                bytesOf(message, voice.next(message.type()), time),
                time);
    }

    /** As a witness: passes on the steward's own datagram. */
    void relay(Arrival report, double time) {
        send(Groups.LOBBY, Objects.requireNonNull(report.envelope()).relayed(), time);
    }

    private void send(int group, byte[] datagram, double time) {
        gate.sockets().multicast(group, datagram);
        if (time < broadcastUntil) {
            gate.sockets().broadcast(datagram);
        }
    }

    void sendTo(Address to, Message message, double time) {
        gate.sockets().unicast(to, bytesOf(message, 0, time));
    }

    /** The very largest record has no room for its unfinished matches, which members hear of from the players too. */
    private byte[] bytesOf(Message message, int sequence, double time) {
        var header =
                new Header(tournament, voice.id(), sequence, CourtTime.ofSeconds(time), gate.encrypts(), wantsCopies);
        return gate.bytesOf(new Packet(
                header,
                message instanceof TournamentReport report && !gate.fits(report)
                        ? report.withOnly(report.tournament())
                        : message));
    }
}
