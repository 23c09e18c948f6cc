package squash.sim.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Attempt;
import squash.sim.player.Intent;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;

/**
 * One player's body. It turns intents into moves and strikes, the same for a person and for a bot.
 *
 * <p>Call {@link #step} when the court or the intent has changed, and by {@link #wakeAt}. A strike is never dated
 * at or before the previous step, so whoever has been told of that step can rely on it.
 */
public final class Athlete {
    /** A move starts this late, too little to notice, so that others hear of it before it begins. */
    public static final double MOVE_DELAY_SECONDS = 0.03;

    /** A tap on the key keeps the racket ready this long. */
    private static final double LINGER_SECONDS = 0.25;

    private static final double LOOK_AHEAD_SECONDS = 0.05;

    private final Id id;
    private final Rules rules;
    private final Racket racket;
    private final RandomGenerator random;
    private Motion motion;
    private Intent intent = Intent.IDLE;
    private @Nullable Shot preparing;
    private CourtTime preparedSince;
    private CourtTime preparedUntil;
    private CourtTime steppedAt;
    private CourtTime wakeAt = CourtTime.NEVER;
    private @Nullable Marker marker;
    private @Nullable Vec3 drawnTo;
    private Vec3 direction = Vec3.ZERO;

    public Athlete(Id id, Rules rules, Racket racket, Vec3 stance, CourtTime now, RandomGenerator random) {
        this.id = id;
        this.rules = rules;
        this.racket = racket;
        this.random = random;
        motion = Motion.of(racket.legs(), Move.standing(now, racket.legs().confine(stance)));
        preparedSince = now;
        preparedUntil = now;
        steppedAt = now;
    }

    public Motion motion() {
        return motion;
    }

    public @Nullable Shot preparing() {
        return preparing;
    }

    public Wishes wishes() {
        return intent.wishes();
    }

    public @Nullable Marker marker() {
        return marker;
    }

    /** When to step again if nothing changes. */
    public CourtTime wakeAt() {
        return wakeAt;
    }

    /** Plays out the time since the last step under the old intent, then takes up the new one. */
    public List<Strike> step(Snapshot court, Intent next, CourtTime now) {
        var strikes = new ArrayList<Strike>();
        var untouched = new ArrayList<Rally>();
        for (Rally rally : court.rallies()) {
            meeting(court, rally, now)
                    .ifPresentOrElse(at -> strikes.add(strike(rally, at)), () -> untouched.add(rally));
        }
        steppedAt = now;
        prepare(next, now);
        intent = next;
        marker = bestMarker(court, untouched, now);
        run(now.plus(MOVE_DELAY_SECONDS));

        wakeAt = marker == null ? CourtTime.NEVER : marker.at().plus(LINGER_SECONDS);
        if (preparing != null) {
            wakeAt = now.plus(LOOK_AHEAD_SECONDS);
            for (Rally rally : untouched) {
                wakeAt = meeting(court, rally, wakeAt).orElse(wakeAt);
            }
        }
        return strikes;
    }

    private void prepare(Intent next, CourtTime now) {
        if (next.shot() != null) {
            preparedSince = preparing == null ? now : preparedSince;
            preparedUntil = CourtTime.NEVER;
            preparing = next.shot();
        } else if (intent.shot() != null) {
            preparedUntil = now.plus(LINGER_SECONDS);
        } else if (!now.isBefore(preparedUntil)) {
            preparing = null;
        }
    }

    private Optional<CourtTime> meeting(Snapshot court, Rally rally, CourtTime until) {
        return preparing == null
                ? Optional.empty()
                : rules.turn(court.board(), rally, id).flatMap(turn -> new Swing(racket, motion, rally.flight(), turn)
                        .meets(steppedAt, until.orEarlier(preparedUntil)));
    }

    private Strike strike(Rally rally, CourtTime at) {
        Vec3 point = rally.flight().positionAt(at);
        Vec3 stance = motion.positionAt(at);
        double sideways = intent.direction().x();
        Aim aim = intent.aim() instanceof Aim.Straight && Math.abs(sideways) > 0.3
                ? new Aim.Toward(Math.signum(sideways))
                : intent.aim();
        var attempt = new Attempt(
                Objects.requireNonNull(preparing),
                aim,
                point,
                rally.flight().velocityBefore(at),
                racket,
                stance,
                motion.velocityAt(at).length(),
                at.secondsSince(preparedSince));
        preparedSince = at;
        return new Strike(
                rally.opening().ball(),
                id,
                rally.stroke().mark(),
                at,
                point,
                rules.play(rally, attempt, random),
                stance);
    }

    /** A marker stays put until its flight changes or its moment has passed. */
    private @Nullable Marker bestMarker(Snapshot court, List<Rally> rallies, CourtTime now) {
        Marker shown = marker;
        if (shown != null
                && now.isBefore(shown.at().plus(LINGER_SECONDS))
                && rallies.stream().anyMatch(rally -> rally.stroke().mark() == shown.mark())) {
            return shown;
        }
        return rallies.stream()
                .flatMap(rally -> rules
                        .turn(court.board(), rally, id)
                        .flatMap(turn -> Marker.find(rally, turn, racket, motion.positionAt(now), now))
                        .stream())
                .min(Comparator.comparing(Marker::at))
                .orElse(null);
    }

    /** The assist does the running for a preparing player, whose direction keys then only aim. */
    private void run(CourtTime at) {
        Vec3 target = marker != null && preparing != null && intent.assist() ? marker.stand() : null;
        if (target != null && !target.equals(drawnTo)) {
            motion = motion.then(motion.runningTo(at, target, 1));
        } else if (target == null && (drawnTo != null || !intent.direction().equals(direction))) {
            motion = motion.then(motion.running(at, intent.direction()));
        }
        drawnTo = target;
        direction = intent.direction();
    }
}
