package squash.view.scene.movement;

import java.util.List;
import squash.sim.court.Vec3;
import squash.view.scene.body.Bone;
import squash.view.scene.body.BoneFrame;
import squash.view.scene.body.RacketShape;
import squash.view.scene.body.Rig;
import squash.view.scene.draw.SceneMath;

/** Places the racket and the arm that holds it: the strings on the ball, and all of it inside the walls. */
record RacketArm(Rig rig, NearbyWalls walls, double scale) {
    private static final double HAND_ROOM_METRES = 0.075;
    private static final double ELBOW_ROOM_METRES = 0.05;
    private static final int TRIES = 4;
    private static final int TURNS = 10;
    private static final double NEAR_ENOUGH_METRES = 0.025;
    private static final Vec3 SWEET_SPOT = Vec3.UP.times(RacketShape.TO_STRINGS_METRES);
    private static final NearbyWalls OPEN = new NearbyWalls(List.of());

    /** Where the hand is between the shoulder and the strings: about this far out, and toward that side. */
    static Vec3 grip(Vec3 shoulder, Vec3 strings, double out, double shaft, Vec3 side) {
        return links(shoulder.distanceTo(strings), out, shaft).hinge(shoulder, strings, side, OPEN, 0);
    }

    private static Limb links(double span, double out, double shaft) {
        double possible = Math.min(span + shaft, Math.max(Math.max(out, 0.25), Math.abs(span - shaft)));
        return new Limb(Math.max(Limb.ARM.shortest(), Math.min(Limb.ARM.longest(), possible)), shaft);
    }

    /** {@code contact} is the share by which the strings leave the posture's place for the ball's. */
    void place(Posture.Arms arms, Vec3 ball, Vec3 way, double contact) {
        BoneFrame chest = rig.frame(Bone.CHEST);
        Vec3 shoulder = chest.at(Bone.RIGHT_ARM.offset());
        double shaft = RacketShape.TO_STRINGS_METRES * scale;
        Vec3 free = shoulder.plus(arms.grip()).plus(arms.shaft().unit(), shaft);
        Vec3 strings = SceneMath.between(walls.inside(free, 0.17 * scale), ball, contact);
        Vec3 elbowSide = chest.way(0.55, -0.8, 0.35);
        Vec3 grip = links(shoulder.distanceTo(strings), arms.grip().length(), shaft)
                .hinge(shoulder, strings, arms.grip(), walls, HAND_ROOM_METRES + 0.04 * scale);
        Vec3 along = strings.minus(grip).unit();
        // The strings lie in the plane of the forearm and the shaft, until they open to send the ball on its way.
        Vec3 forearm = grip.minus(Limb.ARM.hinge(shoulder, grip, elbowSide, OPEN, 0));
        Vec3 face = SceneMath.across(SceneMath.cross(forearm, along).plus(chest.right(), 0.04), along);
        BoneFrame racket =
                BoneFrame.of(grip, along, SceneMath.between(face, way.times(Math.copySign(1, face.dot(way))), contact));
        racket = fitted(racket, shoulder, strings, contact > 0);
        Vec3 hand = racket.origin();
        Vec3 elbow = Limb.ARM.hinge(shoulder, hand, elbowSide, walls, ELBOW_ROOM_METRES);
        Limb.place(rig, Bone.RIGHT_ARM, Bone.RIGHT_FOREARM, shoulder, elbow, hand, -1);
        rig.place(Bone.HAND, racket);
        rig.place(Bone.RACKET, racket);
    }

    /** Into a corner the head fits only one way, so there it may turn about the shaft to keep the ball on its face. */
    private BoneFrame fitted(BoneFrame racket, Vec3 shoulder, Vec3 ball, boolean turns) {
        BoneFrame best = racket;
        double least = Double.POSITIVE_INFINITY;
        for (int step = 1; step <= (turns ? TURNS : 1) && least > NEAR_ENOUGH_METRES; step++) {
            int notches = step / 2;
            double angle = Math.PI * notches / TURNS * (step % 2 == 0 ? 1 : -1);
            BoneFrame turned =
                    BoneFrame.of(racket.origin(), racket.up(), racket.way(Math.sin(angle), 0, -Math.cos(angle)));
            turned = slidClear(turned, shoulder);
            double miss = scale
                    * RacketShape.fromTheStrings(
                            turned.local(ball.minus(turned.origin())).times(1 / scale));
            if (miss < least) {
                least = miss;
                best = turned;
            }
        }
        return best;
    }

    private BoneFrame slidClear(BoneFrame racket, Vec3 shoulder) {
        Vec3 hand = racket.origin().plus(clearance(racket, true));
        hand = Limb.ARM.end(shoulder, walls.inside(hand, HAND_ROOM_METRES));
        for (int tries = 0; tries < TRIES; tries++) {
            hand = Limb.ARM.end(shoulder, hand.plus(clearance(racket.movedTo(hand), false)));
        }
        return racket.movedTo(hand);
    }

    /** The move that takes the racket out of the walls. One along its own face keeps the ball on the strings. */
    private Vec3 clearance(BoneFrame racket, boolean alongFace) {
        Vec3 move = Vec3.ZERO;
        for (NearbyWalls.Wall wall : walls.surfaces()) {
            double gap = wall.distanceTo(racket.origin().plus(move));
            if (gap > 0.7 * scale) {
                continue;
            }
            Vec3 normal = racket.local(wall.normal());
            Vec3 nearest = alongFace ? SWEET_SPOT : Vec3.UP.times(RacketShape.BUTT_METRES - 0.01);
            for (Vec3 rim : RacketShape.OUTLINE) {
                nearest = rim.dot(normal) < nearest.dot(normal) ? rim : nearest;
            }
            double lacking = scale * (1.5 * RacketShape.FRAME_RADIUS_METRES - nearest.dot(normal)) - gap;
            if (lacking > 0) {
                // The ball goes from the sweet spot toward the part of the frame that is nearest the wall.
                Vec3 inward = SWEET_SPOT.minus(nearest).times(scale);
                double gain = Math.max(1e-6, inward.dot(normal));
                double share = alongFace ? Math.min(1, lacking / gain) : 0;
                move = move.plus(racket.way(inward.x(), inward.y(), 0), share)
                        .plus(wall.normal(), lacking - share * gain);
            }
        }
        return move;
    }
}
