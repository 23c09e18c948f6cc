package squash.sim.shots;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.player.Aim;
import squash.sim.player.Motion;
import squash.sim.player.Racket;
import squash.sim.player.Release;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;

/** A racket from when it goes back until it has swung: the shot, its aim, and how its key was let go. */
public final class Preparation {
    /** The racket still swings for this long after its key has come up, so that an early release is no miss. */
    private static final double LINGER_SECONDS = 0.4;

    /** A release may be dated this far back, by a slow frame or a phone's Wi-Fi. */
    private static final double BACKDATED_SECONDS = 0.25;

    /** Fingers leave the direction and the shot together, so an aim outlasts its keys by this long. */
    private static final double AIM_LINGERS_SECONDS = 0.1;

    /** A change this soon before the contact is a flick, if something else had been shown for that long. */
    private static final double FLICK_SECONDS = 0.28;

    private static final double SHOWN_SECONDS = 0.15;

    private @Nullable Shot shot;
    private Aim aim = Aim.STRAIGHT;
    private CourtTime since = CourtTime.ZERO;
    private CourtTime until = CourtTime.ZERO;
    private CourtTime aimedUntil = CourtTime.ZERO;
    private Release release = Release.HELD;
    private @Nullable Shown shown;

    /** What the player was seen to prepare, until they changed their mind. */
    private record Shown(Shot shot, int side, CourtTime until) {}

    public @Nullable Shot shot() {
        return shot;
    }

    public Aim aim() {
        return aim;
    }

    /** The last instant at which the racket swings. */
    public CourtTime until() {
        return until;
    }

    public boolean isHeld() {
        return shot != null && until.equals(CourtTime.NEVER);
    }

    public double secondsAt(CourtTime at) {
        return at.secondsSince(since);
    }

    /** The key of this shot is down. */
    public void hold(Shot held, Aim wanted, CourtTime now) {
        if (shot == null) {
            since = now;
            aim = wanted;
            shown = null;
        }
        boolean easesOff = wanted instanceof Aim.Toward less
                && aim instanceof Aim.Toward more
                && !less.equals(more)
                && less.isPartOf(more);
        aimedUntil = easesOff ? aimedUntil : now.plus(AIM_LINGERS_SECONDS);
        Aim next = easesOff && now.isBefore(aimedUntil) ? aim : wanted;
        if (shot != null && (held != shot || next.sideways() != aim.sideways()) && secondsAt(now) >= SHOWN_SECONDS) {
            shown = new Shown(shot, aim.sideways(), now);
        }
        shot = held;
        aim = next;
        until = CourtTime.NEVER;
        release = Release.HELD;
    }

    /** No key is down. The release is judged against the cue that the player was shown. */
    public void letGo(@Nullable CourtTime dated, @Nullable CourtTime cue, CourtTime now) {
        if (isHeld()) {
            CourtTime at = dated == null
                    ? now
                    : dated.orLater(now.plus(-BACKDATED_SECONDS)).orEarlier(now);
            release = new Release(cue == null ? -LINGER_SECONDS : at.secondsSince(cue));
            until = now.plus(LINGER_SECONDS);
        } else if (!now.isBefore(until)) {
            shot = null;
        }
    }

    /** The swing that it makes at that instant. With no shot prepared, it is a drive. */
    public SwingContact swing(Flight flight, Racket racket, Motion motion, double breath, CourtTime at) {
        Vec3 point = flight.positionAt(at);
        return new SwingContact(
                Objects.requireNonNullElse(shot, Shot.DRIVE),
                shot == null ? Aim.STRAIGHT : aim,
                point,
                flight.velocityBefore(at),
                racket,
                motion.positionAt(at),
                motion.velocityAt(at).length(),
                secondsAt(at),
                release,
                isFlick(point, at),
                breath);
    }

    /** A key that is still down starts the next preparation. */
    public void swung(CourtTime at) {
        shot = isHeld() ? shot : null;
        since = at;
        shown = null;
    }

    private boolean isFlick(Vec3 ball, CourtTime at) {
        return shown != null
                && at.secondsSince(shown.until()) < FLICK_SECONDS
                && (shown.shot() != shot || goesAcross(shown.side(), ball) != goesAcross(aim.sideways(), ball));
    }

    private static boolean goesAcross(int side, Vec3 ball) {
        return side * ball.x() < 0;
    }
}
