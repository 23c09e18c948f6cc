package squash.net.protocol.replica;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.Header;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.MeetingReport;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.judge.Claimant;
import squash.sim.judge.History;
import squash.sim.judge.Judge;
import squash.sim.player.Racket;
import squash.sim.player.Strike;

/** Writes what a process hears about its court. Its session alone has it, and the roles have only the view. */
public final class CourtReplica extends CourtView {
    private final PacketGate gate;
    private int foreseenRevision = -1;
    private int corrections;

    /** The terrain has no address if it is in this process. */
    public CourtReplica(PacketGate gate, Id terrain, Fingerprint key, @Nullable Address terrainAddress, CourtTime now) {
        super(gate.keys(), terrain);
        this.gate = gate;
        followTerrain(terrain, key, terrainAddress, now);
    }

    /** Draws the meetings of balls that are due by now into their lines, and says when the next is. */
    public CourtTime foreseeMeetings(CourtTime now) {
        if (meetings != null && (foreseenRevision != revision || !now.isBefore(meetings.nextAt()))) {
            List<Judge> open = ballsInPlay()
                    .map(BallReplica::judge)
                    .filter(Objects::nonNull)
                    .toList();
            List<Stroke> shown = lastStrokesOf(open);
            meetings.foresee(open, board(), now);
            playRevision += shown.equals(lastStrokesOf(open)) ? 0 : 1;
            foreseenRevision = ++revision;
        }
        return meetings == null ? CourtTime.NEVER : meetings.nextAt();
    }

    private static List<Stroke> lastStrokesOf(List<Judge> judges) {
        return judges.stream().map(judge -> judge.line().stroke()).toList();
    }

    /** How often a stroke that was on show has been replaced. */
    public int corrections() {
        return corrections;
    }

    public void followTerrain(Id next, Fingerprint key, @Nullable Address address, CourtTime now) {
        keys.vouch(next, key);
        terrainsWord = null;
        terrain = next;
        terrainAddress = address;
        heardAt.put(next, now);
    }

    /** Leaves this process's own pause, or a jump of its clock, out of everybody's silence. */
    public void forgive(double seconds, CourtTime now) {
        heardAt.replaceAll((sender, at) -> at.plus(seconds).orEarlier(now));
    }

    /** Why this packet must not be heard, if it is the terrain's next state and that cannot be. */
    public Optional<Departure> flawOf(Arrival arrival) {
        return arrival.from() != null
                        && arrival.message() instanceof CourtReport report
                        && isTheTerrains(arrival, report)
                        && isNews(report.state())
                ? StateCheck.flawOf(report.state(), state, rules)
                : Optional.empty();
    }

    public void hear(Arrival arrival, CourtTime now) {
        heardAt.replace(arrival.sender(), now);

        if (arrival.unicast() && arrival.from() != null) {
            unicastFrom.put(arrival.sender(), arrival.from());
        }
        if (arrival.sender().equals(terrain) && arrival.from() != null && !isHosted()) {
            terrainAddress = arrival.from();
        }
        Message message = arrival.message();
        if (message instanceof CourtReport report && isTheTerrains(arrival, report)) {
            terrainsWord =
                    terrainsWord != null && arrival.sentAt().isBefore(terrainsWord.sentAt()) ? terrainsWord : arrival;
            if (isNews(report.state())) {
                follow(report.state(), now);
            }
        } else if (message instanceof MeetingReport report
                && meetings != null
                && arrival.sender().equals(terrain)) {
            meetings.follow(report.decision());
            revision++;
        } else if (message instanceof Leave && voicedBy(arrival.sender()).isPresent()) {
            goodbyes.add(arrival.sender());
        } else if (message instanceof Join join) {
            names.joins(arrival.sender(), join.name(), arrival.signer());
        } else if (message instanceof Announce keptSeats
                && arrival.header().sequence() == 0
                && arrival.sender().equals(terrain)) {
            keptSeats.players().forEach(this::nameTheKeptSeat);
        } else if (message instanceof PlayerReport report) {
            playerVoicedBy(arrival.sender()).ifPresent(player -> follow(player, arrival.header(), report, now));
        } else if (message instanceof BallReport report) {
            ball(report.ball())
                    .filter(ball -> ball.hasHadVoice(voice -> keys.isOf(voice, arrival.signer())))
                    .ifPresent(ball -> follow(ball, arrival, report));
        }
    }

