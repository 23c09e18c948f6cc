package squash.view.input;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.LetRequest;
import squash.sim.player.ServiceBox;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.settings.Action;

/** What one person asks of the referee, by any device. A press makes a request, which stands until it lapses. */
public final class RefereeRequests {
    private static final double FRESH_BALL_SECONDS = 0.5;

    /** A tap asks for this long, so that the network thread cannot miss it. */
    private static final double ASK_SECONDS = 0.1;

    private double freshBallSeconds;
    private double askSeconds;
    private boolean ready;
    private boolean sitsOut;
    private boolean pauses;
    private @Nullable ServiceBox box;
    private int side;
    private Board.Phase lastPhase = Board.Phase.WAITING;
    private Set<Id> lastSeated = Set.of();

    /** Takes what has been pressed in the last so many seconds. The moment is as their own seat sees it. */
    public void follow(Predicate<Action> pressed, Moment moment, double seconds) {
        wish(pressed, moment, seconds);
        chooseSide(pressed, moment);
        askSeconds = pressed.test(Action.ASK_FOR_LET) ? ASK_SECONDS : askSeconds - seconds;
    }

    /** Someone who is busy with something else asks for a pause. */
    public Wishes wishes(boolean busy) {
        return new Wishes(ready, sitsOut, pauses || busy, freshBallSeconds > 0, box, side, null);
    }

    public LetRequest asking() {
        return askSeconds > 0 ? LetRequest.NOW : LetRequest.NO;
    }

    private void wish(Predicate<Action> pressed, Moment moment, double seconds) {
        ready = isReady(pressed.test(Action.READY), moment);
        sitsOut = moment.hasPlaces() && (sitsOut != pressed.test(Action.SIT_OUT) || holdsUpPlay(moment));
        pauses = moment.hasPlaces() && pauses != pressed.test(Action.PAUSE);
        freshBallSeconds = pressed.test(Action.FRESH_BALL) ? FRESH_BALL_SECONDS : freshBallSeconds - seconds;
        Optional<Start.Serve> choice = moment.serve()
                .filter(serve -> serve.boxIsChoice() && moment.court().isLocal(serve.server()));
        if (choice.isEmpty()) {
            box = null;
        } else if (pressed.test(Action.OTHER_BOX)) {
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
    private void chooseSide(Predicate<Action> pressed, Moment moment) {
        int own = moment.partnershipOf(moment.myId());
        if (own == 0 || own == side || moment.board().nextServe() != null) {
            side = 0;
        } else if (pressed.test(Action.OTHER_BOX)) {
            side = side == 0 ? Seat.otherSide(own) : 0;
        }
    }
}
