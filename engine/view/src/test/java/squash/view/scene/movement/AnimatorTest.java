package squash.view.scene.movement;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.awt.geom.Path2D;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import squash.sim.bot.Bot;
import squash.sim.bot.BotStyle;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Colour;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Size;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.game.BallSnapshot;
import squash.sim.game.NetworkHealth;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.RuleSets;
import squash.sim.game.Snapshot;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.scene.body.BodyShape;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.body.Detail;
import squash.view.scene.body.Kit;
import squash.view.scene.body.RacketShape;
import squash.view.scene.body.Rig;
import squash.view.scene.draw.SceneMath;

/** Bots play, and each athlete's skeleton and skinned mesh are measured in every frame and at every strike. */
class AnimatorTest {
    private static final double FRAME_SECONDS = 1.0 / 60;
    private static final Setup.Match MATCH = Setup.match(11, 2, Setup.Bounce.LIVELY);
    private static final Vertex[] VERTICES =
            vertices(BodyShape.whole(Look.of("Ann"), Kit.of(Colour.RED), Detail.NORMAL));
    private static final Bone[] BONES = Bone.values();
    private static final List<Vec3> STRINGS = strings();

    /** It follows the other bone by that share. */
    private record Vertex(Vector4f rest, int bone, int other, float share) {}

