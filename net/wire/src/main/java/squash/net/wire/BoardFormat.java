package squash.net.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;
import squash.sim.rules.Withdrawal;

/** The bytes of the state of a game. */
public final class BoardFormat {
    private static final int MAX = Member.MAX_OF_A_KIND;

    private static final int ROUND = 1;
    private static final int READY_BY = 2;
    private static final int WITHDRAWAL = 3;
    private static final int DECISION = 1;
    private static final List<Call.Remark> REMARKS = List.of(Call.Remark.values());

    private BoardFormat() {}

    static void write(Out out, Board board) {
        out.choice(board.phase());
        write(out, board.seats());
        out.list(board.line(), out::id);
        out.list(List.copyOf(new TreeMap<>(board.wins()).entrySet()), wins -> {
            out.id(wins.getKey());
            out.count(wins.getValue());
        });
        out.list(board.queue(), out::id);
        out.list(board.inPlay(), inPlay -> {
            write(out, inPlay.opening());
            out.count(inPlay.scored());
        });
        out.list(board.calls(), call -> write(out, call));
        out.count(board.rallies());
        out.time(board.nextAt());
        out.list(Stream.ofNullable(board.nextServe()).toList(), serve -> write(out, serve));
        out.field(ROUND, board.round(), BoardFormat::write);
        out.field(READY_BY, board.readyBy(), Out::time);
        out.field(WITHDRAWAL, board.withdrawal(), BoardFormat::write);
    }

    private static void write(Out out, Round round) {
        out.count(round.number());
        out.time(round.endsAt());
        out.list(round.targets(), target -> {
            out.signed((int) Math.round(10 * target.x()));
            out.signed((int) Math.round(10 * target.y()));
            out.time(new CourtTime(round.endsAt().micros() - target.litAt().micros()));
        });
    }

    static void write(Out out, Opening opening) {
        out.id(opening.ball());
        out.count(opening.rally());
        out.time(opening.at());
        out.flag(opening.start() instanceof Start.Serve);
        if (opening.start() instanceof Start.Serve serve) {
            write(out, serve);
        } else if (opening.start() instanceof Start.Launch launch) {
            out.signed(launch.lean());
        }
    }

    private static void write(Out out, Start.Serve serve) {
        out.flags(serve.isDoubles(), serve.box() == ServiceBox.RIGHT, serve.boxIsChoice());
        serve.players().forEach(out::id);
    }

    private static void write(Out out, Withdrawal withdrawal) {
        out.time(withdrawal.at());
        out.id(withdrawal.player());
        out.choice(withdrawal.why());
        write(out, withdrawal.score());
        out.flag(withdrawal.substituted());
    }

    private static void write(Out out, Call call) {
        out.count(call.number());
        out.id(call.ball());
        out.count(call.rally());
        out.time(call.verdict().at());
        out.choice(call.verdict().why());
        Id winner = call.verdict().winner();
        out.count(call.remarks().stream()
                        .mapToInt(remark -> 2 << REMARKS.indexOf(remark))
                        .sum()
                | (winner == null ? 0 : 1));
        Stream.ofNullable(winner).forEach(out::id);
        write(out, call.score());
        out.field(DECISION, call.verdict().decision(), DecisionFormat::write);
        out.endOfFields();
    }

    /** The sides are left out where they count up from 1, as they do but in doubles. */
    private static void write(Out out, List<Seat> seats) {
        boolean hasSides = IntStream.range(0, seats.size())
                .anyMatch(index -> seats.get(index).side() != index + 1);
        out.count(seats.size() << 1 | (hasSides ? 1 : 0));
        for (Seat seat : seats) {
            out.id(seat.player());
            out.count(seat.points());
            out.count(seat.games());
            if (hasSides) {
                out.count(seat.side());
            }
        }
    }

