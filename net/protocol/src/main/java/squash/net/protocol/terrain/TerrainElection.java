package squash.net.protocol.terrain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.BallReplica;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.Call;

/**
 * A court's {@link Election}. When the terrain goes, this process takes over, follows the heir, or leaves. When asked,
 * it passes on the last that it heard of a silent terrain or ball.
 */
public final class TerrainElection extends Role {
    private static final double ASK_EVERY_SECONDS = 0.05;

    private static final double WITNESS_GAP_SECONDS = 0.045;

    /** The terrain that hears more people stays, and then the one that hears more players. */
    private static final Comparator<CourtState> RANKING = Comparator.<CourtState>comparingLong(
                    state -> -Math.min(state.people(), state.heard()))
            .thenComparingInt(state -> -state.heard())
            .thenComparingInt(state -> -state.board().callCount())
            .thenComparingInt(CourtState::epoch)
            .thenComparing(CourtState::terrain);

    private final boolean isTheHost;
    private final Outcome outcome;
    private final Election<CourtState> election;
    private final TerrainPort port;
    private final Map<Id, CourtTime> testifiedAt = new LruMap<>(Member.MAX_OF_A_KIND + 1);
    private CourtTime askAt = CourtTime.ZERO;

    /** How this process can stay when its terrain has gone. */
    public interface Outcome {
        /** Runs the terrain from now on. */
        void inherit(CourtTime now);

        /** Goes on under the heir that sent this. */
        void follow(Arrival fromHeir, CourtTime now);
    }

    /** A host that has given way to a rival takes its court back rather than see it end. */
    public TerrainElection(Context context, boolean isTheHost, Outcome outcome) {
        super(context);
        this.isTheHost = isTheHost;
        this.outcome = outcome;
        port = new TerrainPort(context);
        election = on(replica);
    }

    static Election<CourtState> on(CourtView replica) {
        return new Election<>(1, RANKING, now -> replica.silentSeconds(replica.terrain(), CourtTime.ofSeconds(now)));
    }

