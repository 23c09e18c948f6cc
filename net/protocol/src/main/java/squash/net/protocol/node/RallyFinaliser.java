package squash.net.protocol.node;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.replica.MeetingReplica;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.Header;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.Member;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.judge.History;
import squash.sim.judge.Judge;
import squash.sim.judge.Refusal;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;

/** Brings one rally's strikes before the ball's judge, and decides by who has been heard up to when they are final. */
final class RallyFinaliser {
    private static final int MAX_FINAL_TOLD = 8;
    private static final int MAX_PROVISIONAL_TOLD = 4;
    private static final int MAX_REFUSALS_KEPT = 64;

    private final int index;
    private final CourtView replica;
    private final PacketGate gate;
    private final Judge judge;
    private final Map<Id, Word> words = new LruMap<>(Member.MAX_OF_A_KIND);
    private final Map<Id, CourtTime> excusedAt = new LruMap<>(Member.MAX_OF_A_KIND);
    private final Map<Strike, Refusal> refused = new LruMap<>(MAX_REFUSALS_KEPT);

    /** For strokes that became final late, as after an adoption: their repeats are counted from this instead. */
    private final Map<Stroke, CourtTime> repeatedFrom = new LruMap<>(BallReport.MAX_STROKES);

    private CourtTime patientUntil;
    private CourtTime endRepeatedFrom = CourtTime.ZERO;

    /** A player had made no other strike by this instant, and knew the strokes with these marks. */
    private record Word(Id voice, CourtTime at, List<Integer> knows) {}

    RallyFinaliser(int index, Opening opening, CourtView replica, PacketGate gate, CourtTime now) {
        this.index = index;
        this.replica = replica;
        this.gate = gate;
        judge = new Judge(replica.rules(), opening, this::refuse);
        patientUntil = now.plus(Timing.FINAL_AT_LATEST);
    }

    /** Goes on from where another process left off. */
    static RallyFinaliser resuming(RallyHistory reported, CourtView replica, PacketGate gate, CourtTime now) {
        var finaliser = new RallyFinaliser(reported.index(), reported.opening(), replica, gate, now);
        finaliser.judge.follow(reported.strokes(), reported.finalUntil(), replica.board());
        reported.excused().forEach(player -> finaliser.excusedAt.put(player, reported.finalUntil()));
        reported.strokes().stream()
                .filter(stroke -> !stroke.at().isAfter(reported.finalUntil()))
                .forEach(stroke -> finaliser.repeatedFrom.put(stroke, now));
        return finaliser;
    }

    History history() {
        return judge;
    }

    /** From when the rally's end is to be repeated, if the next opens now. */
    CourtTime endedAt(CourtTime now) {
        return judge.isClosed() ? judge.finalUntil().orLater(endRepeatedFrom) : now;
    }

    /** Gives everyone a full wait to be heard, as after this process's own pause. */
    void bePatient(CourtTime now) {
        patientUntil = now.plus(Timing.FINAL_AT_LATEST);
    }

    /** When the contact at this instant becomes final at the latest. */
    CourtTime forcedAt(CourtTime contact) {
        return contact.plus(Timing.FINAL_AT_LATEST).orLater(patientUntil);
    }

    void hear(Member player, Header header, PlayerReport report, CourtTime now) {
        if (judge.isClosed()) {
            return;
        }
        for (Strike strike : report.strikes()) {
            if (!strike.by().equals(player.id())) {
                // It is not kept among the refused, or its own player could no longer make it.
                gate.count(Counter.FORGED);
            } else if (strike.ball().equals(judge.opening().ball()) && !refused.containsKey(strike)) {
                judge.weigh(
                        strike,
                        replica.player(player.id()).orElseThrow().claimant(),
                        header.time(),
                        replica.board(),
                        now);
            }
        }
        Word last = words.get(player.id());
        boolean wasHandedOver =
                last != null && player.handover() != null && !last.voice().equals(header.sender());
        if (wasHandedOver || learntTooLate(player.id(), header.time(), report)) {
            excusedAt.merge(player.id(), header.time(), CourtTime::orLater);
        }
        words.merge(
                player.id(),
                new Word(header.sender(), header.time(), report.knows()),
                (old, next) -> next.at().isBefore(old.at()) ? old : next);
    }