    static Stream<Arguments> games() {
        return Stream.of(
                Arguments.of("good bots", MATCH, 5, Racket.REAL_CM, true),
                Arguments.of("poor bots", MATCH, 1, Racket.REAL_CM, true),
                Arguments.of("strikes with no warning", MATCH, 3, Racket.REAL_CM, false),
                Arguments.of("small rackets", Setup.arcade(6, Size.REGULATION), 4, 30, true),
                Arguments.of("big rackets in a small box", Setup.arcade(6, new Size(4, 6, 3)), 4, Racket.MAX_CM, true));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("games")
    void athletesMeetTheBallPlantTheirFeetAndStayInsideTheWalls(
            String name, Setup setup, int skill, int racketCm, boolean warned) {
        var court = new OfflineCourt(setup, 1);
        court.addBall();
        var watched = new HashMap<Id, Watched>();
        for (int i = 0; i < 2; i++) {
            Bot mind = Bot.of(setup, skill, BotStyle.ALL_ROUNDER, new SplittableRandom(i));
            watched.put(court.add("bot", RosterPlayer.Kind.BOT, racketCm, mind), new Watched());
        }
        var strikes = new ArrayList<Stroke>();
        court.onStrike(rally -> strikes.add(rally.stroke()));
        var playhead = new Playhead();
        int struck = 0;
        while (court.now().seconds() < 60) {
            strikes.clear();
            court.runUntil(() -> !strikes.isEmpty(), FRAME_SECONDS);
            Moment moment = playhead.advance(court.snapshot(), court.now());
            for (PlayerSnapshot player : moment.onCourt()) {
                watched.get(player.id()).frame(warned ? player : unprepared(player), moment);
            }
            for (Stroke stroke : strikes) {
                assertThat(watched.get(stroke.by()).fromTheStrings(stroke.point()))
                        .as("metres from the strings to %s", stroke)
                        .isLessThan(0.05);
                struck++;
            }
        }
        assertThat(struck).as("strikes").isGreaterThan(20);
        assertThat(watched.values())
                .allSatisfy(athlete -> assertThat(athlete.steps).as("steps").isGreaterThan(50));
    }

    @Test
    void aLeftHanderMeetsTheBallWithTheRacketOnTheOtherSide() {
        var court = new OfflineCourt(MATCH, 1);
        court.addBall();
        Id id = court.addBot("north", 4);
        court.addBot("south", 4);
        var strikes = new ArrayList<Stroke>();
        court.onStrike(rally -> strikes.add(rally.stroke()));
        var playhead = new Playhead();
        var animator = new Animator(Look.Hand.LEFT);
        double leftward = 0;
        int struck = 0;
        while (court.now().seconds() < 40) {
            strikes.clear();
            court.runUntil(() -> !strikes.isEmpty(), FRAME_SECONDS);
            Moment moment = playhead.advance(court.snapshot(), court.now());
            animator.advance(moment.court().player(id).orElseThrow(), moment);
            Matrix4f[] bones = animator.rig().skinning();
            moment.shape().surfaces().forEach(wall -> Watched.checkTheWall(bones, wall, moment));
            leftward += animator.place().x()
                    - animator.inCourt(animator.rig().frame(Bone.HAND).origin()).x();
            if (!strikes.isEmpty() && strikes.get(0).by().equals(id)) {
                assertThat(STRINGS)
                        .map(point -> skinned(animator, Bone.RACKET, point))
                        .anyMatch(point -> point.distanceTo(strikes.get(0).point()) < 0.05);
                struck++;
            }
        }
        assertThat(struck).isGreaterThan(5);
        assertThat(leftward).isPositive();
    }

    /** Bots seldom volley, or dig a ball out of a corner. */
    @Test
    void anyBallInReachIsMetFromAnywhereOnTheCourt() {
        Rules rules = RuleSets.of(MATCH);
        Racket racket = rules.racket(Racket.REAL_CM);
        var random = new SplittableRandom(1);
        var room = NearbyWalls.near(rules.court(), Vec3.ZERO, Double.POSITIVE_INFINITY, Mirror.NONE);
        var ann = new Id(1);
        for (int trial = 0; trial < 600; trial++) {
            Vec3 stance = racket.legs().confine(new Vec3(random.nextDouble(-5, 5), 0, random.nextDouble(-3, 13)));
            Vec3 reach = SceneMath.facing(random.nextDouble(7)).times(random.nextDouble(racket.reachMetres()));
            Vec3 ball = room.inside(
                    stance.plus(reach).plus(Vec3.UP, random.nextDouble(-0.3, 2.78)), Court.BALL_RADIUS_METRES);
            var stroke = new Stroke(
                    1,
                    CourtTime.ofSeconds(0.1),
                    ann,
                    ball,
                    Hit.ofRacket(Vec3.UP, 1),
                    new Vec3(random.nextDouble(-15, 15), 5, -20));
            var rally = new Rally(
                    new Opening(ann, 0, CourtTime.ZERO, new Start.Launch(0)),
                    List.of(Flight.of(rules.court(), stroke)));
            Motion still = Motion.of(racket.legs(), Move.standing(CourtTime.ZERO, stance));
            var player = new PlayerSnapshot(
                    ann, "Ann", Colour.RED, false, racket, still, null, BodyLanguage.FRESH, Wishes.NONE, false, null);
            var court = new Snapshot(
                    "",
                    rules,
                    Board.EMPTY,
                    List.of(new BallSnapshot(ann, "", Colour.YELLOW, rally)),
                    List.of(player),
                    List.of(),
                    NetworkHealth.PERFECT);
            var playhead = new Playhead();
            var watched = new Watched();
            for (double seconds : new double[] {0.08, 0.1, 0.12, 0.16, 0.25, 0.4}) {
                watched.frame(player, playhead.advance(court, CourtTime.ofSeconds(seconds)));
                if (seconds == 0.1) {
                    assertThat(watched.fromTheStrings(stroke.point()))
                            .as("metres from the strings to %s, standing at %s", ball, stance)
                            .isLessThan(0.05);
                }
            }
        }
    }

    @Test
    void theHeadFollowsTheBall() {
        var court = new OfflineCourt(MATCH, 1);
        court.addBall();
        Id ann = court.addBot("Ann", 4);
        court.addBot("Bob", 4);
        var animator = new Animator(Look.Hand.RIGHT);
        var playhead = new Playhead();
        var errors = new DoubleSummaryStatistics();
        while (court.now().seconds() < 30) {
            court.run(FRAME_SECONDS);
            Moment moment = playhead.advance(court.snapshot(), court.now());
            animator.advance(moment.court().player(ann).orElseThrow(), moment);
            BoneFrame head = animator.rig().frame(Bone.HEAD);
            moment.served()
                    .ifPresent(rally -> errors.accept(rally.positionAt(court.now())
                            .minus(head.origin())
                            .unit()
                            .dot(head.front())));
        }
        assertThat(errors.getAverage()).as("the mean cosine").isGreaterThan(0.8);
    }

    /** Where the material draws this point of the bone. */
    private static Vec3 skinned(Animator animator, Bone bone, Vec3 local) {
        Vec3 atRest = local;
        for (Bone each = bone; each != null; each = each.parent()) {
            atRest = atRest.plus(each.offset());
        }
        Matrix4f move = animator.rig().skinning()[List.of(BONES).indexOf(bone)];
        return SceneMath.sim(move.mult(SceneMath.jme(atRest)));
    }

    private static Vertex[] vertices(Mesh mesh) {
        FloatBuffer points = mesh.getFloatBuffer(VertexBuffer.Type.Position);
        FloatBuffer skin = mesh.getFloatBuffer(VertexBuffer.Type.TexCoord);
        return IntStream.range(0, mesh.getVertexCount())
                .mapToObj(i -> new Vertex(
                        new Vector4f(points.get(3 * i), points.get(3 * i + 1), points.get(3 * i + 2), 1),
                        (int) skin.get(4 * i),
                        (int) skin.get(4 * i + 1),
                        skin.get(4 * i + 2)))
                .distinct()
                .toArray(Vertex[]::new);
    }

    /** Points all over the string bed, 5 mm apart. */
    private static List<Vec3> strings() {
        var face = new Path2D.Double();
        face.moveTo(RacketShape.OUTLINE.get(0).x(), RacketShape.OUTLINE.get(0).y());
        RacketShape.OUTLINE.forEach(rim -> face.lineTo(rim.x(), rim.y()));
        var points = new ArrayList<Vec3>();
        for (double x = -0.15; x < 0.15; x += 0.005) {
            for (double y = 0; y < 0.7; y += 0.005) {
                if (face.contains(x, y)) {
                    points.add(new Vec3(x, y, 0));
                }
            }
        }
        return points;
    }

    private static PlayerSnapshot unprepared(PlayerSnapshot p) {
        return new PlayerSnapshot(
                p.id(),
                p.name(),
                p.colour(),
                p.bot(),
                p.racket(),
                p.motion(),
                null,
                BodyLanguage.FRESH,
                p.wishes(),
                p.away(),
                null);
    }

    private static final class Watched {
        private final Animator animator = new Animator(Look.Hand.RIGHT);
        private final Map<Bone, Vec3> plantedAt = new EnumMap<>(Bone.class);
        private int steps;

        void frame(PlayerSnapshot player, Moment moment) {
            animator.advance(player, moment);
            for (Bone foot : List.of(Bone.LEFT_FOOT, Bone.RIGHT_FOOT)) {
                Vec3 toe = skinned(animator, foot, new Vec3(0, -Bone.ANKLE_METRES, -Bone.TOE_METRES));
                if (toe.y() > 0.003) {
                    steps += plantedAt.remove(foot) == null ? 0 : 1;
                } else {
                    double slide = toe.distanceTo(plantedAt.computeIfAbsent(foot, down -> toe));
                    check(slide < 0.02, foot, "slides", slide, moment);
                }
            }
            Rig rig = animator.rig();
            // A knee folds the shin back, and an elbow the forearm forward, and neither bends sideways.
            for (Bone bone : List.of(Bone.LEFT_SHIN, Bone.RIGHT_SHIN, Bone.LEFT_FOREARM, Bone.RIGHT_FOREARM)) {
                Vec3 way = rig.frame(bone.parent()).local(rig.frame(bone).way(0, -1, 0));
                double fold = bone.name().endsWith("SHIN") ? way.z() : -way.z();
                check(fold > 0, bone, "bends backward", fold, moment);
                check(Math.abs(way.x()) < 0.01, bone, "bends sideways", way.x(), moment);
            }
            for (Bone thigh : List.of(Bone.LEFT_THIGH, Bone.RIGHT_THIGH)) {
                double across =
                        rig.frame(Bone.HIPS).local(rig.frame(thigh).right()).x();
                check(across > -0.5f, thigh, "points its knee backward", across, moment);
            }
            Matrix4f[] bones = animator.rig().skinning();
            for (Surface surface : moment.court().rules().court().surfaces()) {
                checkTheWall(bones, surface, moment);
            }
        }

        /** Skins the mesh as the material does, but works out only each vertex's distance from the wall. */
        private static void checkTheWall(Matrix4f[] bones, Surface wall, Moment moment) {
            Vector3f normal = SceneMath.jme(wall.normal());
            var plane = new Vector4f(normal.x, normal.y, normal.z, (float) wall.distanceTo(Vec3.ZERO));
            var planeAtRest = new Vector4f[bones.length];
            Arrays.setAll(planeAtRest, bone -> bones[bone].multAcross(plane));
            String fault = "is through the " + wall.side();
            for (Vertex vertex : VERTICES) {
                float gap = (1 - vertex.share()) * planeAtRest[vertex.bone()].dot(vertex.rest())
                        + vertex.share() * planeAtRest[vertex.other()].dot(vertex.rest());
                check(gap > -0.002, BONES[vertex.bone()], fault, gap, moment);
            }
        }

        /** Words are put together only for a failure, since this runs millions of times. */
        private static void check(boolean holds, Bone bone, String fault, double amount, Moment moment) {
            if (!holds) {
                throw new AssertionError("%s %s (%.3f) at %s s"
                        .formatted(bone, fault, amount, moment.now().seconds()));
            }
        }

        /** To the nearest point of the string bed. */
        double fromTheStrings(Vec3 ball) {
            return STRINGS.stream()
                    .mapToDouble(point -> skinned(animator, Bone.RACKET, point).distanceTo(ball))
                    .min()
                    .orElseThrow();
        }
    }
}
