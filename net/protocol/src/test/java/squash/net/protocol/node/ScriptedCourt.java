package squash.net.protocol.node;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.Counter;
import squash.net.protocol.Sockets;
import squash.net.protocol.replica.CourtReplica;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.CourtChannel;
import squash.net.protocol.transport.Origin;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** One process's end of a court, for testing a role alone: the test speaks for the others, and reads what is sent. */
public final class ScriptedCourt implements Sockets {
    public static final Id ANN = new Id(1);
    public static final Id BOB = new Id(2);
    public static final Id CAT = new Id(3);
    public static final Id BALL = new Id(20);
    public static final Id TERRAIN = new Id(100);
    public static final Id COURT = new Id(200);
    public static final CourtTime START = CourtTime.ofSeconds(100);
    public static final CourtConfig MATCH = new CourtConfig(
            "court", Setup.match(11, 2, Setup.Bounce.LIVELY), 3, 0, 0, 5, BotStyle.ALL_ROUNDER, false, false);

    private static final SigningKey OWN = CheapPrimitives.keyOf("this process");

    private final Codec codec = new Codec();
    private final PacketGate gate = new PacketGate(this, event -> {}, OWN, null);
    private final CourtChannel channel = new CourtChannel(gate, COURT, MATCH.group());
    private final CourtReplica replica = new CourtReplica(gate, TERRAIN, keyOf(TERRAIN), addressOf(TERRAIN), START);
    private final List<Packet> multicast = new ArrayList<>();
    private final List<Address> unicastTo = new ArrayList<>();
    private int sequence;

    /** Each sender has a machine of its own. */
    public static Address addressOf(Id sender) {
        return new Address(0x0A000000 + sender.value(), 5000);
    }

    /** And a key of its own. */
    public static Fingerprint keyOf(Id sender) {
        return CheapPrimitives.keyOf(sender.toString()).fingerprint();
    }

    public static Member guest(Id id, Part part) {
        Colour colour = Colour.values()[id.value() % Colour.values().length];
        return new Member(
                id, id, part, Member.Standing.GUEST, colour, Racket.REAL_CM, addressOf(id), null, CourtTime.ZERO, 0);
    }

    public static Member person(Id id) {
        return guest(id, Part.PERSON);
    }

    /** One that the terrain's process runs, as its host asked. */
    public static Member house(Id id, Part part) {
        return guest(id, part).spokenForBy(id, Member.Standing.HOUSE, null);
    }

    public static Member adopted(Id ball) {
        return guest(ball, Part.BALL).spokenForBy(ball, Member.Standing.ADOPTED, null);
    }

    public static Member away(Member member) {
        return member.spokenForBy(member.voice(), Member.Standing.AWAY, null);
    }

    /** With Ann and Bob seated, and this rally on. */
    public static Board boardOf(Opening opening) {
        List<Seat> seats = List.of(new Seat(ANN, 0, 0, 1), new Seat(BOB, 0, 0, 2));
        List<InPlay> inPlay = List.of(new InPlay(opening, 0));
        return new Board(
                Board.Phase.PLAY,
                seats,
                List.of(),
                Map.of(),
                List.of(),
                inPlay,
                List.of(),
                1,
                START,
                null,
                null,
                null,
                null,
                List.of(),
                CourtTime.ZERO);
    }

    /** A packet from another process, which takes no time to come. */
    public Arrival arrival(Id sender, Message message, CourtTime at) {
        var packet = new Packet(new Header(COURT, sender, ++sequence, at, false, false), message);
        // A witness's report is made by the gate, of a datagram that the terrain has signed.
        boolean isTestimony = message instanceof CourtReport report && report.occasion() instanceof CourtReport.Witness;
        Id signer = isTestimony ? ((CourtReport) message).state().terrain() : sender;
        Envelope envelope = isTestimony
                ? null
                : Codec.envelopeOf(
                        codec.encode(packet, CheapPrimitives.keyOf(signer.toString()), /* showsKey= */ true, null));
        return new Arrival(packet, addressOf(sender), false, false, new Origin(keyOf(signer), null), envelope);
    }

    /** Writes the packet into the replica, as a session does before any role hears it. */
    public Arrival hear(Id sender, Message message, CourtTime at) {
        Arrival arrival = arrival(sender, message, at);
        replica.hear(arrival, at);
        return arrival;
    }

    /** Of a fresh player who prepares no shot, and wishes for nothing. */
    public static PlayerReport reportOf(Move move, List<Integer> knows, List<Strike> strikes) {
        return new PlayerReport(
                "player", move, null, Wishes.NONE, knows, strikes, null, Id.NOBODY, null, BodyLanguage.FRESH);
    }

    /** This sender's process has been on the court. */
    public void tookPart(Id sender) {
        replica.keys().vouch(sender, keyOf(sender));
    }

    /** The terrain's first state. */
    public CourtState open(CourtConfig config, Board board, List<Member> roster) {
        var state = new CourtState(config, TERRAIN, 0, 1, 0, roster, board);
        roster.forEach(member -> tookPart(member.voice()));
        hear(TERRAIN, new CourtReport(state, new CourtReport.Routine()), START);
        return state;
    }

    public PacketGate gate() {
        return gate;
    }

    public CourtChannel channel() {
        return channel;
    }

    public CourtReplica replica() {
        return replica;
    }

    public long count(Counter counter) {
        return gate.counts().getOrDefault(counter, 0L);
    }

    /** What this process has said to the group, oldest first. */
    public List<Packet> said() {
        return List.copyOf(multicast);
    }

    /** Where each of its unicasts went. */
    public List<Address> unicastTo() {
        return List.copyOf(unicastTo);
    }

    @Override
    public void multicast(int group, byte[] datagram) {
        multicast.add((Packet) codec.decode(datagram));
    }

    @Override
    public void unicast(Address to, byte[] datagram) {
        unicastTo.add(to);
    }
}
