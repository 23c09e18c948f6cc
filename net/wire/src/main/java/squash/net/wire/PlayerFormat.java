package squash.net.wire;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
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
public final class PlayerFormat {
    /** A ball that has all but stopped needs a huge gain to reach the front wall. */
    public static final double MAX_GAIN = 1e12;

    private static final int APPEAL = 1;
    private static final int SIDE = 2;
    private static final int BOX = 3;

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
        out.flags(wishes.ready(), wishes.sitsOut(), wishes.pauses(), wishes.freshBall());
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
        out.field(APPEAL, wishes.appeal(), DecisionFormat::write);
        out.field(SIDE, wishes.side() == 0 ? null : wishes.side(), Out::count);
        out.field(BOX, wishes.box(), Out::choice);
    }

    static void write(Out out, Hit hit) {
        out.choice(hit.cause());
        if (hit.cause() != Hit.Cause.BODY) {
            out.vector(hit.normal());
        }
        if (hit.cause() == Hit.Cause.RACKET) {
            out.real(hit.gain());
        }
    }

    static PlayerReport report(In in) {
        String name = in.name();
        Move move = move(in);
        Shot preparing = in.choiceOrNone(Shot.values());
        In.Flags wants = in.flags(4);
        List<Integer> knows = in.list(Member.MAX_OF_A_KIND, in::mark);
        List<Strike> strikes = in.list(PlayerReport.MAX_STRIKES, () -> strike(in, PlayerFormat::hit));
        In.require(
                strikes.stream().noneMatch(strike -> strike.hit().cause() == Hit.Cause.BALL),
                "a player claims to be a ball");
        In.Fields fields = in.fields();
        var wishes = new Wishes(
                wants.at(0),
                wants.at(1),
                wants.at(2),
                wants.at(3),
                fields.get(BOX, field -> field.choice(ServiceBox.values())),
                Objects.requireNonNullElse(fields.get(SIDE, field -> field.count(1, 2)), 0),
                fields.get(APPEAL, DecisionFormat::appeal));
        return new PlayerReport(name, move, preparing, wishes, knows, strikes);
    }

    static Hit hit(In in) {
        return switch (in.choice(Hit.Cause.values())) {
            case RACKET -> Hit.ofRacket(in.normal(), in.real(0, MAX_GAIN));
            case BODY -> Hit.BODY;
            case BALL -> Hit.ofBall(in.normal());
            case OPENING -> throw new IllegalArgumentException("stroke 0 is listed");
        };
    }

    public static Move move(In in) {
        var move = new Move(in.time(), in.millimetres(), in.millimetres(), in.millimetres(), in.thousandths());
        In.require(move.seconds() >= 0, "a move takes less than no time");
        return move;
    }

    public static Strike strike(In in, Function<In, Hit> hit) {
        return new Strike(
                in.id(),
                in.id(),
                in.mark(),
                in.time(),
                in.vector(),
                hit.apply(in),
                new Vec3(in.component(), 0, in.component()));
    }
}
