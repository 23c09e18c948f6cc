package squash.view.scene.movement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.game.Athlete;
import squash.sim.game.PlayerSnapshot;
import squash.sim.rules.Rally;
import squash.view.feed.Footfall;
import squash.view.feed.Moment;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.body.RacketShape;
import squash.view.scene.body.Rig;
import squash.view.scene.draw.ErrorSmoothing;
import squash.view.scene.draw.SceneMath;

/** Poses one player's rig, moment after moment. */
public final class Animator {
    private static final double LAG_SECONDS = 0.07;
    private static final double MOST_SINK_METRES = 0.13;
    private static final double MOST_NECK_RADIANS = 1.35;

    private final Rig rig = new Rig();
    private final ErrorSmoothing smoothing = new ErrorSmoothing();
    private final StrokeForecast forecast = new StrokeForecast();
    private final Mirror mirror;
    private final PostureChooser demeanour;
    private final Steps steps = new Steps();
    private @Nullable Posture held;
    private CourtTime splitAt = CourtTime.NEVER;
    private Vec3 place = Vec3.ZERO;
    private Vec3 gaze = SceneMath.FORWARD;
    private double sink;

    public Animator(Look.Hand hand) {
        mirror = Mirror.of(hand);
        demeanour = new PostureChooser(mirror);
    }

    /** A left-hander's is posed in a mirror, out of which {@link #inCourt} and {@link Rig#skinning} lead. */
    public Rig rig() {
        return rig;
    }

    /** Where this point of the rig is. */
    public Vec3 inCourt(Vec3 posed) {
        return mirror.flip(posed);
    }

    /** Where the game has the player, on the floor. */
    public Vec3 place() {
        return mirror.flip(place);
    }

    /** How tired they look, from 0 to 1. */
    public double winded() {
        return demeanour.winded();
    }

    /** Returns the footfalls since the moment before. */
    public List<Footfall> advance(PlayerSnapshot player, Moment moment) {
        CourtTime now = moment.now();
        Posture before = moment.cut() ? null : held;
        if (before == null) {
            smoothing.cut();
        }
        double seconds = before == null ? 1 : moment.elapsedSeconds();
        place = mirror.flip(smoothing.follow(player.motion()::positionAt, now));
        // A move is known before it begins, so the body leans into it at once, and the feet follow.
        Vec3 velocity = mirror.flip(player.motion().velocityAt(now.plus(Athlete.MOVE_DELAY_SECONDS + LAG_SECONDS)));
        double speed = player.motion().velocityAt(now).length();
        double scale = RacketShape.scaleOf(player.racket());
        double shaft = RacketShape.TO_STRINGS_METRES * scale;
        NearbyWalls walls = NearbyWalls.near(moment.shape(), place().plus(Vec3.UP), 2.6 + scale, mirror);

        VisibleStroke play = forecast.at(player, moment).map(mirror::flip).orElse(null);
        double since = play == null ? Double.NEGATIVE_INFINITY : now.secondsSince(play.at());
        Posture wanted = demeanour.posture(player, moment, velocity, steps, splitStep(player, moment, play, speed));
        if (play != null) {
            wanted = new SwingPosture(play, shaft).at(since, wanted, speed);
        }
        // The shoulders give the shot away until the racket comes down.
        double shows = since > 0 ? 0 : SceneMath.ease(0.04, 0.2, -since);
        wanted = Postures.showing(
                wanted,
                shows * mirror.flip(SceneMath.RIGHT.times(player.body().side())).x());
        // The lag that smooths all else would make the racket late, so it vanishes at the strike.
        double lag = LAG_SECONDS * SceneMath.ease(0.04, 0.4, Math.abs(since));
        Posture posture = before == null || lag == 0 ? wanted : before.toward(wanted, SceneMath.closing(seconds, lag));
        held = posture;

        List<Footfall> footfalls = List.of();
        if (before == null) {
            steps.put(place, posture, walls);
        } else {
            Vec3 error = smoothing.errorAt(now);
            footfalls = steps.advance(
                    seconds,
                    ahead -> mirror.flip(player.positionAt(now.plus(ahead)).plus(error)),
                    speed,
                    wanted,
                    walls);
        }
        Vec3 ball = play == null ? place : play.ball();
        trunk(posture.trunk(), walls, ball, shaft, 1 - SceneMath.ease(0, 0.22, Math.abs(since)), seconds);
        steps.place(rig, walls);
        new RacketArm(rig, walls, scale)
                .place(
                        posture.arms(),
                        ball,
                        play == null ? SceneMath.FORWARD : play.way(),
                        VisibleStroke.contact(since));
        freeArm(posture.arms().freeHand(), walls);
        head(moment, seconds);
        rig.finish(scale, mirror == Mirror.LEFT_TO_RIGHT);
        return footfalls.stream()
                .map(step -> new Footfall(mirror.flip(step.point()), step.force(), step.skids()))
                .toList();
    }

