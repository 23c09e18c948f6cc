package squash.net.protocol.terrain;

import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Plan;
import squash.net.protocol.Timing;
import squash.net.protocol.discovery.Announcer;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.replica.Snapshots;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.TokenBucket;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.IdleServes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;

/** Runs a court: keeps its state, has the referee look at it, publishes it, and gives way to a stronger rival. */
public final class Terrain extends Role {
    /** The beat goes on this long after the last member has gone, so that watchers learn of it. */
    private static final double LINGER_SECONDS = 2;

    private static final double ANSWER_GAP_SECONDS = 0.02;

    private final RandomGenerator random;
    private final Roster roster;
    private final FailureDetector failures;
    private final Announcer announcer;
    private final ImpactReporter impacts;
    private final MeetingReporter meetings;
    private final BotSharing sharing;
    private final KeyReporter keys;
    private final Following following;
    private final RivalTerrains rivals;
    private final Plan.Wanted wanted;
    private final IdleServes idleServes = new IdleServes();
    private final LeavingBalls leavingBalls;
    private final TokenBucket answers = new TokenBucket(64, 100);
    private final TokenBucket holds = new TokenBucket(2, 20);
    private CourtState state;
    private CourtTime changedAt = CourtTime.ZERO;
    private @Nullable CourtTime publishedAt;
    private int refereed = -1;

    public Terrain(Context context, CourtState state, Plan.Wanted wanted, RandomGenerator ids, RandomGenerator random) {
        super(context);
        this.state = state;
        this.random = random;
        roster = new Roster(state, replica, gate, ids);
        failures = new FailureDetector(context, roster);
        announcer = new Announcer(context, wanted);
        impacts = new ImpactReporter(context);
        meetings = new MeetingReporter(context);
        sharing = new BotSharing(context, roster);
        leavingBalls = new LeavingBalls(context, roster);
        keys = new KeyReporter(context);
        following = new Following(replica);
        rivals = new RivalTerrains(replica, following);
        this.wanted = wanted;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        failures.hear(arrival, now);
        following.hear(arrival, now);

        Message message = arrival.message();
        if (message instanceof Join join && wanted.admits(join.name(), arrival.signer())) {
            admit(arrival, join, now);
        } else if (message instanceof PlayerReport && idleServes.isCounting()) {
            // A tap on a key may come and go between two of the referee's looks.
            idleServes.see(replica.snapshot());
        } else if (message instanceof Leave leave) {
            leavingBalls.hearGoodbye(arrival.sender(), leave, state, now);
        } else if (message instanceof Ask ask) {
            answer(arrival, ask, now);
        } else if (message instanceof CourtReport report
                && arrival.from() != null
                && report.state().terrain().equals(arrival.sender())
                && !arrival.sender().equals(voice.id())) {
            meet(arrival, report, now);
        }
    }

    /** Takes queries, and other courts' announcements. */
    public void hearFromTheLobby(Arrival arrival, CourtTime now) {
        announcer.hearFromTheLobby(arrival, state, now);
    }

    @Override
    public CourtTime act(CourtTime now) {
        CourtTime next = failures.act(state, now).orEarlier(sharing.act(now)).orEarlier(leavingBalls.act(now));
        boolean beats = publishedAt == null || !now.isBefore(beatAt());
        boolean waitsForTheBeat = Timing.isCrowded(state.board().inPlay().size());
        if (beats || (refereed != replica.revision() && !waitsForTheBeat) || !roster.is(state.roster())) {
            if (review(now) || beats) {
                publish(new CourtReport.Routine(), null, now);
            }
        }
        return next.orEarlier(beatAt())
                .orEarlier(announcer.act(state, now))
                .orEarlier(keys.act(state, now))
                .orEarlier(impacts.act(now))
                .orEarlier(meetings.act(now));
    }

    @Override
    public void paused(double seconds, CourtTime now) {
        failures.paused(seconds, now);
        if (seconds > Timing.FOLLOW_HEIR) {
            following.slept();
        }
        // A rival may be heard before the next beat, and both must compare the same states.
        if (review(now)) {
            publish(new CourtReport.Routine(), null, now);
        }
    }

    @Override
    public void quit(CourtTime now) {
        review(now);
        publish(new CourtReport.Routine(), null, now);
        channel.farewell(voice, Id.NOBODY, null, now);
    }

    private CourtTime beatAt() {
        CourtTime last = Objects.requireNonNull(publishedAt);
        boolean busy = last.secondsSince(changedAt) < LINGER_SECONDS
                || state.roster().stream().anyMatch(member -> !member.isAway());
        return sharing.awaitsARunner(last)
                ? last.plus(2 * ANSWER_GAP_SECONDS)
                : busy ? last.plus(Timing.TERRAIN_BEAT) : CourtTime.NEVER;
    }