    private void nameTheKeptSeat(Announce.Player told) {
        roster().stream()
                .filter(member -> member.isAway() && member.plays() && member.colour() == told.colour())
                .filter(member -> names.of(member.id()).isEmpty())
                .forEach(member -> names.put(member.id(), told.name()));
    }

    /** Whoever has passed it on. */
    private boolean isTheTerrains(Arrival arrival, CourtReport report) {
        return report.state().terrain().equals(terrain) && keys.isOf(terrain, arrival.signer());
    }

    private boolean isNews(CourtState next) {
        return state == null || !state.terrain().equals(terrain) || next.revision() > state.revision();
    }

    private void follow(CourtState next, CourtTime now) {
        CourtState old = state;
        state = next;

        revision++;
        playRevision++;
        if (rules == null) {
            rules = RuleSets.of(next.charter().setup());
            meetings = rules.setup().collide() ? new MeetingReplica(rules) : null;
        }
        heardAt.keySet()
                .removeIf(sender ->
                        !sender.equals(terrain) && next.voicedBy(sender).isEmpty());
        players.keySet().removeIf(id -> next.member(id).isEmpty());
        balls.keySet().removeIf(id -> next.member(id).isEmpty());
        for (Member member : next.roster()) {
            if (!member.isAway()) {
                heardAt.putIfAbsent(member.voice(), now);
            }
            if (member.plays()) {
                boolean same = old != null
                        && old.member(member.id())
                                .filter(was -> !was.isAway() && was.voice().equals(member.voice()))
                                .isPresent();
                place(member, same || member.isAway());
            } else {
                BallReplica ball = balls.computeIfAbsent(
                        member.id(),
                        first -> new BallReplica(rules(), (strike, why) -> player(strike.by())
                                .ifPresent(player -> player.refused(why))));
                ball.voicedBy(member.voice());
                next.board().openingOf(member.id()).ifPresent(opening -> ball.open(opening, next.board()));
            }
        }
    }

    /** A newcomer stands behind the middle, each colour in a place of its own; one who comes back, where they were. */
    private void place(Member player, boolean unchanged) {
        PlayerReplica old = players.get(player.id());
        if (old != null && !unchanged && player.handover() != null) {
            old.handedOver();
        } else if (old == null || !unchanged) {
            Size size = rules().court().size();
            int index = List.of(Colour.values()).indexOf(player.colour());
            var start = new Vec3(
                    (index % 2 == 0 ? -1 : 1) * (0.15 + 0.035 * (index >> 1)) * size.width(), 0, 0.65 * size.length());
            Racket racket = rules().racket(player.racketCm());
            Vec3 stance = old == null
                    ? rules().court().standNear(racket.legs().confine(start))
                    : old.motion().positionAt(CourtTime.NEVER);
            players.put(
                    player.id(),
                    new PlayerReplica(
                            player.id(), racket, stance, rules().setup().interference()));
        }
    }

    private void follow(PlayerReplica player, Header header, PlayerReport report, CourtTime now) {
        if (!player.follow(header, report)) {
            gate.count(Counter.MOVE_IMPOSSIBLE);
        }
        Claimant claimant = player.claimant();
        names.put(claimant.id(), report.name());
        for (Strike strike : report.strikes()) {
            BallReplica ball = balls.get(strike.ball());
            if (ball != null) {
                change(ball.history(), () -> ball.weigh(strike, claimant, header.time(), board(), now));
            }
        }
    }

    private void follow(BallReplica ball, Arrival arrival, BallReport report) {
        names.put(report.ball(), report.name());
        Id voice = state().member(report.ball()).orElseThrow().voice();
        change(ball.history(), () -> ball.follow(arrival, report, voice, board()));
        // Flying the stroke to its end now spares the next strike that wait.
        Optional.ofNullable(ball.history()).ifPresent(History::endsAt);
    }

    private void change(@Nullable History history, Runnable change) {
        Flight shown = history == null ? null : history.line().flight();
        change.run();
        revision++;
        if (history == null || shown == null || shown.equals(history.line().flight())) {
            return;
        }
        playRevision++;
        List<Flight> flights = history.line().flights();
        if (flights.lastIndexOf(shown) < 0
                && shown.stroke().number() >= flights.get(0).stroke().number()
                && flights.stream().noneMatch(flight -> flight.stroke().equals(shown.stroke()))) {
            corrections++;
            gate.count(Counter.CORRECTION);
        }
    }
}