    static Board board(In in) {
        Board.Phase phase = in.choice(Board.Phase.values());
        List<Seat> seats = seats(in);
        List<Id> line = in.list(MAX, in::id);
        Map<Id, Integer> wins = wins(in);
        List<Id> queue = in.list(MAX, in::id);
        List<InPlay> inPlay = in.list(MAX, () -> new InPlay(opening(in, BoardFormat::serve), in.count()));
        List<Call> calls = in.list(Board.CALLS_KEPT, () -> call(in));
        int rallies = in.count();
        CourtTime nextAt = in.time();
        Start.Serve nextServe = in.flag() ? serve(in) : null;
        In.Fields fields = in.fields();
        return new Board(
                phase,
                seats,
                line,
                wins,
                queue,
                inPlay,
                calls,
                rallies,
                nextAt,
                nextServe,
                fields.get(ROUND, BoardFormat::round),
                fields.get(READY_BY, In::time),
                fields.get(WITHDRAWAL, BoardFormat::withdrawal));
    }

    public static Map<Id, Integer> wins(In in) {
        return in.list(MAX, () -> Map.entry(in.id(), in.count())).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static Withdrawal withdrawal(In in) {
        var withdrawal =
                new Withdrawal(in.time(), in.id(), in.choice(Withdrawal.Reason.values()), seats(in), in.flag());
        In.require(
                !withdrawal.losers().isEmpty() && !withdrawal.winners().isEmpty(),
                "a match is given up that lacks a side");
        return withdrawal;
    }

    public static Round round(In in) {
        int number = in.count();
        CourtTime endsAt = in.time();
        int wall = (int) (10 * Size.MAX_METRES);
        return new Round(
                number,
                endsAt,
                in.list(
                        Round.TARGETS,
                        () -> new Round.Target(
                                in.signed(wall) / 10.0,
                                in.signed(wall) / 10.0,
                                endsAt.plusMicros(-in.time().micros()))));
    }

    public static Opening opening(In in, Function<In, Start.Serve> serve) {
        return new Opening(
                in.id(), in.count(), in.time(), in.flag() ? serve.apply(in) : new Start.Launch(in.signed(100)));
    }

    static Start.Serve serve(In in) {
        In.Flags is = in.flags(3);
        int size = is.at(0) ? 2 : 1;
        return new Start.Serve(
                in.times(size, in::id),
                in.times(size, in::id),
                is.at(1) ? ServiceBox.RIGHT : ServiceBox.LEFT,
                is.at(2));
    }

    private static Call call(In in) {
        int number = in.count();
        Id ball = in.id();
        int rally = in.count();
        CourtTime at = in.time();
        Why why = in.choice(Why.values());
        In.Flags has = in.flags(1 + REMARKS.size());
        Id winner = has.at(0) ? in.id() : null;
        List<Seat> score = seats(in);
        Verdict verdict = checked(new Verdict(at, why, winner, in.fields().get(DECISION, DecisionFormat::decision)));
        return new Call(
                number,
                ball,
                rally,
                verdict,
                score,
                REMARKS.stream()
                        .filter(remark -> has.at(1 + REMARKS.indexOf(remark)))
                        .collect(Collectors.toSet()));
    }

    public static Verdict checked(Verdict verdict) {
        Why why = verdict.why();
        boolean needsOne = why == Why.STROKE || why == Why.NO_LET || why == Why.HIT;
        In.require(why == Why.LET || needsOne == (verdict.decision() != null), "a call and its decision do not match");
        return verdict;
    }

    private static List<Seat> seats(In in) {
        int sizeAndSides = in.count(0, MAX << 1 | 1);
        return seats(in, sizeAndSides >> 1, (sizeAndSides & 1) != 0);
    }

    public static List<Seat> seats(In in, int size, boolean hasSides) {
        var seats = new ArrayList<Seat>(size);
        while (seats.size() < size) {
            seats.add(new Seat(in.id(), in.count(), in.count(), hasSides ? in.count(1, 2) : seats.size() + 1));
        }
        return seats;
    }
}