    /** Makes final what can be, and can be told. Returns who holds up the rest, each with the instant they allow. */
    Map<Member, CourtTime> settle(CourtTime now) {
        CourtTime wanted = now.orEarlier(judge.endsAt());
        var holding = new LinkedHashMap<Member, CourtTime>();
        for (Member player : replica.roster()) {
            if (player.plays() && !player.isAway()) {
                CourtTime allowed = allowedBy(player.id(), wanted);
                if (allowed.isBefore(wanted)) {
                    holding.put(player, allowed);
                }
            }
        }
        CourtTime agreed = holding.values().stream().reduce(wanted, CourtTime::orEarlier);
        CourtTime due = now.isBefore(patientUntil)
                ? agreed
                : agreed.orLater(now.plus(-Timing.FINAL_AT_LATEST).orEarlier(wanted));
        CourtTime until = due.orEarlier(tellableUntil());
        holding.forEach((player, allowed) -> {
            if (allowed.isBefore(until) && excusedAt.put(player.id(), until) == null) {
                gate.count(Counter.FINAL_UNHEARD);
            }
        });
        if (replica.meetings().isPresent()) {
            judge.seal(until);
        } else {
            makeFinal(until, now);
        }
        return holding;
    }

    /** Where balls collide, {@link #settle} only seals. This makes final what the terrain has cleared as well. */
    void followMeetings(MeetingReplica meetings, CourtTime now) {
        judge.knock(meetings.knocksOf(judge.opening().ball()), replica.board());
        CourtTime cleared = meetings.decided().clearedUntil().orEarlier(judge.sealedUntil());
        makeFinal(cleared.orEarlier(judge.endsAt()).orEarlier(tellableUntil()), now);
    }

    /** As far as a report tells the line. */
    CourtTime sealedUntil() {
        List<Flight> unsettled = judge.unsettled();
        return unsettled.size() > MAX_PROVISIONAL_TOLD + 1
                ? judge.sealedUntil()
                        .orEarlier(unsettled
                                .get(MAX_PROVISIONAL_TOLD + 1)
                                .stroke()
                                .at()
                                .plusMicros(-1))
                : judge.sealedUntil();
    }

    /** The ball has promised this, under another voice. */
    void keepSeal(CourtTime until) {
        judge.seal(until);
    }

    RallyHistory toReport(CourtTime now) {
        List<Stroke> settled = judge.settled().flights().stream()
                .map(Flight::stroke)
                .filter(stroke -> stroke.number() > 0)
                .toList();
        int recent = (int) settled.stream()
                .map(stroke -> repeatedFrom.getOrDefault(stroke, stroke.at()))
                .filter(from -> now.secondsSince(from) < Timing.STROKES_REPEATED)
                .count();
        // Knocks come faster than strikes, and must outlast as many lost reports.
        int mostRepeated =
                replica.meetings().isPresent() ? BallReport.MAX_STROKES - MAX_PROVISIONAL_TOLD : MAX_FINAL_TOLD;
        var strokes = new ArrayList<>(
                settled.subList(Math.max(0, settled.size() - Math.min(recent + 1, mostRepeated)), settled.size()));
        judge.unsettled().stream()
                .skip(1)
                .limit(MAX_PROVISIONAL_TOLD)
                .map(Flight::stroke)
                .forEach(strokes::add);
        Stroke last = judge.settled().stroke();
        // A ball that hits a body ends its rally, and leaves standing the excuses of the flight that led to it.
        boolean hitABody = last.cause() == Hit.Cause.BODY;
        CourtTime lastFinal = hitABody
                ? judge.settled().flightAt(last.at().plusMicros(-1)).stroke().at()
                : last.at();
        List<Id> excused = excusedAt.entrySet().stream()
                .filter(entry -> entry.getValue().isAfter(lastFinal))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        return new RallyHistory(index, judge.opening(), strokes, judge.finalUntil(), excused);
    }

