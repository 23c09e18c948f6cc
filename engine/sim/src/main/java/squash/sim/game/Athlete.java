package squash.sim.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Breath;
import squash.sim.player.Intent;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Release;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.SwingContact;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.shots.Flaw;
import squash.sim.shots.Preparation;
import squash.sim.shots.ShotFeel;

/**
 * One player's body. It turns intents into moves and strikes, the same for a person and for a bot.
 *
 * <p>Call {@link #step} when the court or the intent has changed, and by {@link #wakeAt}. A strike is never dated
 * at or before the previous step, so whoever has been told of that step can rely on it.
 */
public final class Athlete {
    /** A move starts this late, too little to notice, so that others hear of it before it begins. */
    public static final double MOVE_DELAY_SECONDS = 0.03;

    /** A marker stays this long past its instant. */
    private static final double OVERDUE_SECONDS = 0.25;

    /** Shorter than a tap lingers, so that a tap serves. */
    private static final double SERVE_SWING_SECONDS = 0.15;

    /** The assist sets off no sooner after a stroke than a quick player would, so holding the key gains nothing. */
    private static final double ASSIST_REACTION_SECONDS = 0.2;

    /** Others are told for this long that a swing was perfect. */
    private static final double FOLLOW_THROUGH_SECONDS = 0.4;

    private static final double LOOK_AHEAD_SECONDS = 0.05;

    /** A contact further off than this is cued by its marker. */
    private static final double CUE_SECONDS = 0.9;

    /** In m/s. A key that runs a player forward or back as fast as this does not aim low or high. */
    private static final double RUNNING = 1;

    private final Id id;
    private final Rules rules;
    private final Racket racket;
    private final RandomGenerator random;
    private final Footwork footwork;
    private final ServeRoutine serveRoutine;
    private final WhoseBall whoseBall;
    private final Appeals appeals;

    private final Preparation preparation = new Preparation();
    private final SwingSearches searches = new SwingSearches();
    private final Breath breath = new Breath();

    private Intent intent = Intent.IDLE;
    private double pace = 1;
    private CourtTime recoveredAt;
    private CourtTime steppedAt;
    private CourtTime wakeAt = CourtTime.NEVER;
    private boolean meetsAtWake;
    private @Nullable Marker marker;
    private @Nullable CourtTime cue;
    private @Nullable ShotFeel feel;

    public Athlete(Id id, Rules rules, Racket racket, Vec3 stance, CourtTime now, RandomGenerator random) {
        this.id = id;
        this.rules = rules;
        this.racket = racket;
        this.random = random;
        footwork = new Footwork(
                Motion.of(
                        racket.legs(),
                        Move.standing(now, rules.court().standNear(racket.legs().confine(stance)))),
                rules.court().rock());
        serveRoutine = new ServeRoutine(id);
        whoseBall = new WhoseBall(id);
        appeals = new Appeals(id, racket);

        recoveredAt = now;
        steppedAt = now;
    }

    /** Goes on from where another process has left this player, in mid-stride and mid-swing. */
    public void resume(Motion motion, @Nullable Shot held, BodyLanguage body, CourtTime now) {
        footwork.resume(motion, now);
        breath.resume(body.breath());
        if (held != null) {
            preparation.hold(held, new Aim.Toward(body.side()), now.plus(-OVERDUE_SECONDS));
        }
    }

    /** Leaves them with this much breath, from 0 to 1. */
    public void tireTo(double left) {
        breath.resume(left);
    }

    public Motion motion() {
        return footwork.motion();
    }

    public @Nullable Shot preparing() {
        return preparation.shot();
    }

    public Wishes wishes() {
        return serveRoutine.allowed(intent.wishes(), steppedAt).with(appeals.appeal());
    }

    public BodyLanguage body() {
        boolean shows = preparing() != null && rules.flaws().contains(Flaw.FLICK);
        boolean perfect =
                feel != null && feel.isPerfect() && steppedAt.secondsSince(feel.at()) < FOLLOW_THROUGH_SECONDS;
        return new BodyLanguage(shows ? preparation.aim().sideways() : 0, breath.left(), perfect);
    }

    /** This player as they are now, and not as they were last published. */
    public PlayerSnapshot snapshot(String name, Colour colour, boolean bot, @Nullable Look look) {
        return new PlayerSnapshot(id, name, colour, bot, racket, motion(), preparing(), body(), wishes(), false, look);
    }

    public LocalPlayer local(int seat) {
        return new LocalPlayer(seat, id, marker, cue, preparation.aim(), feel);
    }

    /** When to step again if nothing changes. It is always later than the last step. */
    public CourtTime wakeAt() {
        return wakeAt;
    }

