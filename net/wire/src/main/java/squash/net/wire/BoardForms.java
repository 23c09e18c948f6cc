package squash.net.wire;

import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.RecordForm.record;
import static squash.net.wire.RecordForm.tagged;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.FLAT;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.TIME;
import static squash.net.wire.WireForm.VECTOR;
import static squash.net.wire.WireForm.byId;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.fixed;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.maybe;
import static squash.net.wire.WireForm.signed;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import squash.net.wire.RecordForm.Kind;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.interference.Decision;
import squash.sim.interference.Finding;
import squash.sim.interference.Reason;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Rivalry;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;
import squash.sim.rules.Withdrawal;

/** The bytes of the state of a game. */
public final class BoardForms {
    public static final WireForm<List<Id>> IDS = list(MAX, ID);
    public static final WireForm<Why> WHY = choice(Why.values());
    public static final WireForm<Board.Phase> PHASE = choice(Board.Phase.values());
    public static final WireForm<Start.Launch> LAUNCH = record(Start.Launch.class, signed(100));

    public static final WireForm<Decision> DECISION = record(
            Decision.class,
            choice(Finding.values()),
            choice(Reason.values()),
            ID,
            TIME,
            VECTOR,
            FLAT,
            byId(Decision.MAX_PLAYERS, FLAT));

    /** In decimetres. */
    private static final WireForm<Double> ON_THE_WALL = fixed(10, (int) Size.MAX_METRES);

    /** Each target's time is counted back from the round's end, which is shorter. */
    public static final WireForm<Round> ROUND = record(
                    Round.class,
                    COUNT,
                    TIME,
                    list(Round.TARGETS, record(Round.Target.class, ON_THE_WALL, ON_THE_WALL, TIME)))
            .as(BoardForms::countedBack, BoardForms::countedBack);

    private static final WireForm<Start.Serve> SERVE = new WireForm<>(
            (out, serve) -> {
                out.put(
                        COUNT,
                        (serve.isDoubles() ? 1 : 0)
                                | (serve.box() == ServiceBox.RIGHT ? 2 : 0)
                                | (serve.boxIsChoice() ? 4 : 0));
                serve.players().forEach(player -> out.put(ID, player));
            },
            in -> {
                int bits = count(in, 0, 7);
                int size = 1 + (bits & 1);
                return new Start.Serve(
                        in.next(size, ID),
                        in.next(size, ID),
                        (bits & 2) == 0 ? ServiceBox.LEFT : ServiceBox.RIGHT,
                        (bits & 4) != 0);
            });

    static final WireForm<Opening> OPENING = record(
            Opening.class,
            ID,
            COUNT,
            TIME,
            RecordForm.<Start>oneOf(new Kind<>(Start.Launch.class, LAUNCH), new Kind<>(Start.Serve.class, SERVE)));

    /**
     * The sides are left out where they count up from 1, as they do but in doubles, and the head starts in a level
     * game.
     */
    private static final WireForm<List<Seat>> SEATS = new WireForm<>(
            (out, seats) -> {
                boolean hasSides = IntStream.range(0, seats.size())
                        .anyMatch(index -> seats.get(index).side() != index + 1);
                boolean isLevel = Seat.withAHeadStart(seats).isEmpty();
                out.put(COUNT, (isLevel ? 0 : LobbyForms.HEAD_STARTS) | seats.size() << 1 | (hasSides ? 1 : 0));
                for (Seat seat : seats) {
                    out.put(ID, seat.player()).put(COUNT, seat.points()).put(COUNT, seat.games());
                    if (hasSides) {
                        out.put(COUNT, seat.side());
                    }
                }
                if (!isLevel) {
                    seats.forEach(seat -> out.put(COUNT, seat.headStart()));
                }
            },
            in -> {
                int packed = in.next(LobbyForms.PACKED);
                List<Seat> seats = seats(in, (packed % LobbyForms.HEAD_STARTS) >> 1, (packed & 1) != 0);
                return packed < LobbyForms.HEAD_STARTS
                        ? seats
                        : seats.stream()
                                .map(seat -> seat.startingOn(count(in, 0, seat.points()))
                                        .scoring(seat.points(), seat.games()))
                                .toList();
            });

    public static final WireForm<Set<Call.Remark>> REMARKS = list(
                    Call.Remark.values().length, choice(Call.Remark.values()))
            .as(remarks -> remarks.stream().sorted().toList(), Set::copyOf);

    private static final WireForm<Verdict> VERDICT =
            checked(record(Verdict.class, List.of(TIME, WHY, maybe(ID)), tagged(1, DECISION, null)));

    private static final WireForm<Withdrawal> WITHDRAWAL = record(
                    Withdrawal.class,
                    TIME,
                    ID,
                    choice(Withdrawal.Reason.values()),
                    SEATS,
                    choice(Withdrawal.Outcome.values()))
            .requiring(
                    match -> !match.losers().isEmpty() && !match.winners().isEmpty(),
                    "a match is given up that lacks a side");

    private static final WireForm<Set<Id>> SIDE =
            list(2, ID).as(side -> side.stream().sorted().toList(), Set::copyOf);
    private static final WireForm<Integer> RALLIES = count(0, Rivalry.MAX_RALLIES);

    static final WireForm<Board> BOARD = record(
            Board.class,
            List.of(
                    PHASE,
                    SEATS,
                    IDS,
                    byId(MAX, COUNT),
                    IDS,
                    list(MAX, record(InPlay.class, OPENING, COUNT)),
                    list(Board.CALLS_KEPT, record(Call.class, COUNT, ID, COUNT, VERDICT, SEATS, REMARKS)),
                    COUNT,
                    TIME,
                    maybe(SERVE)),
            tagged(1, ROUND, null),
            tagged(2, TIME, null),
            tagged(3, WITHDRAWAL, null),
            tagged(4, list(Board.RIVALRIES_KEPT, record(Rivalry.class, SIDE, SIDE, RALLIES, RALLIES)), List.of()),
            tagged(5, TIME, CourtTime.ZERO));

    private BoardForms() {}

    public static List<Seat> seats(In in, int size, boolean hasSides) {
        var seats = new ArrayList<Seat>(size);
        while (seats.size() < size) {
            seats.add(new Seat(
                    in.next(ID), in.next(COUNT), in.next(COUNT), hasSides ? count(in, 1, 2) : seats.size() + 1));
        }
        return seats;
    }

    public static WireForm<Verdict> checked(WireForm<Verdict> form) {
        Set<Why> decided = Set.of(Why.STROKE, Why.NO_LET, Why.HIT);
        return form.requiring(
                verdict -> verdict.why() == Why.LET || decided.contains(verdict.why()) == (verdict.decision() != null),
                "a call and its decision do not match");
    }

    private static Round countedBack(Round round) {
        return new Round(
                round.number(),
                round.endsAt(),
                round.targets().stream()
                        .map(target -> new Round.Target(
                                target.x(),
                                target.y(),
                                round.endsAt().plusMicros(-target.litAt().micros())))
                        .toList());
    }
}
