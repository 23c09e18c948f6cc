package squash.view.tv;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.Why;
import squash.view.feed.Contact;
import squash.view.feed.Moment;
import squash.view.scene.draw.CameraShot;
import squash.view.settings.Setting;
import squash.view.settings.Settings;
import squash.view.tv.Clip.Showing;

/**
 * Decides what is on the screen and in the inset. A watcher gets cuts and replays unasked. A player gets only what they
 * ask for, and a close-up of a mark once the rally is over.
 */
public final class Director {
    static final int LONG_RALLY_STROKES = 8;
    private static final double LONGEST_RALLY_SECONDS = 120;

    /** What is kept, and replayed, where there is no rally with a serve. */
    private static final double FREE_PLAY_SECONDS = 4;

    private static final double CUT_AFTER_SECONDS = 0.35;
    private static final double CELEBRATION_SECONDS = 1.3;

    /** A serve opens no sooner than this after the board's next step. */
    private static final double NOTICE_SECONDS = 0.7;

    private final RecentSnapshots recording = new RecentSnapshots();
    private final Deque<Clip> waiting = new ArrayDeque<>();
    private @Nullable Moment last;
    private CourtTime servedAt = CourtTime.NEVER;
    private CourtTime calledAt = CourtTime.NEVER;
    private Vec3 winnerWas = Vec3.ZERO;
    private @Nullable FinishedRally finished;
    private @Nullable CloseCall closeCall;
    private @Nullable Showing full;
    private @Nullable Showing inset;
    private boolean gameReplayDue;
    private boolean asked;
    private boolean fixedCamera;

    public Optional<Showing> full() {
        return Optional.ofNullable(full);
    }

    public Optional<Showing> inset() {
        return Optional.ofNullable(inset);
    }

    /** Whether the director has the camera, which is only ever a watcher's. */
    public boolean directs() {
        return last != null && last.me().isEmpty() && !fixedCamera;
    }

    void setFixedCamera(boolean fixed) {
        fixedCamera = fixed;
        full = fixed ? null : full;
    }

    /**
     * Moves on by one camera. A watcher's round begins with the director, and a shared screen's has no first person.
     */
    public void nextCamera(Moment moment, Settings settings) {
        if (directs()) {
            setFixedCamera(true);
            settings.set(Setting.CAMERA, Setting.Viewpoint.BEHIND);
        } else {
            boolean skipsOne = moment.isShared() && settings.get(Setting.CAMERA) == Setting.Viewpoint.BEHIND;
            settings.cycle(Setting.CAMERA, skipsOne ? 2 : 1);
            setFixedCamera(settings.get(Setting.CAMERA) != Setting.Viewpoint.BEHIND
                    && moment.me().isEmpty());
        }
    }

    /** Whether the court should wait, for a player who has it to themselves. */
    public boolean holdsTheCourt() {
        return asked || (full != null && last != null && last.me().isPresent());
    }

    /** The user has pressed the key. A second press ends what the first began. */
    public void toggleReplay() {
        Moment moment = last;
        if (asked || full != null || (inset != null && inset.clip().mark() == null)) {
            asked = false;
            full = null;
            inset = null;
        } else if (moment != null && moment.waiting() == null) {
            asked = isSolo(moment) && (finished != null || moment.served().isPresent());
            if (!asked) {
                CourtTime now = moment.now();
                Clip clip = finished != null
                        ? finished.lastTwoShots()
                        : new Clip("Slow motion", recording.copy(), now.plus(-FREE_PLAY_SECONDS), now, 0.5, null, null);
                inset = new Showing(clip, moment.now());
            }
        }
    }

    void advance(Moment moment) {
        Moment before = last;
        last = moment;
        CourtTime now = moment.now();
        if (moment.cut() || before == null) {
            forget();
        } else {
            // The ball may have been called dead in the same frame as its last contact.
            before.served()
                    .flatMap(old -> moment.served().or(() -> Optional.of(old)))
                    .ifPresent(rally -> watchTheLines(moment, rally));
            moment.callSince(before)
                    .filter(call -> call.verdict().why() != Why.DEAD)
                    .ifPresent(call -> called(moment, call));
        }
        servedAt = moment.served().isPresent() ? servedAt.orEarlier(now) : CourtTime.NEVER;
        CourtTime keptFrom = servedAt.plus(-FinishedRally.BEFORE_STROKE_SECONDS)
                .orEarlier(
                        now.plus(moment.serve().isPresent() || moment.served().isPresent() ? -1 : -FREE_PLAY_SECONDS));
        recording.record(moment, keptFrom.orLater(now.plus(-LONGEST_RALLY_SECONDS)));
        fullScreen(moment);
        if (full != null) {
            waiting.clear();
        }
        if (inset == null || inset.isOver(now) || full != null) {
            inset = waiting.isEmpty() ? null : new Showing(waiting.remove(), now);
        }
    }

