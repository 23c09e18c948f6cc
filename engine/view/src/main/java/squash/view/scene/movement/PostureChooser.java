package squash.view.scene.movement;

import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Breath;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.view.feed.Moment;
import squash.view.scene.draw.SceneMath;

/** What a player does when not swinging, going by the state of the game: run, wait, serve, or take a result. */
final class PostureChooser {
    private static final double POINT_GESTURE_SECONDS = 1.3;
    private static final double GAME_GESTURE_SECONDS = 4;

    /** Nobody turns further than this from the front wall: going back, they look over a shoulder. */
    private static final double MOST_TURN_RADIANS = 2.3;

    /** A player looks tired for this long after their breath has come back. */
    private static final double PANTING_SECONDS = 2;

    private final Mirror mirror;
    private double heading;
    private boolean bowed;
    private double winded;

    PostureChooser(Mirror mirror) {
        this.mirror = mirror;
    }

    double winded() {
        return winded;
    }

    /** Whether the head hangs, after the last posture. */
    boolean isBowed() {
        return bowed;
    }

    /** {@code split} is how far a split step has come, from 0 to 1. */
    Posture posture(PlayerSnapshot player, Moment moment, Vec3 velocity, Steps steps, double split) {
        double speed = velocity.length();
        double seconds = moment.now().seconds() + player.id().value() % 97;
        boolean live = moment.court().rallies().stream()
                .anyMatch(rally -> rally.opening().at().secondsSince(moment.now()) < 0.8);
        boolean chasing = !live
                || player.preparing() != null
                || moment.strikers().isEmpty()
                || moment.strikers().contains(player.id());

        // Short moves and the way back to the T are side-steps, with the eyes on the front wall.
        double way = SceneMath.heading(velocity);
        way = Math.abs(way) > 2.7 ? Math.copySign(way, heading) : way;
        heading = Math.max(-MOST_TURN_RADIANS, Math.min(MOST_TURN_RADIANS, way))
                * SceneMath.ease(live ? 1.6 : 0.6, 3.2, speed)
                * (chasing ? 1 : 0.55);

        double stride = steps.stride(heading);
        Posture still = live ? Postures.ready(heading, split, seconds) : Postures.relaxed(heading, stride, seconds);
        Posture posture = still.toward(Postures.running(heading, velocity, stride), SceneMath.ease(0.5, 2.6, speed));
        double tired = SceneMath.ease(0.25, 0.7, Breath.tiredness(player.body().breath()));
        winded = moment.cut() ? tired : Math.max(tired, winded - moment.elapsedSeconds() / PANTING_SECONDS);
        double rests = live ? 0 : 1 - SceneMath.ease(0.2, 1.5, speed);
        posture = posture.toward(Postures.spent(posture, rests, seconds), winded);
        bowed = false;
        return live ? serving(player, moment, posture) : afterTheCall(player, moment, posture);
    }

    private Posture serving(PlayerSnapshot player, Moment moment, Posture posture) {
        for (Rally rally : moment.court().rallies()) {
            if (rally.awaitsServe() && moment.strikers().contains(player.id())) {
                Vec3 ball = rally.positionAt(moment.now()).minus(player.positionAt(moment.now()));
                return posture.toward(
                        Postures.serving(mirror.flip(ball)),
                        1 - SceneMath.ease(0.9, 1.4, ball.flat().length()));
            }
        }
        return posture;
    }

    private Posture afterTheCall(PlayerSnapshot player, Moment moment, Posture posture) {
        Call call = moment.lastCall().orElse(null);
        if (call == null || call.verdict().winner() == null) {
            return posture;
        }
        boolean game = call.remarks().contains(Call.Remark.GAME);
        double age = moment.now().secondsSince(call.verdict().at());
        if (age > (game ? GAME_GESTURE_SECONDS : POINT_GESTURE_SECONDS)) {
            return posture;
        }
        if (Seat.together(call.score(), call.verdict().winner(), player.id())) {
            return Postures.winning(posture, game, age);
        }
        bowed = game;
        return game ? Postures.losing(posture) : posture;
    }
}