    /** A player who waits hops as the opponent strikes. This is how far the hop has come, from 0 to 1. */
    private double splitStep(PlayerSnapshot player, Moment moment, @Nullable VisibleStroke play, double speed) {
        if (moment.hasPlaces() && speed < 1.2 && (play == null || !play.struck())) {
            StrokeForecast.latest(moment, 0.1, by -> !by.equals(player.id()))
                    .filter(stroke -> !stroke.at().equals(splitAt))
                    .ifPresent(stroke -> {
                        splitAt = stroke.at();
                        steps.hop();
                    });
        }
        double share = moment.now().secondsSince(splitAt) / Postures.SPLIT_SECONDS;
        return share < 1 ? Math.max(0, share) : 0;
    }

    /** The hips sink to the feet, then stretch or leap to the ball by this share, and last give way to the walls. */
    private void trunk(
            Posture.Trunk trunk, NearbyWalls walls, Vec3 ball, double shaft, double stretch, double seconds) {
        List<BoneFrame> spine = trunk.spine(place.plus(trunk.hips()));
        double needed = Math.min(MOST_SINK_METRES, steps.sinkFor(spine.get(0)));
        sink += (needed - sink) * SceneMath.closing(seconds, needed > sink ? 0.015 : 0.07);
        BoneFrame chest = spine.get(2);
        Vec3 shoulder = chest.at(Bone.RIGHT_ARM.offset());
        Vec3 shift = Vec3.UP.times(-Math.min(sink, Math.max(0, trunk.hips().y() - 0.56)));
        for (int tries = 0; tries < 3; tries++) {
            Vec3 toBall = ball.minus(shoulder.plus(shift));
            double lacking = toBall.length() - 0.98 * (Limb.ARM.longest() + shaft);
            if (lacking > 0 && stretch > 0) {
                shift = shift.plus(toBall.unit(), lacking * (1 - Math.cbrt(1 - stretch)));
            }
            shift = shift.plus(walls.push(spine.get(0).origin().plus(shift), 0.22));
            shift = shift.plus(walls.push(chest.at(0, 0.43, -0.03).plus(shift), 0.25));
            shift = shift.plus(walls.push(shoulder.plus(shift), 0.1));
            shift = shift.plus(walls.push(chest.at(Bone.LEFT_ARM.offset()).plus(shift), 0.1));
        }
        List<Bone> bones = List.of(Bone.HIPS, Bone.WAIST, Bone.CHEST);
        for (int i = 0; i < bones.size(); i++) {
            rig.place(bones.get(i), spine.get(i).movedTo(spine.get(i).origin().plus(shift)));
        }
    }

    private void freeArm(Vec3 fromShoulder, NearbyWalls walls) {
        BoneFrame chest = rig.frame(Bone.CHEST);
        Vec3 shoulder = chest.at(Bone.LEFT_ARM.offset());
        Vec3 hand = Limb.ARM.end(shoulder, walls.inside(Limb.ARM.end(shoulder, shoulder.plus(fromShoulder)), 0.12));
        Vec3 elbow = Limb.ARM.hinge(shoulder, hand, chest.way(-0.6, -0.5, 0.55), walls, 0.05);
        Limb.place(rig, Bone.LEFT_ARM, Bone.LEFT_FOREARM, shoulder, elbow, hand, -1);
    }

    /** It follows the nearest ball, as far as the neck turns. */
    private void head(Moment moment, double seconds) {
        BoneFrame chest = rig.frame(Bone.CHEST);
        Vec3 neck = chest.at(Bone.HEAD.offset());
        Vec3 nearest = null;
        for (Rally rally : moment.court().rallies()) {
            Vec3 toBall = mirror.flip(rally.positionAt(moment.now())).minus(neck);
            nearest = nearest == null || toBall.dot(toBall) < nearest.dot(nearest) ? toBall : nearest;
        }
        Vec3 wanted = nearest != null ? nearest : chest.front().flat().plus(Vec3.UP, demeanour.isBowed() ? -1 : 0);
        gaze = SceneMath.between(gaze, wanted.unit(), SceneMath.closing(seconds, 0.06));
        Vec3 seen = chest.local(gaze.unit());
        // The turn fades for a ball right behind, or the head would snap from one shoulder to the other.
        double round = SceneMath.heading(seen);
        double turn = Math.copySign(
                Math.min(Math.min(MOST_NECK_RADIANS, Math.abs(round)), 3 * (Math.PI - Math.abs(round))), round);
        Vec3 look = SceneMath.facing(turn).plus(Vec3.UP, Math.max(-0.6, Math.min(0.8, seen.y())));
        Vec3 front = chest.way(look.x(), look.y(), look.z()).unit();
        rig.place(Bone.HEAD, BoneFrame.of(neck, SceneMath.across(chest.up().plus(Vec3.UP), front), front));
    }
}