    /** Plays out the time since the last step under the old intent, then takes up the new one. */
    public List<Strike> step(Snapshot court, Intent next, CourtTime now) {
        serveRoutine.see(court, next);
        appeals.see(court, now);
        breathe(court, now);
        var strikes = new ArrayList<Strike>();
        var open = new ArrayList<Rally>();
        for (Rally rally : court.rallies()) {
            if (!rally.awaitsServe()) {
                contact(court, rally, now).ifPresentOrElse(strikes::add, () -> open.add(rally));
            } else if (serves(now)) {
                strikes.add(solve(rally, now));
                recoverFrom(now);
            }
        }
        steppedAt = now;
        boolean onCourt = rules.isOnCourt(court.board(), id);
        intent = next;
        prepare(court.board(), onCourt, now);
        marker = appeals.appeal() == null ? bestMarker(court, open, now) : null;
        open.forEach(rally -> appeals.consider(court, rally, next, marker, motion(), now));
        run(court, onCourt, open, now);
        cue = cue(court, open, now);
        wakeAt = nextWake(court, open, now);
        return strikes;
    }

    /**
     * The strikes that it makes at {@link #wakeAt}, if this court, which it last stepped on, stays as it is. They are
     * solved now, so that nothing has to be worked out at the contact.
     */
    public List<Strike> foresee(Snapshot court) {
        var strikes = new ArrayList<Strike>();
        for (Rally rally : court.rallies()) {
            if (meetsAtWake && !rally.awaitsServe()) {
                meeting(court, rally, wakeAt)
                        .map(at -> solve(rally, at))
                        .filter(strike -> !appeals.endangers(court, rally, strike, intent))
                        .ifPresent(strikes::add);
            }
        }
        return strikes;
    }

    /** Makes the strikes that were foreseen. A step must follow, on the court as they have changed it. */
    public void strikeAsForeseen() {
        steppedAt = wakeAt;
        recoverFrom(wakeAt);
    }

    private void breathe(Snapshot court, CourtTime now) {
        Board board = court.board();
        boolean scores = rules.tires(board);
        if (scores && court.rallies().stream().anyMatch(rally -> !rally.awaitsServe())) {
            breath.run(motion(), marker != null, steppedAt, now);
        } else if (scores && !board.isBetweenGames()) {
            breath.waitForTheServe(now.secondsSince(steppedAt));
        } else {
            breath.takeABreak(now.secondsSince(steppedAt));
        }
    }

    private void prepare(Board board, boolean onCourt, CourtTime now) {
        Shot held = onCourt ? intent.shot() : null;
        if (held != null) {
            preparation.hold(held, rules.aim(board, wantedAim(now)), now);
        } else {
            feel = feel != null && preparation.isHeld() ? feel.letGo(now) : feel;
            preparation.letGo(intent.letGoAt(), cue, now);
        }
    }

    /** With the assist, the direction keys only aim. Without it, they also run. */
    private Aim wantedAim(CourtTime now) {
        Vec3 keys = intent.direction();
        boolean runs = !intent.assist() && keys.z() * motion().velocityAt(now).z() > RUNNING * Math.abs(keys.z());
        return intent.aim().equals(Aim.STRAIGHT) ? Aim.Toward.of(runs ? new Vec3(keys.x(), 0, 0) : keys) : intent.aim();
    }

    private @Nullable CourtTime cue(Snapshot court, List<Rally> rallies, CourtTime now) {
        CourtTime contact = null;
        for (Rally rally : rallies) {
            contact = meeting(court, rally, contact == null ? now.plus(CUE_SECONDS) : contact)
                    .orElse(contact);
        }
        contact = contact == null && marker != null ? marker.at() : contact;
        return contact == null ? null : contact.plus(-Release.SWING_SECONDS);
    }

    private boolean serves(CourtTime now) {
        boolean swings = preparing() != null && preparation.secondsAt(now) >= SERVE_SWING_SECONDS;
        return now.isAfter(steppedAt) && serveRoutine.isDue(swings, intent.wishes(), motion().positionAt(now), now);
    }

    /** With the body or the racket, whichever the ball meets first. A swing that is held back makes none. */
    private Optional<Strike> contact(Snapshot court, Rally rally, CourtTime now) {
        Optional<CourtTime> meeting = meeting(court, rally, now);
        Optional<Strike> hit = appeals.hitBy(
                court, rally, motion(), meeting.map(at -> at.plusMicros(-1)).orElse(now));
        if (hit.isPresent() || meeting.isEmpty()) {
            return hit;
        }
        Strike strike = solve(rally, meeting.get());
        if (appeals.endangers(court, rally, strike, intent)) {
            appeals.holdBack(court, rally, strike);
            return appeals.hitBy(court, rally, motion(), now);
        }
        recoverFrom(strike.at());
        return Optional.of(strike);
    }

    private Optional<CourtTime> meeting(Snapshot court, Rally rally, CourtTime until) {
        if (preparing() == null || appeals.appeal() != null) {
            return Optional.empty();
        }
        CourtTime last = until.orEarlier(preparation.until());
        // At the front wall the ball could go between the wall and a racket a thousand times a second.
        CourtTime from = steppedAt.orLater(recoveredAt);
        if (from.isAfter(steppedAt) && from.isAfter(last)) {
            return Optional.empty();
        }
        return court.turnOf(id, rally).flatMap(turn -> {
            Optional<CourtTime> swing = searches.meets(
                    rally.opening().ball(), new Swing(racket, motion(), rally.flight(), turn), from, last);
            return appeals.lastChance(court, rally, motion(), turn, steppedAt, swing.orElse(last))
                    .or(() -> swing);
        });
    }

