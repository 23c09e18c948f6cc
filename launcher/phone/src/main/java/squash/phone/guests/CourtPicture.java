package squash.phone.guests;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.sim.arcade.Targets;
import squash.sim.court.Colour;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Rock;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.game.BallSnapshot;
import squash.sim.game.LocalPlayer;
import squash.sim.rules.Rally;
import squash.sim.rules.Round;
import squash.view.feed.Moment;

/** The places that a page draws. */
public final class CourtPicture {
    /** Paths reach this far ahead, so that a page has something to draw when the next is late. */
    private static final double AHEAD_SECONDS = 0.15;

    private static final int BALL_STEPS = 6;
    private static final int BREATH_STEPS = 10;

    private CourtPicture() {}

    public static ToPage.Walls walls(Court court) {
        Size size = court.size();
        return new ToPage.Walls(
                centimetres(size.width()),
                centimetres(size.length()),
                centimetres(size.height()),
                places(court.surfaces().stream()
                        .filter(surface -> surface.side() != Side.BACK)
                        .flatMap(surface -> surface.lines().stream())
                        .flatMap(line -> Stream.of(line.from(), line.to()))),
                court.rock() == null ? List.of() : places(blockedFloor(court.rock(), size).stream()));
    }

    public static ToPage.Positions positions(Moment moment) {
        List<ToPage.Mover> players = moment.onCourt().stream()
                .map(player -> mover(player.colour(), player::positionAt, 1, moment.now()))
                .toList();
        var balls = new ArrayList<ToPage.Mover>();
        for (BallSnapshot ball : moment.court().balls()) {
            Rally rally = ball.rally();
            if (rally != null && moment.showsTheBallOf(rally)) {
                balls.add(mover(ball.colour(), rally::positionAt, BALL_STEPS, moment.now()));
            }
        }
        Round round = moment.board().round();
        return new ToPage.Positions(
                seconds(moment.now()),
                AHEAD_SECONDS,
                players,
                balls,
                round == null ? List.of() : places(round.targets().stream().map(Round.Target::centre)),
                centimetres(new Targets(moment.shape()).radius()));
    }

    /** For the moment's own player. */
    public static ToPage.Guide guide(Moment moment) {
        Optional<LocalPlayer> me = moment.court().firstLocal();
        return new ToPage.Guide(
                me.map(LocalPlayer::marker)
                        .map(marker -> places(Stream.of(marker.stand())))
                        .orElse(null),
                me.map(LocalPlayer::cue).map(CourtPicture::seconds).orElse(null),
                lastStrike(moment).map(CourtPicture::seconds).orElse(null),
                moment.me()
                        .map(player ->
                                (int) Math.round(BREATH_STEPS * player.body().breath()))
                        .orElse(BREATH_STEPS));
    }

    private static Optional<CourtTime> lastStrike(Moment moment) {
        Id me = moment.myId();
        return moment.court().balls().stream()
                .flatMap(ball -> Stream.ofNullable(ball.rally()))
                .flatMap(rally -> rally.flights().stream())
                .map(Flight::stroke)
                .filter(stroke -> stroke.number() > 0 && stroke.by().equals(me))
                .map(Stroke::at)
                .max(Comparator.naturalOrder());
    }

    private static ToPage.Mover mover(Colour colour, Function<CourtTime, Vec3> path, int steps, CourtTime from) {
        return new ToPage.Mover(
                Palette.placeOf(colour),
                places(IntStream.rangeClosed(0, steps)
                        .mapToObj(step -> path.apply(from.plus(AHEAD_SECONDS * step / steps)))));
    }

    /** Row by row, each run of blocks as one patch. */
    private static List<Vec3> blockedFloor(Rock rock, Size size) {
        double block = rock.blockMetres();
        int columns = (int) Math.round(size.width() / block);
        var corners = new ArrayList<Vec3>();
        for (int row = 0; row < Math.round(size.length() / block); row++) {
            boolean inRock = false;
            for (int column = 0; column <= columns; column++) {
                var corner = new Vec3(column * block - size.width() / 2, 0, row * block);
                if (inRock != (column < columns && !rock.canStandAt(corner.plus(new Vec3(block / 2, 0, block / 2))))) {
                    corners.add(inRock ? corner.plus(new Vec3(0, 0, block)) : corner);
                    inRock = !inRock;
                }
            }
        }
        return corners;
    }

    private static List<Integer> places(Stream<Vec3> points) {
        var numbers = new ArrayList<Integer>();
        points.forEach(point ->
                Collections.addAll(numbers, centimetres(point.x()), centimetres(point.y()), centimetres(point.z())));
        return numbers;
    }

    private static int centimetres(double metres) {
        return (int) Math.round(100 * metres);
    }

    private static double seconds(CourtTime time) {
        return Math.round(1000 * time.seconds()) / 1000.0;
    }
}
