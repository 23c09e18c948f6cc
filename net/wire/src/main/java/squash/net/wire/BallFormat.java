package squash.net.wire;

import java.util.List;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Member;
import squash.net.wire.message.RallyHistory;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.flight.Stroke;

/** The bytes of a ball's report and of an impact's. */
public final class BallFormat {
    private static final int SEALED_UNTIL = 1;

    private BallFormat() {}

    static void write(Out out, BallReport report) {
        out.id(report.ball());
        out.name(report.name());
        out.vector(report.position());
        out.vector(report.velocity());
        out.vector(report.acceleration());
        out.list(report.chapters(), chapter -> write(out, chapter));
        out.field(SEALED_UNTIL, report.sealedUntil().equals(CourtTime.ZERO) ? null : report.sealedUntil(), Out::time);
    }

    private static void write(Out out, RallyHistory chapter) {
        out.count(chapter.index());
        BoardFormat.write(out, chapter.opening());
        out.count(chapter.strokes().isEmpty() ? 1 : chapter.strokes().get(0).number());
        out.list(chapter.strokes(), stroke -> {
            out.time(stroke.at());
            out.id(stroke.by());
            out.vector(stroke.point());
            PlayerFormat.write(out, stroke.hit());
            out.vector(stroke.velocity());
        });
        out.time(chapter.finalUntil());
        out.list(chapter.excused(), out::id);
    }

    static void write(Out out, ImpactReport report) {
        out.id(report.ball());
        out.mark(report.mark());
        out.time(report.at());
        out.choice(report.surface());
        out.vector(report.point());
        out.vector(report.normal());
        out.real(report.factor());
    }

    static BallReport report(In in) {
        return new BallReport(
                in.id(),
                in.name(),
                in.vector(),
                in.vector(),
                in.vector(),
                in.list(BallReport.MAX_CHAPTERS, () -> chapter(in)),
                Objects.requireNonNullElse(in.fields().get(SEALED_UNTIL, In::time), CourtTime.ZERO));
    }

    static ImpactReport impact(In in) {
        return new ImpactReport(
                in.id(), in.mark(), in.time(), in.choice(Side.values()), in.vector(), in.vector(), in.real(0, 1));
    }

    private static RallyHistory chapter(In in) {
        return new RallyHistory(
                in.count(),
                BoardFormat.opening(in, BoardFormat::serve),
                strokes(in),
                in.time(),
                in.list(Member.MAX_OF_A_KIND, in::id));
    }

    private static List<Stroke> strokes(In in) {
        PrimitiveIterator.OfInt numbers =
                IntStream.iterate(in.count(), number -> number + 1).iterator();
        return inOrder(in.list(
                BallReport.MAX_STROKES,
                () -> new Stroke(
                        numbers.nextInt(), in.time(), in.id(), in.vector(), PlayerFormat.hit(in), in.vector())));
    }

    public static List<Stroke> inOrder(List<Stroke> strokes) {
        In.require(strokes.isEmpty() || strokes.get(0).number() > 0, "stroke 0 is listed");
        for (int index = 1; index < strokes.size(); index++) {
            Stroke earlier = strokes.get(index - 1);
            Stroke later = strokes.get(index);
            In.require(
                    later.number() == earlier.number() + 1 && later.at().isAfter(earlier.at()),
                    "strokes are out of order");
        }
        return strokes;
    }
}