    private void recoverFrom(CourtTime struckAt) {
        if (feel != null && feel.at().equals(struckAt) && rules.flaws().contains(Flaw.TIRED)) {
            breath.swing(feel.swing());
        }
        // The pace changes only with a stroke, since each change of a run is a datagram.
        pace = breath.pace();
        preparation.swung(struckAt);
        double lunge = feel == null
                ? 0
                : racket.stretch(feel.swing().stance(), feel.swing().point());
        recoveredAt = struckAt.plus(rules.recoverySeconds() * (1 + 1.5 * lunge));
    }

    private Strike solve(Rally rally, CourtTime at) {
        SwingContact swing = preparation.swing(rally.flight(), racket, motion(), breath.left(), at);
        feel = rally.awaitsServe() ? null : ShotFeel.of(at, swing, rules.flaws());
        return new Strike(
                rally.opening().ball(),
                id,
                rally.mark(),
                at,
                swing.point(),
                rules.play(rally, swing, random),
                swing.stance());
    }

    /** A marker stays put until its flight changes or its moment has passed. */
    private @Nullable Marker bestMarker(Snapshot court, List<Rally> rallies, CourtTime now) {
        // Among several balls a bot picks its own, and nobody would see the marker.
        if (rallies.size() > 1 && court.player(id).filter(PlayerSnapshot::bot).isPresent()) {
            return null;
        }
        Marker shown = marker;
        if (shown != null
                && now.isBefore(shown.at().plus(OVERDUE_SECONDS))
                && rallies.stream().anyMatch(rally -> rally.mark() == shown.mark())) {
            return shown;
        }
        return rallies.stream()
                .flatMap(rally -> court
                        .turnOf(id, rally)
                        .filter(turn -> !whoseBall.leaves(court, rally, now))
                        .flatMap(turn -> Marker.find(rally, turn, racket, motion().positionAt(now), now))
                        .stream())
                .min(Comparator.comparing(Marker::at))
                .orElse(null);
    }

    /** The assist does the running for a preparing player, whose direction keys then only aim. */
    private void run(Snapshot court, boolean onCourt, List<Rally> rallies, CourtTime now) {
        CourtTime at = now.plus(MOVE_DELAY_SECONDS);
        Optional<Vec3> place = serveRoutine.station().or(() -> assist(rallies, now));
        Motion begun = motion();
        if (!onCourt || at.isBefore(recoveredAt) || appeals.appeal() != null) {
            footwork.run(at, Vec3.ZERO);
        } else if (place.isPresent()) {
            footwork.runTo(at, place.get());
        } else {
            footwork.run(at, intent.direction().atMost(marker == null && !rallies.isEmpty() ? pace : 1));
        }
        boolean hasTime = place.isPresent() && marker != null && marker.leavesTimeToGoRound(begun, at);
        footwork.giveWay(at, RightOfWay.bystanders(court, id, begun, hasTime, at), begun);
    }

    private Optional<Vec3> assist(List<Rally> rallies, CourtTime now) {
        Marker shown = marker;
        boolean draws = shown != null
                && preparing() != null
                && intent.assist()
                && rallies.stream()
                        .map(Rally::stroke)
                        .anyMatch(stroke -> stroke.mark() == shown.mark()
                                && now.secondsSince(stroke.at()) >= ASSIST_REACTION_SECONDS);
        return Optional.ofNullable(shown).filter(there -> draws).map(Marker::stand);
    }

    private CourtTime nextWake(Snapshot court, List<Rally> rallies, CourtTime now) {
        CourtTime soon = now.plus(LOOK_AHEAD_SECONDS);
        CourtTime wake = serveRoutine
                .overdueAt()
                .orLater(soon)
                .orEarlier(footwork.reviewAt().plus(-MOVE_DELAY_SECONDS));
        if (marker != null) {
            wake = wake.orEarlier(marker.at().plus(OVERDUE_SECONDS));
        }
        CourtTime setsOff = recoveredAt.plus(-MOVE_DELAY_SECONDS);
        if (setsOff.isAfter(now)) {
            wake = wake.orEarlier(setsOff);
        }
        for (Rally rally : rallies) {
            wake = wake.orEarlier(appeals.lookAt(court, rally, motion(), now));
        }
        meetsAtWake = false;
        if (preparing() != null) {
            wake = wake.orEarlier(soon);
            for (Rally rally : rallies) {
                Optional<CourtTime> meeting = meeting(court, rally, wake);
                meetsAtWake |= meeting.isPresent();
                wake = meeting.orElse(wake);
            }
        }
        return wake;
    }
}
