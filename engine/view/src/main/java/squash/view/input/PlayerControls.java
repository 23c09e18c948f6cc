package squash.view.input;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.Shot;
import squash.view.feed.Moment;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** Turns what the user's hands do into their player's intent. */
public final class PlayerControls {

    /** A mouse that has lain still this long no longer aims, so that one left on the wall cannot spoil a game. */
    private static final double MOUSE_IDLE_SECONDS = 6;

    private static final double STICK_DEAD_ZONE = 0.25;

    /** A stick trembles, and each change of direction costs a datagram. */
    private static final double STICK_STEPS = 4;

    /** After a release, a key that was down beneath it waits this long, or it would undo the swing. */
    private static final double FOLLOW_THROUGH_SECONDS = 0.4;

    private final Settings settings;
    private final Bindings bindings;
    private final RefereeRequests requests = new RefereeRequests();
    private @Nullable Shot shot;
    private @Nullable CourtTime letGoAt;
    private double swingingSeconds;
    private Aim aim = Aim.STRAIGHT;
    private double mouseIdleSeconds = MOUSE_IDLE_SECONDS;

    public PlayerControls(Settings settings, Bindings bindings) {
        this.settings = settings;
        this.bindings = bindings;
    }

    /**
     * The intent for a frame that took this long.
     *
     * @param pointedAt the spot on the front wall under the mouse
     * @param busy whether the user is in the menu, which asks for a pause
     */
    public Intent steer(FrameInput input, Optional<Aim.Spot> pointedAt, Moment moment, boolean busy, double seconds) {
        boolean clicks = input.held().stream().anyMatch(key -> key.device() == Key.Device.MOUSE);
        mouseIdleSeconds = input.pointer().moved() || clicks ? 0 : mouseIdleSeconds + seconds;
        aim = !busy && mouseIdleSeconds < MOUSE_IDLE_SECONDS && pointedAt.isPresent() ? pointedAt.get() : Aim.STRAIGHT;
        chooseShot(input, moment, seconds);
        requests.follow(
                action -> switch (action) {
                    case FRESH_BALL -> bindings.held(action, input);
                    case ASK_FOR_LET -> !busy && bindings.pressed(bindings.askingForALet(), input);
                    default -> bindings.pressed(action, input);
                },
                moment,
                seconds);
        return new Intent(
                direction(input),
                shot,
                aim,
                settings.get(Setting.ASSIST),
                requests.wishes(busy),
                requests.asking(),
                letGoAt);
    }

    /** Where the mouse aims, if it does. */
    public Optional<Aim.Spot> spot() {
        return aim instanceof Aim.Spot spot ? Optional.of(spot) : Optional.empty();
    }

    private Vec3 direction(FrameInput input) {
        var keys = new Vec3(axis(Action.LEFT, Action.RIGHT, input), 0, axis(Action.FORWARD, Action.BACK, input));
        return keys.plus(stepped(input.stick())).atMost(1);
    }

    /** A stick's direction, as the game takes it. */
    public static Vec3 stepped(Vec3 stick) {
        Vec3 steps = stick.length() < STICK_DEAD_ZONE ? Vec3.ZERO : stick.times(STICK_STEPS);
        return new Vec3((double) Math.round(steps.x()), 0, (double) Math.round(steps.z())).times(1 / STICK_STEPS);
    }

    private double axis(Action less, Action more, FrameInput input) {
        return (bindings.held(more, input) ? 1 : 0) - (bindings.held(less, input) ? 1 : 0);
    }

    /** Of several shot keys that are down, the latest counts, and letting go of it is the swing. */
    private void chooseShot(FrameInput input, Moment moment, double seconds) {
        swingingSeconds -= seconds;
        if (shot != null && !bindings.held(Action.of(shot), input)) {
            double ago = bindings.secondsSinceRelease(Action.of(shot), input).orElse(0);
            letGoAt = moment.now().plus(-ago);
            swingingSeconds = FOLLOW_THROUGH_SECONDS;
            shot = null;
        }
        for (Shot each : Shot.values()) {
            Action action = Action.of(each);
            if (bindings.pressed(action, input)
                    || (shot == null && swingingSeconds <= 0 && bindings.held(action, input))) {
                shot = each;
            }
        }
    }
}
