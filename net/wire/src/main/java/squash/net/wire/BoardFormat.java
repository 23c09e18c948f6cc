package squash.net.wire;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.interference.Decision;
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

/** The bytes of the state of a game. */
final class BoardFormat {
    private static final int MAX = Member.MAX_OF_A_KIND;

    private BoardFormat() {}

    static void write(Out out, Board board) {
        Round round = board.round();
        if (round != null) {
            out.extension();
            write(out, round);
        }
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
        if (serve.isDoubles()) {
            out.extension();
            out.id(serve.serverPartner());
            out.id(serve.receiverPartner());
        }
        out.id(serve.server());
        out.id(serve.receiver());
        out.choice(serve.box());
        out.flag(serve.boxIsChoice());
    }

    private static void write(Out out, Call call) {
        out.count(call.number());
        out.id(call.ball());
        out.count(call.rally());
        out.time(call.verdict().at());
        Decision decision = call.verdict().decision();
        if (decision != null) {
            out.extension();
            DecisionFormat.write(out, decision);
        }
        out.choice(call.verdict().why());
        out.list(Stream.ofNullable(call.verdict().winner()).toList(), out::id);
        write(out, call.score());
        out.list(call.remarks().stream().sorted().toList(), out::choice);
    }

    private static void write(Out out, List<Seat> seats) {
        boolean hasSides = seats.stream().anyMatch(seat -> seat.side() != 0);
        if (hasSides) {
            out.extension();
        }
        out.list(seats, seat -> {
            out.id(seat.player());
            out.count(seat.points());
            out.count(seat.games());
            if (hasSides) {
                out.count(seat.side());
            }
        });
    }

    static Board board(In in) {
        Round round = in.extension() ? round(in) : null;
        return new Board(
                in.choice(Board.Phase.values()),
                seats(in),
                in.list(MAX, in::id),
                in.list(MAX, () -> Map.entry(in.id(), in.count())).stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
                in.list(MAX, in::id),
                in.list(MAX, () -> new InPlay(opening(in), in.count())),
                in.list(Board.CALLS_KEPT, () -> call(in)),
                in.count(),
                in.time(),
                in.flag() ? serve(in) : null,
                round);
    }

    private static Round round(In in) {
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

    static Opening opening(In in) {
        return new Opening(in.id(), in.count(), in.time(), in.flag() ? serve(in) : new Start.Launch(in.signed(100)));
    }

    private static Start.Serve serve(In in) {
        boolean isDoubles = in.extension();
        Id serverPartner = isDoubles ? in.id() : Id.NOBODY;
        Id receiverPartner = isDoubles ? in.id() : Id.NOBODY;
        var serve = new Start.Serve(
                in.id(), in.id(), in.choice(ServiceBox.values()), in.flag(), serverPartner, receiverPartner);
        In.require(!isDoubles || serve.isDoubles(), "a server in doubles has no partner");
        return serve;
    }

    private static Call call(In in) {
        return new Call(
                in.count(),
                in.id(),
                in.count(),
                verdict(in),
                seats(in),
                Set.copyOf(in.list(Call.Remark.values().length, () -> in.choice(Call.Remark.values()))));
    }

    private static Verdict verdict(In in) {
        CourtTime at = in.time();
        Decision decision = in.extension() ? DecisionFormat.decision(in) : null;
        Why why = in.choice(Why.values());
        boolean needsOne = why == Why.STROKE || why == Why.NO_LET || why == Why.HIT;
        In.require(why == Why.LET || needsOne == (decision != null), "a call and its decision do not match");
        return new Verdict(at, why, in.flag() ? in.id() : null, decision);
    }

    private static List<Seat> seats(In in) {
        boolean hasSides = in.extension();
        return in.list(MAX, () -> new Seat(in.id(), in.count(), in.count(), hasSides ? in.count(1, 2) : 0));
    }
}
