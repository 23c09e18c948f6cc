package squash.net.wire;

import java.util.stream.Stream;
import squash.net.wire.message.Member;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.player.Move;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;

/** The bytes of a player report. */
final class PlayerFormat {
    /** A ball that has all but stopped needs a huge gain to reach the front wall. */
    private static final double MAX_GAIN = 1e12;

    /** Where the side that is wished for lies among the bits of the wishes. */
    private static final int SIDE_SHIFT = 5;

    private static final int APPEALS = 16;

    private PlayerFormat() {}

    static void write(Out out, PlayerReport report) {
        out.name(report.name());
        Move move = report.move();
        out.time(move.at());
        out.millimetres(move.from());
        out.millimetres(move.velocity());
        out.millimetres(move.cruise());
        out.thousandths(move.seconds());
        out.choiceOrNone(report.preparing());
        Wishes wishes = report.wishes();
        out.count((wishes.ready() ? 1 : 0)
                | (wishes.sitsOut() ? 2 : 0)
                | (wishes.pauses() ? 4 : 0)
                | (wishes.freshBall() ? 8 : 0)
                | (wishes.appeal() == null ? 0 : APPEALS)
                | wishes.side() << SIDE_SHIFT);
        out.choiceOrNone(wishes.box());
        Stream.ofNullable(wishes.appeal()).forEach(appeal -> DecisionFormat.write(out, appeal));
        out.list(report.knows(), out::mark);
        out.list(report.strikes(), strike -> {
            out.id(strike.ball());
            out.id(strike.by());
            out.mark(strike.answers());
            out.time(strike.at());
            out.vector(strike.point());
            write(out, strike.hit());
            out.real(strike.stance().x());
            out.real(strike.stance().z());
        });
    }

    static void write(Out out, Hit hit) {
        out.vector(hit.normal());
        out.real(hit.gain());
    }

    static PlayerReport report(In in) {
        return new PlayerReport(
                in.name(),
                move(in),
                in.choiceOrNone(Shot.values()),
                wishes(in),
                in.list(Member.MAX_OF_A_KIND, in::mark),
                in.list(PlayerReport.MAX_STRIKES, () -> strike(in)));
    }

    static Hit hit(In in) {
        return new Hit(in.normal(), in.real(0, MAX_GAIN));
    }

    private static Move move(In in) {
        var move = new Move(in.time(), in.millimetres(), in.millimetres(), in.millimetres(), in.thousandths());
        In.require(move.seconds() >= 0, "a move takes less than no time");
        return move;
    }

    private static Wishes wishes(In in) {
        int bits = in.count(0, 2 << SIDE_SHIFT | 31);

        return new Wishes(
                (bits & 1) != 0,
                (bits & 2) != 0,
                (bits & 4) != 0,
                (bits & 8) != 0,
                in.choiceOrNone(ServiceBox.values()),
                bits >> SIDE_SHIFT,
                (bits & APPEALS) == 0 ? null : DecisionFormat.appeal(in));
    }

    private static Strike strike(In in) {
        return new Strike(
                in.id(),
                in.id(),
                in.mark(),
                in.time(),
                in.vector(),
                hit(in),
                new Vec3(in.component(), 0, in.component()));
    }
}