    /** An ask for witnesses names a ball, or else a terrain and its heirs. */
    static boolean isAboutTheTerrain(Ask ask, CourtView replica) {
        return ask.purpose() == Ask.Purpose.WITNESS
                && ask.who().stream().allMatch(id -> replica.ball(id).isEmpty());
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if ((arrival.from() != null || arrival.sender().equals(replica.terrain()))
                && arrival.message() instanceof Ask ask
                && ask.purpose() == Ask.Purpose.WITNESS
                && (replica.isHosted() || replica.voicedBy(voice.id()).isPresent())) {
            bearWitness(ask, now);
        }
        if (replica.isHosted()) {
            return;
        }
        if (port.isClosed() && arrival.from() != null && replica.keys().isOf(replica.terrain(), arrival.signer())) {
            port.hear(arrival, arrival.from());
        }
        if (arrival.message() instanceof Leave leave && arrival.sender().equals(replica.terrain())) {
            hearFarewell(leave, now);
        } else if (arrival.message() instanceof CourtReport report && arrival.from() != null && mayRule(arrival)) {
            CourtState state = report.state();
            if (report.occasion() instanceof CourtReport.Witness witness) {
                if (replica.keys().isOf(replica.terrain(), arrival.signer())
                        || (replica.knowsTheCourt()
                                && state.epoch() > replica.state().epoch())) {
                    election.vouched(arrival.sentAt()
                            .plus(-witness.silentMs() / 1000.0)
                            .orEarlier(now)
                            .seconds());
                }
            } else if (state.terrain().equals(arrival.sender())
                    && !state.terrain().equals(replica.terrain())
                    && (port.isClosed() || election.acceptsAnHeir(now.seconds()))) {
                follow(arrival, state, now);
            }
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (replica.isHosted()) {
            return CourtTime.NEVER;
        }
        Member me = replica.voicedBy(voice.id()).map(this::seniorOfThisProcess).orElse(null);
        double patience = me == null ? Timing.WATCHER_ASKS_TERRAIN : Timing.ASK_TERRAIN;
        double time = now.seconds();
        CourtTime knockAt = me == null ? CourtTime.NEVER : port.act(now);
        if (!election.doubts(port.isClosed() ? 0 : patience, time)) {
            return replica.heardAt(replica.terrain(), now).plus(patience).orEarlier(knockAt);
        }
        List<Member> heirs = heirs();
        boolean myTurn = me != null
                && heirs.contains(me)
                && election.isMyTurn(
                        heirs.subList(0, heirs.indexOf(me)).stream()
                                .mapToDouble(senior -> replica.silentSeconds(senior.voice(), now)),
                        port.isClosedToAll() ? Timing.TAKE_OVER_CLOSED : Timing.TAKE_OVER,
                        time);
        boolean ended = election.isUnvouchedFor(Timing.GIVE_UP, time)
                || (heirs.isEmpty()
                        && (election.hasQuit() || (me != null && election.isUnvouchedFor(Timing.LAST_RESORT, time))));
        if (myTurn || (ended && isLastResort())) {
            outcome.inherit(now);
        } else if (ended) {
            depart.accept(new Departure.Ended(Id.NOBODY));
        } else if (!now.isBefore(askAt)) {
            ask(me, heirs, now);
        }
        return askAt.orEarlier(knockAt);
    }

    /** A newcomer that has yet to hear its terrain cannot know who the heirs are. */
    private boolean mayRule(Arrival arrival) {
        return !replica.knowsTheCourt() || replica.keys().hasTakenPart(arrival.signer());
    }

    /** The host, or a player whose seat is kept: the terrain may have died just as they were coming back to it. */
    private boolean isLastResort() {
        return replica.knowsTheCourt()
                && (isTheHost
                        || replica.roster().stream()
                                .anyMatch(member ->
                                        member.plays() && member.voice().equals(voice.id())));
    }

    private void hearFarewell(Leave leave, CourtTime now) {
        if (leave.movesTo().equals(channel.court())) {
            election.resigned();
        } else if (!leave.movesTo().equals(Id.NOBODY)) {
            depart.accept(new Departure.Ended(leave.movesTo()));
        } else {
            election.quit(now.seconds());
        }
    }

    private void ask(@Nullable Member me, List<Member> heirs, CourtTime now) {
        askAt = now.plus(me == null ? 4 * ASK_EVERY_SECONDS : ASK_EVERY_SECONDS);
        var who = new ArrayList<>(List.of(replica.terrain()));
        if (me != null) {
            heirs.subList(0, Math.max(0, heirs.indexOf(me))).forEach(senior -> who.add(senior.voice()));
        }
        boolean needsWitnesses = me != null && (port.isClosed() || election.needsWitnesses(now.seconds()));
        channel.say(
                voice,
                new Ask(needsWitnesses ? Ask.Purpose.WITNESS : Ask.Purpose.PUBLISH, who),
                now,
                replica.terrainAddress());
    }

    private Member seniorOfThisProcess(Member own) {
        for (Member member : replica.roster()) {
            if (member.isGuest() && channel.speaksWith(member.voice())) {
                return member;
            }
        }
        return own;
    }

    /** The players who are not in the terrain's own process, longest-serving first. */
    private List<Member> heirs() {
        return replica.roster().stream()
                .filter(member -> member.plays() && member.isGuest() && member.address() != null)
                .toList();
    }

    private void follow(Arrival arrival, CourtState next, CourtTime now) {
        if (election.hasResigned() || !replica.knowsTheCourt() || !continues(replica.state(), next)) {
            depart.accept(new Departure.Rejoin(arrival, next.charter().group()));
            return;
        }
        outcome.follow(arrival, now);
        election.followed();
    }

    /** Whether the other terrain is an heir who knows all the calls that this process does. */
    private static boolean continues(CourtState known, CourtState next) {
        List<Call> calls = known.board().calls();
        return next.epoch() > known.epoch()
                && (calls.isEmpty() || next.board().calls().contains(calls.get(calls.size() - 1)));
    }

    private void bearWitness(Ask ask, CourtTime now) {
        if (!isAboutTheTerrain(ask, replica)) {
            ask.who().forEach(ball -> replica.ball(ball)
                    .flatMap(BallReplica::latestAsItCame)
                    .ifPresent(report -> testify(ball, report, now)));
        } else if (!replica.isHosted()) {
            replica.terrainsWord().ifPresent(report -> testify(Id.NOBODY, report, now));
        }
    }

    private void testify(Id about, Arrival testimony, CourtTime now) {
        CourtTime last = testifiedAt.get(about);
        if ((last == null || now.secondsSince(last) >= WITNESS_GAP_SECONDS) && testimony.envelope() != null) {
            testifiedAt.put(about, now);
            gate.count(Counter.WITNESS_BORNE);
            channel.relay(testimony, now);
        }
    }
}
