package squash.view.input;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** Turns what the user's hands do into their player's intent. */
public final class PlayerControls {

    /** A mouse that has lain still this long no longer aims, so that one left on the wall cannot spoil a game. */
    private static final double MOUSE_IDLE_SECONDS = 6;

    private static final double FRESH_BALL_SECONDS = 0.5;
    /** A tap asks for this long, so that the network thread cannot miss it. */
    private static final double ASK_SECONDS = 0.1;

    private static final double STICK_DEAD_ZONE = 0.25;

    /** A stick trembles, and each change of direction costs a datagram. */
    private static final double STICK_STEPS = 4;

    /** After a release, a key that was down beneath it waits this long, or it would undo the swing. */
    private static final double FOLLOW_THROUGH_SECONDS = 0.4;

    private final Settings settings;
    private final Bindings bindings;
    private @Nullable Shot shot;
    private @Nullable CourtTime letGoAt;
    private double swingingSeconds;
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
    public Intent steer(FrameInput input, Optional<Aim.Spot> pointedAt, Moment moment, boolean busy, double seconds) {
        boolean clicks = input.held().stream().anyMatch(key -> key.device() == Key.Device.MOUSE);
        mouseIdleSeconds = input.pointer().moved() || clicks ? 0 : mouseIdleSeconds + seconds;
        aim = !busy && mouseIdleSeconds < MOUSE_IDLE_SECONDS && pointedAt.isPresent() ? pointedAt.get() : Aim.STRAIGHT;
        chooseShot(input, moment, seconds);
        wish(input, moment, seconds);
        chooseSide(input, moment);
        askSeconds = !busy && bindings.pressed(bindings.askingForALet(), input) ? ASK_SECONDS : askSeconds - seconds;
        return new Intent(
                direction(input),
                shot,
                aim,
                settings.get(Setting.ASSIST),
                new Wishes(ready, sitsOut, pauses || busy, freshBallSeconds > 0, box, side, null),
                askSeconds > 0 ? LetRequest.NOW : LetRequest.NO,
                letGoAt);
    }

    /** Where the mouse aims, if it does. */
    public Optional<Aim.Spot> spot() {
        return aim instanceof Aim.Spot spot ? Optional.of(spot) : Optional.empty();
    }

    private Vec3 direction(FrameInput input) {
        var keys = new Vec3(axis(Action.LEFT, Action.RIGHT, input), 0, axis(Action.FORWARD, Action.BACK, input));
        Vec3 stick = input.stick().length() < STICK_DEAD_ZONE
                ? Vec3.ZERO
                : input.stick().times(STICK_STEPS);
        var steps = new Vec3((double) Math.round(stick.x()), 0, (double) Math.round(stick.z()));
        return keys.plus(steps, 1 / STICK_STEPS).atMost(1);
    }

    private double axis(Action less, Action more, FrameInput input) {
        return (bindings.held(more, input) ? 1 : 0) - (bindings.held(less, input) ? 1 : 0);
    }

    /** Of several shot keys that are down, the latest counts, and letting go of it is the swing. */
    private void chooseShot(FrameInput input, Moment moment, double seconds) {
        swingingSeconds -= seconds;
        if (shot != null && !bindings.held(Action.of(shot), input)) {
            double ago = bindings.secondsSinceRelease(Action.of(shot), input).orElse(0);
            // A picture takes a frame to draw, so the one that they were answering was that much older.
            letGoAt = moment.now().plus(-ago - moment.elapsedSeconds());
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

    private void wish(FrameInput input, Moment moment, double seconds) {
        ready = isReady(bindings.pressed(Action.READY, input), moment);
        sitsOut = moment.hasPlaces() && (sitsOut != bindings.pressed(Action.SIT_OUT, input) || holdsUpPlay(moment));
        pauses = moment.hasPlaces() && pauses != bindings.pressed(Action.PAUSE, input);
        freshBallSeconds = bindings.held(Action.FRESH_BALL, input) ? FRESH_BALL_SECONDS : freshBallSeconds - seconds;
        Optional<Start.Serve> choice = moment.serve()
                .filter(serve -> serve.boxIsChoice() && moment.court().isLocal(serve.server()));
        if (choice.isEmpty()) {
            box = null;
        } else if (bindings.pressed(Action.OTHER_BOX, input)) {
            box = Objects.requireNonNullElse(box, choice.get().box()).other();
        }
    }

    /** Being ready is for one match with these players, or for one round, so that the next never starts unasked. */
    private boolean isReady(boolean pressed, Moment moment) {
        Board board = moment.board();
        Set<Id> seated = board.seats().stream().map(Seat::player).collect(Collectors.toSet());
        boolean lapses = moment.hasPlaces()
                ? !seated.equals(lastSeated) || board.phase() == Board.Phase.PLAY
                : board.phase() == Board.Phase.OVER && lastPhase != Board.Phase.OVER;
        lastSeated = seated;
        lastPhase = board.phase();
        boolean mayAsk = moment.hasPlaces()
                ? moment.isSeated()
                : moment.setup().roundSeconds().isPresent();
        return mayAsk && (pressed || (ready && !lapses));
    }

    /** With no line to go to the end of, someone whose time to get ready is up sits out, and a bot can step in. */
    private boolean holdsUpPlay(Moment moment) {
        CourtTime limit = moment.board().readyBy();
        return !ready
                && moment.board().line().isEmpty()
                && moment.isSeated()
                && limit != null
                && moment.now().isAfter(limit);
    }

    /** The wish is held until it is granted, taken back, or the match starts. */
    private void chooseSide(FrameInput input, Moment moment) {
        int own = moment.partnershipOf(moment.myId());
        if (own == 0 || own == side || moment.board().nextServe() != null) {
            side = 0;
        } else if (bindings.pressed(Action.OTHER_BOX, input)) {
            side = side == 0 ? Seat.otherSide(own) : 0;
        }
    }
}