    private void admit(Arrival arrival, Join join, CourtTime now) {
        Roster.Admission admission = roster.admit(arrival.sender(), arrival.signer(), join, arrival.from(), now);
        // This process's own seats all ask at once. The review waits for the last, or bots would take their colours.
        boolean waits =
                arrival.from() == null && admission instanceof Roster.Admission.Listed && !roster.is(state.roster());
        if (admission instanceof Roster.Admission.Namesake namesake) {
            if (answers.take(now)) {
                channel.say(voice, new Ask(Ask.Purpose.PUBLISH, namesake.voices()), now);
            }
        } else if (!waits && (review(now) || answers.take(now))) {
            boolean full = admission instanceof Roster.Admission.Full;
            publish(
                    full ? new CourtReport.Full(arrival.sender()) : new CourtReport.Routine(),
                    replyAddress(arrival),
                    now);
        }
    }

    private void answer(Arrival arrival, Ask ask, CourtTime now) {
        Address from = arrival.from();
        if (from != null
                && state.roster().stream()
                        .anyMatch(member -> member.isAway() && ask.who().contains(member.voice()))
                && answers.take(now)) {
            announcer.nameTheKeptSeats(state, arrival.sender(), from, now);
        }
        if (ask.purpose() == Ask.Purpose.KEYS && answers.take(now)) {
            keys.publish(state, replyAddress(arrival), now);
        }
        if (publishedAt == null
                || (!ask.who().contains(voice.id()) && !TerrainElection.isAboutTheTerrain(ask, replica))) {
            return;
        }
        if (ask.purpose() == Ask.Purpose.TIME && answers.take(now)) {
            publish(new CourtReport.Echo(arrival.sender(), arrival.header().sequence()), replyAddress(arrival), now);
        } else if ((arrival.unicast() || now.secondsSince(publishedAt) >= ANSWER_GAP_SECONDS) && answers.take(now)) {
            publish(new CourtReport.Routine(), replyAddress(arrival), now);
        }
    }

    private void meet(Arrival arrival, CourtReport report, CourtTime now) {
        RivalTerrains.Answer answer = rivals.meet(arrival, report, state, now);
        if (answer != RivalTerrains.Answer.NONE) {
            failures.rivalHeard(now);
            channel.showKeySoon();
        }
        if (answer == RivalTerrains.Answer.GIVE_WAY) {
            gate.count(Counter.TERRAIN_RESIGNED);
            channel.farewell(voice, channel.court(), null, now);
            depart.accept(new Departure.Rejoin(arrival, report.state().charter().group()));
        } else if (answer == RivalTerrains.Answer.HOLD && holds.take(now)) {
            publish(new CourtReport.Holding(arrival.sender()), arrival.from(), now);
        } else if (answer == RivalTerrains.Answer.COMPARE
                && publishedAt != null
                && now.secondsSince(publishedAt) >= ANSWER_GAP_SECONDS) {
            publish(new CourtReport.Routine(), arrival.from(), now);
        }
    }

    /** Brings the state up to date, and says whether that changed it. */
    private boolean review(CourtTime now) {
        refereed = replica.revision();
        roster.keepHouse(
                state.board(), player -> Snapshots.wishesOf(replica, player).sitsOut(), now);
        Board board = state.board();
        if (replica.knowsTheCourt()) {
            RefereeInput input = Snapshots.refereeInput(replica, roster.members(), roster.timedOut());
            if (replica.rules().places().isPresent() && input.players().stream().anyMatch(RosterPlayer::isPerson)) {
                idleServes.see(replica.snapshot());
                input = idleServes.sittingOut(input, board);
            }
            board = replica.rules().referee(board, input, now, random);
        }
        int heard = failures.heard();
        if (board.equals(state.board()) && roster.is(state.roster()) && heard == state.heard()) {
            return false;
        }
        state = fitted(new CourtState(
                state.charter(), voice.id(), state.epoch(), state.revision() + 1, heard, roster.members(), board));
        changedAt = now;
        return true;
    }

    /** A crowded court repeats fewer of its old calls. */
    private CourtState fitted(CourtState whole) {
        List<Call> calls = whole.board().calls();
        return calls.size() <= 1 || gate.fits(new CourtReport(whole, new CourtReport.Echo(new Id(-1), -1)))
                ? whole
                : fitted(whole.withBoard(whole.board()
                        .with(calls.subList(1, calls.size()), whole.board().withdrawal())));
    }

    private void publish(CourtReport.Occasion occasion, @Nullable Address alsoTo, CourtTime now) {
        keys.before(state, alsoTo, now);
        following.see(state.roster(), now);
        channel.say(voice, new CourtReport(state, occasion), now, alsoTo);
        publishedAt = now;
    }

    /** Whoever had to resort to unicast is answered that way too. */
    private static @Nullable Address replyAddress(Arrival arrival) {
        return arrival.unicast() ? arrival.from() : null;
    }
}
