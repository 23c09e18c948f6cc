package squash.net.protocol.node;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.BallReplica;
import squash.net.protocol.replica.MeetingReplica;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.judge.History;
import squash.sim.rules.Opening;

/** Owns one ball's history: opens its rallies as the terrain says, has each one judged, and publishes the result. */
public final class Ball extends Role {
    private static final double ANSWER_GAP_SECONDS = 0.02;
    private static final double REPAIR_GAP_SECONDS = 0.04;
    /** In arcade, mere bounces wait this long for each stroke in the last report, so that long reports come seldom. */
    private static final double REST_SECONDS = 0.05;

    private static final double LONGEST_REST_SECONDS = 0.4;

    /** An adopted ball listens to witnesses this long before it speaks. */
    private static final double GATHER_SECONDS = 0.16;

    /** And up to this long for a player who is there: Wi-Fi may hold back both the ask and the answer. */
    private static final double LONGEST_GATHER_SECONDS = 0.6;

    private static final double ASK_EVERY_SECONDS = 0.05;
    /** Where balls collide, none is final before all have sealed, so each seals this often. */
    private static final double SEAL_EVERY_SECONDS = 0.2;

    /** A rally's last report is repeated after this long, then twice that, and so on up to the beat. */
    private static final double FIRST_REPEAT_SECONDS = 0.05;

    private final Id id;
    private final String name;
    private final EndedRallies earlier = new EndedRallies();
    private State state;
    private int rallies;
    private boolean hasNews = true;
    private CourtTime publishedAt = CourtTime.ZERO;
    private CourtTime publishAt = CourtTime.ZERO;
    private CourtTime restsUntil = CourtTime.ZERO;
    private CourtTime askAt = CourtTime.ZERO;
    private double repeatSeconds = Timing.BALL_BEAT;

    private sealed interface State {}

    /** Adopted from another process: it hears witnesses, whom it knows by their addresses, and publishes nothing. */
    private record Gathering(CourtTime since, Set<Address> witnesses) implements State {}

    /** The terrain has opened no rally for it yet. */
    private record Unplayed() implements State {}

    /** It has this rally, or had it last. */
    private record Played(RallyFinaliser finaliser) implements State {}

