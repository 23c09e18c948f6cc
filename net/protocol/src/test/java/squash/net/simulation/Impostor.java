package squash.net.simulation;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import squash.net.protocol.Timing;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Join;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.Query;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Shot;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Order;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * Speaks in others' names in every way that the protocol has, with the key of a bystander or of a member. Whatever it
 * makes up bears a mark, by which {@link OwnVoice} would know it.
 */
final class Impostor {
    static final String NAME = "forged";
    static final int NUMBER = 1_000_000;
    private static final int AT_A_TIME = 5;
    private static final Id OWN_ID = new Id(0xBAD);

    private final SimulatedLan lan;
    private final Account account;

    /** The latest of each type from each sender. */
    private final Map<List<Object>, SimulatedLan.Sent> latest = new LinkedHashMap<>();

    /** The senders and the balls that its own key has spoken for, and so are its own to speak for. */
    private final Set<Id> own = new HashSet<>();

    private final Deque<byte[]> old = new ArrayDeque<>();
    private int sequence;
    private int turn;

    /** The record is then its own to keep, and a lie in it is no forgery. */
    private boolean hasBeenSteward;

    /** It must be there before anyone speaks. A member's account is that of the process of that name. */
    Impostor(SimulatedLan lan, String name, String passphrase) {
        this.lan = lan;
        account = lan.accountOf(name, passphrase);
        lan.tap(this::overhear);
    }

    /** Forges the latest datagram of the next few types and senders. Returns how many forgeries it has sent. */
    int forge() {
        int before = sequence;
        latest.values().removeIf(sent -> lan.now() - sent.at() > 2 * Timing.MEMBER_GONE);
        List<SimulatedLan.Sent> heard = List.copyOf(latest.values());
        for (int left = Math.min(heard.size(), AT_A_TIME); left > 0; left--) {
            SimulatedLan.Sent sent = heard.get(turn++ % heard.size());
            Packet packet = sent.packet();
            if (!own.contains(packet.header().sender())) {
                changeTheBytes(sent.bytes());
                if (packet.header().sealed() == (account.passphrase() != null)) {
                    sign(packet, sent.bytes());
                }
            }
        }
        return sequence - before;
    }

    /** Sends again, as they were, the goodbyes and the joins that it has heard. */
    void replay() {
        old.forEach(this::send);
    }

    private void overhear(SimulatedLan.Sent sent) {
        Header header = sent.packet().header();
        Message message = sent.packet().message();
        if (sent.isRelayed() || message instanceof Query) {
            return;
        }
        if (sent.by().account.key().fingerprint().equals(account.key().fingerprint())) {
            own.add(header.sender());
        }
        if (message instanceof CourtReport report) {
            for (Member member : report.state().roster()) {
                if (member.isRunByTheTerrain()
                        && own.contains(member.runner().equals(Id.NOBODY) ? header.sender() : member.runner())) {
                    own.addAll(member.plays() ? List.of(member.voice()) : List.of(member.voice(), member.id()));
                }
            }
        }
        hasBeenSteward |= message instanceof TournamentReport report && own.contains(report.steward());
        latest.put(List.of(header.sender(), message.type()), sent);
        if (message instanceof Leave || message instanceof Join) {
            old.add(sent.bytes());
        }
    }

    /** What needs no key: another number, another sender, another type, and a witness's flag. */
    private void changeTheBytes(byte[] real) {
        ByteBuffer ahead = ByteBuffer.wrap(real.clone());
        ahead.putInt(Header.SEQUENCE_AT, ahead.getInt(Header.SEQUENCE_AT) + NUMBER);
        send(Codec.withChecksum(ahead.array()));
        byte[] goodbye = ahead.array().clone();
        goodbye[Header.TYPE_AT] = (byte) Message.Type.LEAVE.ordinal();
        send(Codec.withChecksum(goodbye));
        byte[] passedOn = ahead.array().clone();
        passedOn[Header.FLAGS_AT] |= Header.RELAYED;
        send(Codec.withChecksum(passedOn));
    }

    private void sign(Packet real, byte[] like) {
        Header header = real.header();
        Id victim = header.sender();
        for (Message lie : liesAbout(real)) {
            for (Id sender : List.of(victim, OWN_ID)) {
                int number = sender.equals(victim) ? header.sequence() + NUMBER : sequence + 1;
                var packet = new Packet(
                        new Header(header.court(), sender, number, header.time().plus(1), header.sealed(), false), lie);
                if (new Codec().fits(lie)) {
                    byte[] bytes = account.write(packet, like);
                    send(bytes);
                    if (sender.equals(OWN_ID)) {
                        send(Codec.envelopeOf(bytes).relayed());
                    }
                }
            }
        }
        if (!header.sealed()) {
            send(new Codec().encode(new Query(new Address(0, 1)), victim, header.sequence() + NUMBER));
        }
    }