    private void makeFinal(CourtTime until, CourtTime now) {
        CourtTime overdue = now.plus(-Timing.FINAL_AT_LATEST);
        judge.unsettled().stream()
                .skip(1)
                .map(Flight::stroke)
                .filter(stroke -> !stroke.at().isAfter(until.orEarlier(overdue)))
                .forEach(stroke -> repeatedFrom.put(stroke, overdue));
        endRepeatedFrom = judge.isClosed() ? endRepeatedFrom : overdue;
        judge.settle(until);
    }

    /** A crowd can make more strokes in an instant than a report tells, and those must become final over several. */
    private CourtTime tellableUntil() {
        List<Flight> unsettled = judge.unsettled();
        return unsettled.size() > MAX_FINAL_TOLD
                ? unsettled.get(MAX_FINAL_TOLD - 1).stroke().at()
                : CourtTime.NEVER;
    }

    /** Whether this report shows that the network kept the last stroke of a match from the one who must return it. */
    private boolean learntTooLate(Id player, CourtTime reportedAt, PlayerReport report) {
        Stroke stroke = judge.line().stroke();
        Word last = words.get(player);
        double limit = report.knows().contains(stroke.mark()) ? Timing.STROKE_KNOWN_LATE : Timing.STROKE_UNKNOWN;
        return judge.opening().start() instanceof Start.Serve serve
                && stroke.number() > 0
                && serve.returnersOf(stroke).contains(player)
                && (last == null || !last.knows().contains(stroke.mark()))
                && reportedAt.secondsSince(stroke.at()) > limit;
    }

    private void refuse(Strike strike, Refusal why) {
        refused.put(strike, why);
        gate.count(
                switch (why) {
                    case NOT_THEIR_OWN, OUT_OF_TURN -> Counter.STRIKE_OUT_OF_TURN;
                    case IN_THE_FUTURE -> Counter.STRIKE_IN_THE_FUTURE;
                    case TOO_EARLY -> Counter.STRIKE_TOO_EARLY;
                    case OUT_OF_REACH -> Counter.STRIKE_OUT_OF_REACH;
                    case ILLEGAL_GAIN -> Counter.STRIKE_ILLEGAL_GAIN;
                });
        if (judge.isInTurn(strike, replica.board())) {
            excusedAt.merge(strike.by(), strike.at(), CourtTime::orLater);
        }
    }

    /** The latest instant, up to {@code wanted}, before which no unknown strike can come from this player. */
    private CourtTime allowedBy(Id player, CourtTime wanted) {
        CourtTime cleared = heardUntil(words.get(player)).orLater(judge.sealedUntil());
        if (!cleared.isBefore(wanted)) {
            return wanted;
        }
        List<Flight> flights = judge.line().flights();
        for (int at = flights.size() - judge.unsettled().size(); at < flights.size(); at++) {
            CourtTime end =
                    at + 1 < flights.size() ? flights.get(at + 1).stroke().at() : CourtTime.NEVER;
            var rally = new Rally(judge.opening(), flights.subList(0, at + 1));
            Board board = replica.board();
            Turn turn = replica.rules()
                    .exposure(board, rally, player)
                    .or(() -> replica.rules().turn(board, rally, player))
                    .orElse(null);
            if (turn != null
                    && !turn.from().isAfter(end)
                    && turn.until().orEarlier(end).isAfter(cleared)) {
                return cleared.orLater(turn.from().plusMicros(-1)).orEarlier(wanted);
            }
        }
        return wanted;
    }

    /** A word counts only for the flight that the player knew, and those before it. */
    private CourtTime heardUntil(@Nullable Word word) {
        CourtTime end = CourtTime.NEVER;
        List<Flight> flights = judge.line().flights();
        for (int at = flights.size() - 1; word != null && at >= 0; at--) {
            Stroke stroke = flights.get(at).stroke();
            if (word.knows().contains(stroke.mark())) {
                return word.at().orEarlier(end);
            }
            end = stroke.at();
        }
        return CourtTime.ZERO;
    }
}