    /** The director's shot of live play, or none for the main camera. */
    Optional<CameraShot> shot(Moment moment) {
        double age = moment.now().secondsSince(calledAt);
        Size size = moment.size();
        boolean ballIsUp = moment.court().rallies().stream()
                .anyMatch(rally -> !rally.opening().at().isAfter(moment.now()));
        if (finished == null || age < 0 || ballIsUp) {
            return Optional.empty();
        }
        Call call = finished.call();
        if (celebrates(moment)) {
            return moment.court()
                    .player(call.verdict().winner())
                    .map(winner -> CameraShots.portrait(size, winnerWas, winner.positionAt(moment.now())));
        }
        return moment.serve()
                .filter(serve -> age > CUT_AFTER_SECONDS && !call.remarks().contains(Call.Remark.GAME))
                .map(serve -> CameraShots.beforeServe(size, serve, call.number()));
    }

    /** Whether the camera is following the winner of a game. */
    boolean celebrates(Moment moment) {
        return gameReplayDue && moment.now().secondsSince(calledAt) <= CELEBRATION_SECONDS;
    }

    private void forget() {
        waiting.clear();
        finished = null;
        closeCall = null;
        full = null;
        inset = null;
        asked = false;
        gameReplayDue = false;
    }

    private void watchTheLines(Moment moment, Rally rally) {
        for (Contact contact : moment.contacts()) {
            closeCall = contact.surface() == null
                    ? null
                    : CloseCall.of(contact, rally).orElse(closeCall);
        }
        if (closeCall != null && moment.me().isEmpty()) {
            queue(closeCall.clip(recording.copy()));
            closeCall = null;
        }
    }

    private void called(Moment moment, Call call) {
        calledAt = moment.now();
        finished = moment.rallyOf(call)
                .map(rally -> new FinishedRally(recording.copy(), rally, call))
                .orElse(null);
        winnerWas = moment.court()
                .player(call.verdict().winner())
                .map(winner -> winner.positionAt(moment.now()))
                .orElse(Vec3.ZERO);
        gameReplayDue = call.remarks().contains(Call.Remark.GAME) && directs();
        if (closeCall != null) {
            queue(closeCall.clip(recording.copy()));
            closeCall = null;
        }
        if (finished != null && moment.me().isEmpty() && !gameReplayDue && finished.strokes() >= LONG_RALLY_STROKES) {
            queue(finished.lastTwoShots());
        }
    }

    /** What has waited behind two others is stale. */
    private void queue(Clip clip) {
        waiting.add(clip);
        if (waiting.size() > 2) {
            waiting.remove();
        }
    }

    private void fullScreen(Moment moment) {
        CourtTime now = moment.now();
        if (full != null && (full.isOver(now) || moment.served().isPresent())) {
            full = null;
        }
        asked &= isSolo(moment);
        if (asked
                && finished != null
                && moment.served().isEmpty()
                && moment.board().phase() != Board.Phase.PLAY) {
            asked = false;
            full = new Showing(finished.upToTheEnd("The last rally", LONGEST_RALLY_SECONDS), now);
        } else if (gameReplayDue && !celebrates(moment)) {
            gameReplayDue = false;
            double free = moment.board().nextAt().secondsSince(now) + NOTICE_SECONDS;
            if (finished != null && directs() && free > 1) {
                boolean match = finished.call().remarks().contains(Call.Remark.MATCH);
                full = new Showing(finished.upToTheEnd(match ? "Match ball" : "Game ball", free), now);
            }
        }
    }

    /** The user is on court, and everyone else there or in line is a bot. */
    private static boolean isSolo(Moment moment) {
        return moment.hasPlaces()
                && moment.isSeated()
                && moment.court().players().stream()
                        .allMatch(player -> player.bot() || moment.court().isLocal(player.id()));
    }
}