    private List<Message> liesAbout(Packet real) {
        Message message = real.message();
        var lies = new ArrayList<Message>(List.of(new Leave(Id.NOBODY)));
        if (message instanceof PlayerReport told) {
            lies.add(lob(told));
        } else if (message instanceof BallReport told && !own.contains(told.ball())) {
            List<RallyHistory> later = told.chapters().stream()
                    .map(rally -> new RallyHistory(
                            NUMBER,
                            rally.opening(),
                            List.of(),
                            rally.finalUntil().plus(60),
                            List.of()))
                    .toList();
            lies.add(new BallReport(
                    told.ball(), NAME, told.position(), Vec3.ZERO, Vec3.ZERO, later, told.sealedUntil()));
        } else if (message instanceof CourtReport told) {
            lies.add(rule(told.state(), told.state().terrain(), told.state().epoch()));
            if (own.isEmpty()) {
                lies.add(rule(told.state(), OWN_ID, told.state().epoch() + 1));
            }
        } else if (message instanceof Keys told) {
            var keys = new HashMap<Id, Fingerprint>();
            told.voices()
                    .keySet()
                    .forEach(voice -> keys.put(voice, account.key().fingerprint()));
            lies.add(new Keys(keys, List.of(), account.key().fingerprint()));
        } else if (message instanceof Entry told && !told.name().isEmpty()) {
            lies.add(new Entry(
                    told.name(),
                    told.kind(),
                    told.steward(),
                    told.stage(),
                    told.court(),
                    new Score(1, 0, Score.MAX_POINTS, 0, false),
                    0,
                    0,
                    told.mark(),
                    false,
                    false,
                    null,
                    0));
        } else if (message instanceof Entry told) {
            lies.add(new Entry(
                            "",
                            told.kind(),
                            told.steward(),
                            Entry.Stage.WAITING,
                            Id.NOBODY,
                            Score.LOVE_ALL,
                            0,
                            0,
                            told.mark(),
                            false,
                            false,
                            null,
                            0)
                    .with(
                            false,
                            new Entry.NumberedOrder(
                                    told.order() == null ? 1 : told.order().number() + 1,
                                    new Order.Rename("player 0", NAME))));
        } else if (message instanceof TournamentReport told && !hasBeenSteward) {
            lies.add(decide(told, told.steward(), told.epoch()));
            if (own.isEmpty()) {
                lies.add(decide(told, OWN_ID, 0));
            }
        }
        return lies;
    }

    private static PlayerReport lob(PlayerReport told) {
        return new PlayerReport(
                NAME,
                told.move(),
                Shot.LOB,
                told.wishes(),
                told.knows(),
                told.strikes(),
                null,
                Id.NOBODY,
                null,
                BodyLanguage.FRESH);
    }

    /** With the best figures that a terrain can have. */
    static CourtReport rule(CourtState state, Id terrain, int epoch) {
        return new CourtReport(
                new CourtState(state.charter(), terrain, epoch, NUMBER, NUMBER, state.roster(), state.board()),
                new CourtReport.Routine());
    }

    /** With every match decided that is due, but for its own. */
    TournamentReport decide(TournamentReport told, Id steward, int epoch) {
        Tournament tournament = told.tournament();
        for (Fixture fixture : Draw.of(tournament).due()) {
            if (fixture.players().stream()
                    .noneMatch(name -> own.contains(
                            told.tournament().entrant(name).orElseThrow().voice()))) {
                tournament =
                        tournament.with(fixture, new Score(tournament.terms().games(), 0, Score.MAX_POINTS, 0, false));
            }
        }
        return new TournamentReport(
                tournament,
                steward,
                epoch,
                NUMBER,
                TournamentSetup.MAX_PLAYERS,
                0,
                told.organiser(),
                Set.of(),
                false,
                Map.of(),
                List.of());
    }

    /**
     * From many ports and machines, so that no allowance keeps a forgery from being looked at. A process that is still
     * looking gets none, since anyone may offer it a game.
     */
    private void send(byte[] bytes) {
        sequence++;
        lan.inject(bytes, new Address(0x0B000000 + sequence % 200, 50_000), Station::hasChosen);
    }
}
