package squash.view.input;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.sim.arcade.Targets;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.Marker;
import squash.sim.match.Partnerships;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** Turns what the user's hands do into their player's intent. */
public final class PlayerControls {
    private static final Map<Action, Shot> SHOTS = new EnumMap<>(
            Map.of(Action.DRIVE, Shot.DRIVE, Action.DROP, Shot.DROP, Action.LOB, Shot.LOB, Action.BOAST, Shot.BOAST));

    /** A mouse that has lain still this long no longer aims, so that one left on the wall cannot spoil a game. */
    private static final double MOUSE_IDLE_SECONDS = 6;

    private static final double FRESH_BALL_SECONDS = 0.5;
    /** A tap asks for this long, so that the network thread cannot miss it. */
    private static final double ASK_SECONDS = 0.1;

    private static final double STICK_DEAD_ZONE = 0.25;

    /** A stick trembles, and each change of direction costs a datagram. */
    private static final double STICK_STEPS = 4;

    private static final double AIMING_PUSH = 0.3;
    private static final double KEYS_ERROR_RADII = 0.8;

    private final Settings settings;
    private final Bindings bindings;
    private @Nullable Action shot;
    private Aim aim = Aim.STRAIGHT;
    private double mouseIdleSeconds = MOUSE_IDLE_SECONDS;
    private double freshBallSeconds;
    private double askSeconds;
    private boolean ready;
    private boolean sitsOut;
    private boolean pauses;
    private @Nullable ServiceBox box;
    private int side;
    private Board.Phase lastPhase = Board.Phase.WAITING;
    private Set<Id> lastSeated = Set.of();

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
    public Intent steer(FrameInput touch, Optional<Aim.Spot> pointedAt, Moment moment, boolean busy, double seconds) {
        boolean clicks = touch.held().stream().anyMatch(key -> key.device() == Key.Device.MOUSE);
        mouseIdleSeconds = touch.pointer().moved() || clicks ? 0 : mouseIdleSeconds + seconds;
        aim = !busy && mouseIdleSeconds < MOUSE_IDLE_SECONDS && pointedAt.isPresent()
                ? pointedAt.get()
                : byTheKeys(touch, moment);
        chooseShot(touch);
        wish(touch, moment, seconds);
        chooseSide(touch, moment);
        askSeconds = !busy && bindings.pressed(bindings.askingForALet(), touch) ? ASK_SECONDS : askSeconds - seconds;
        return new Intent(
                direction(touch),
                shot == null ? null : SHOTS.get(shot),
                aim,
                settings.get(Setting.ASSIST),
                new Wishes(ready, sitsOut, pauses || busy, freshBallSeconds > 0, box, side, null),
                askSeconds > 0 ? LetRequest.NOW : LetRequest.NO);
    }

    /** Where the mouse aims, if it does. */
    public Optional<Aim.Spot> spot() {
        return aim instanceof Aim.Spot spot ? Optional.of(spot) : Optional.empty();
    }

    /** In a round, left or right sends a shot at the target on that side, though less surely than the mouse does. */
    private Aim byTheKeys(FrameInput touch, Moment moment) {
        Round round = moment.court().board().round();
        Marker coming = moment.marker();
        double side = direction(touch).x();
        if (round == null || coming == null || Math.abs(side) < AIMING_PUSH) {
            return Aim.STRAIGHT;
        }
        return new Targets(moment.shape())
                .roughly(round, side, KEYS_ERROR_RADII, new SplittableRandom(coming.mark()))
                .map(Aim.class::cast)
                .orElse(Aim.STRAIGHT);
    }

    private Vec3 direction(FrameInput touch) {
        var keys = new Vec3(axis(Action.LEFT, Action.RIGHT, touch), 0, axis(Action.FORWARD, Action.BACK, touch));
        Vec3 stick = touch.stick().length() < STICK_DEAD_ZONE
                ? Vec3.ZERO
                : touch.stick().times(STICK_STEPS);
        var steps = new Vec3((double) Math.round(stick.x()), 0, (double) Math.round(stick.z()));
        return keys.plus(steps, 1 / STICK_STEPS).atMost(1);
    }

    private double axis(Action less, Action more, FrameInput touch) {
        return (bindings.held(more, touch) ? 1 : 0) - (bindings.held(less, touch) ? 1 : 0);
    }

    /** Of several shot keys that are down, the latest counts. */
    private void chooseShot(FrameInput touch) {
        if (shot != null && !bindings.held(shot, touch)) {
            shot = null;
        }
        for (Action action : SHOTS.keySet()) {
            if (bindings.pressed(action, touch) || (shot == null && bindings.held(action, touch))) {
                shot = action;
            }
        }
    }

    private void wish(FrameInput touch, Moment moment, double seconds) {
        ready = isReady(bindings.pressed(Action.READY, touch), moment);
        sitsOut = moment.isMatch() && (sitsOut != bindings.pressed(Action.SIT_OUT, touch) || holdsUpPlay(moment));
        pauses = moment.isMatch() && pauses != bindings.pressed(Action.PAUSE, touch);
        freshBallSeconds = bindings.held(Action.FRESH_BALL, touch) ? FRESH_BALL_SECONDS : freshBallSeconds - seconds;
        Optional<Start.Serve> choice = moment.serve()
                .filter(serve -> serve.boxIsChoice() && moment.court().isLocal(serve.server()));
        if (choice.isEmpty()) {
            box = null;
        } else if (bindings.pressed(Action.OTHER_BOX, touch)) {
            box = Objects.requireNonNullElse(box, choice.get().box()).other();
        }
    }

    /** Being ready is for one match with these players, or for one round, so that the next never starts unasked. */
    private boolean isReady(boolean pressed, Moment moment) {
        Board board = moment.court().board();
        Set<Id> seated = board.seats().stream().map(Seat::player).collect(Collectors.toSet());
        boolean lapses = moment.isMatch()
                ? !seated.equals(lastSeated) || board.phase() == Board.Phase.PLAY
                : board.phase() == Board.Phase.OVER && lastPhase != Board.Phase.OVER;
        lastSeated = seated;
        lastPhase = board.phase();
        boolean mayAsk = moment.isMatch()
                ? moment.me().filter(me -> seated.contains(me.id())).isPresent()
                : moment.hasRounds();
        return mayAsk && (pressed || (ready && !lapses));
    }

    /** With no line to go to the end of, someone whose time to get ready is up sits out, and a bot can step in. */
    private boolean holdsUpPlay(Moment moment) {
        Board board = moment.court().board();
        return !ready
                && board.line().isEmpty()
                && moment.me().flatMap(me -> board.seatOf(me.id())).isPresent()
                && Optional.ofNullable(board.readyBy())
                        .filter(moment.now()::isAfter)
                        .isPresent();
    }

    /** The wish is held until it is granted, taken back, or the match starts. */
    private void chooseSide(FrameInput touch, Moment moment) {
        Board board = moment.court().board();
        int own =
                moment.me().flatMap(me -> board.seatOf(me.id())).map(Seat::side).orElse(0);
        if (own == 0 || own == side || board.nextServe() != null) {
            side = 0;
        } else if (bindings.pressed(Action.OTHER_BOX, touch)) {
            side = side == 0 ? Partnerships.other(own) : 0;
        }
    }
}