    public Ball(Context context, Id id, String name, CourtTime now) {
        super(context);
        this.id = id;
        this.name = name;
        state = voice.id().equals(id) ? new Unplayed() : new Gathering(now, new HashSet<>());
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        Message message = arrival.message();
        RallyFinaliser judging = state instanceof Gathering ? null : followTheBoard(now);
        if (message instanceof Ask ask && ask.who().contains(voice.id())) {
            publishAt = publishAt.orEarlier(publishedAt.plus(ANSWER_GAP_SECONDS));
        } else if (state instanceof Gathering gathering
                && message instanceof BallReport report
                && report.ball().equals(id)) {
            replica.roster().stream()
                    .map(Member::address)
                    .filter(address -> address != null && address.equals(arrival.from()))
                    .forEach(gathering.witnesses()::add);
        } else if (judging != null && message instanceof PlayerReport report) {
            Stroke before = judging.history().line().stroke();
            replica.voicedBy(arrival.sender())
                    .filter(Member::plays)
                    .ifPresent(player -> judging.hear(player, arrival.header(), report, now));
            Stroke last = judging.history().line().stroke();
            hasNews |= !before.equals(last);
            if (hasMissed(last, arrival, report)) {
                publishAt = publishAt.orEarlier(publishedAt.plus(REPAIR_GAP_SECONDS));
            }
        } else if (judging != null
                && message instanceof ImpactReport report
                && report.ball().equals(id)
                && arrival.sender().equals(replica.terrain())) {
            check(report, judging.history());
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (state instanceof Gathering gathering) {
            CourtTime until =
                    gathering.since().plus(awaitsAWitness(gathering, now) ? LONGEST_GATHER_SECONDS : GATHER_SECONDS);
            if (now.isBefore(until)) {
                return ask(Ask.Purpose.WITNESS, List.of(id), now).orEarlier(until);
            }
            state = resumed(now);
        }
        RallyFinaliser judging = followTheBoard(now);
        CourtTime next = judging == null
                ? CourtTime.NEVER
                : replica.meetings()
                        .map(meetings -> judgeAmongBalls(judging, meetings, now))
                        .orElseGet(() -> judge(judging, now));
        if (hasNews || !now.isBefore(publishAt)) {
            publish(now);
        }
        return next.orEarlier(publishAt);
    }

    @Override
    public void paused(double seconds, CourtTime now) {
        if (state instanceof Played played) {
            played.finaliser().bePatient(now);
        }
    }

    @Override
    public void quit(CourtTime now) {
        if (!(state instanceof Gathering)) {
            publish(now);
            publish(now);
        }
    }

    /** Whether a player has missed both the strike and this ball's word of it. */
    private boolean hasMissed(Stroke stroke, Arrival arrival, PlayerReport report) {
        return stroke.number() > 0
                && !report.knows().contains(stroke.mark())
                && arrival.sentAt().secondsSince(stroke.at()) > Timing.ASK_AFTER_STRIKE
                && replica.board().openingOf(id).isPresent();
    }

    private boolean awaitsAWitness(Gathering gathering, CourtTime now) {
        return replica.roster().stream()
                .anyMatch(member -> member.part().plays()
                        && member.address() != null
                        && !gathering.witnesses().contains(member.address())
                        && replica.silentSeconds(member.voice(), now) < Timing.FOLLOW_HEIR);
    }

    private State resumed(CourtTime now) {
        Optional<BallReport> report = replica.ball(id).map(BallReplica::latest);
        List<RallyHistory> told = report.map(BallReport::chapters).orElse(List.of());
        if (told.isEmpty()) {
            return new Unplayed();
        }
        told.subList(0, told.size() - 1).forEach(reported -> earlier.add(reported, now));
        RallyHistory last = told.get(told.size() - 1);
        rallies = last.index();
        RallyFinaliser finaliser = RallyFinaliser.resuming(last, replica, gate, now);
        finaliser.keepSeal(report.orElseThrow().sealedUntil());
        return new Played(finaliser);
    }

    /** Returns the finaliser of the rally that is on, if one is. */
    private @Nullable RallyFinaliser followTheBoard(CourtTime now) {
        Opening opening = replica.board().openingOf(id).orElse(null);
        if (opening == null) {
            return null;
        }
        if (state instanceof Played played) {
            History last = played.finaliser().history();
            if (last.opening().isThatOf(opening)) {
                return played.finaliser();
            }
            earlier.add(played.finaliser().toReport(now), played.finaliser().endedAt(now));
        }
        // An heir, or the stronger half of a split court, may be at a rally that this ball has gone past.
        RallyFinaliser finaliser = earlier.turnBackTo(opening)
                .map(reported -> RallyFinaliser.resuming(reported, replica, gate, now))
                .orElseGet(() -> new RallyFinaliser(++rallies, opening, replica, gate, now));
        state = new Played(finaliser);
        hasNews = true;
        return finaliser;
    }

    private CourtTime judge(RallyFinaliser judging, CourtTime now) {
        History history = judging.history();
        if (!hasNews && now.isBefore(restsUntil.orEarlier(publishAt).orEarlier(history.endsAt()))) {
            return restsUntil
                    .orLater(history.contactAfter(history.finalUntil()))
                    .orEarlier(history.endsAt());
        }
        hasNews |= !history.contactAfter(publishedAt).isAfter(now);
        CourtTime pending = history.contactAfter(history.finalUntil());
        if (history.isClosed() || (pending.isAfter(now) && now.isBefore(publishAt))) {
            return pending;
        }
        Map<Member, CourtTime> holding = judging.settle(now);
        hasNews |= !pending.isAfter(history.finalUntil());
        repeatSeconds = history.isClosed() ? FIRST_REPEAT_SECONDS : repeatSeconds;
        pending = history.contactAfter(history.finalUntil());
        if (pending.isAfter(now)) {
            return pending;
        }
        if (holding.values().stream().noneMatch(pending::isAfter)) {
            return now; // only the room in a report held it back
        }
        return chase(history, pending, holding, now)
                .orEarlier(judging.forcedAt(pending))
                .orEarlier(history.contactAfter(now));
    }

    private CourtTime judgeAmongBalls(RallyFinaliser judging, MeetingReplica meetings, CourtTime now) {
        History history = judging.history();
        if (history.isClosed()) {
            return CourtTime.NEVER;
        }
        Stroke shown = history.line().stroke();
        judging.followMeetings(meetings, now);
        hasNews |= history.isClosed() || !shown.equals(history.line().stroke());
        if (hasNews || !now.isBefore(publishAt)) {
            List<Id> overdue = judging.settle(now).entrySet().stream()
                    .filter(entry -> now.secondsSince(entry.getValue()) > Timing.ASK_AFTER_IMPACT)
                    .map(entry -> entry.getKey().voice())
                    .toList();
            if (!overdue.isEmpty()) {
                ask(Ask.Purpose.PUBLISH, overdue, now);
            }
            repeatSeconds = history.isClosed() ? FIRST_REPEAT_SECONDS : SEAL_EVERY_SECONDS;
        }
        return CourtTime.NEVER;
    }

    /** Asks those who keep a contact from being final, once they are overdue. */
    private CourtTime chase(History history, CourtTime pending, Map<Member, CourtTime> holding, CourtTime now) {
        List<Flight> unsettled = history.unsettled();
        CourtTime deciding = unsettled.size() > 1 ? unsettled.get(1).stroke().at() : history.endsAt();
        CourtTime urgentAt = deciding.plus(Timing.ASK_AFTER_STRIKE * patience());
        CourtTime dueAt = urgentAt.orEarlier(pending.plus(Timing.ASK_AFTER_IMPACT));
        if (now.isBefore(dueAt)) {
            return dueAt;
        }
        CourtTime contact = now.isBefore(urgentAt) ? pending : deciding;
        List<Id> overdue = holding.entrySet().stream()
                .filter(entry -> entry.getValue().isBefore(contact))
                .map(entry -> entry.getKey().voice())
                .toList();
        return ask(Ask.Purpose.PUBLISH, overdue, now);
    }

    private double patience() {
        return Timing.patienceAmong(replica.board().inPlay().size());
    }

    private CourtTime ask(Ask.Purpose purpose, List<Id> who, CourtTime now) {
        if (!now.isBefore(askAt)) {
            askAt = now.plus(ASK_EVERY_SECONDS);
            channel.say(voice, new Ask(purpose, who), now);
        }
        return askAt;
    }

    /** The ball knows its own flight, so a wall's report can only confirm it. */
    private void check(ImpactReport report, History history) {
        for (Flight flight : history.line().flights()) {
            if (flight.stroke().mark() == report.mark()
                    && !flight.impactAfter(report.at().plusMicros(-1))
                            .map(impact -> ImpactReport.of(id, report.mark(), impact))
                            .equals(Optional.of(report))) {
                gate.count(Counter.WALL_DISAGREED);
            }
        }
    }

    private void publish(CourtTime now) {
        BallReport report = new BallReport(id, name, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, List.of(), CourtTime.ZERO);
        if (state instanceof Played played) {
            RallyFinaliser finaliser = played.finaliser();
            Flight flight = finaliser.history().line().flightAt(now);
            CourtTime at = now.orEarlier(finaliser.history().endsAt());
            report = new BallReport(
                    id,
                    name,
                    flight.positionAt(at),
                    flight.velocityAt(at),
                    flight.accelerationAt(at),
                    earlier.before(finaliser.toReport(now), now),
                    replica.meetings().isPresent() ? finaliser.sealedUntil() : CourtTime.ZERO);
        }
        channel.say(voice, report, now);
        hasNews = false;
        publishedAt = now;
        int strokes = report.chapters().stream()
                .mapToInt(reported -> reported.strokes().size())
                .sum();
        boolean bouncesDecide = replica.rules().places().isPresent();
        double rest = Math.min(LONGEST_REST_SECONDS, (strokes + 2) * REST_SECONDS) * patience();
        restsUntil = now.plus(bouncesDecide ? 0 : rest);
        publishAt = now.plus(repeatSeconds);
        repeatSeconds = Math.min(Timing.BALL_BEAT, 2 * repeatSeconds);
    }
}
