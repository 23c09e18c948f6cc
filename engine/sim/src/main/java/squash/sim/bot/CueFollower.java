package squash.sim.bot;

import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.player.Intent;

/** Lets go of whatever shot is held when the cue comes, with a standard error of so many seconds. */
public final class CueFollower {
    /** A cue that is this far from the last is for another swing. */
    private static final double ANOTHER_SECONDS = 0.35;

    private final DoubleSupplier errorSeconds;
    private final RandomGenerator random;
    private CourtTime swingAt = CourtTime.NEVER;
    /** In standard errors. */
    private double error;

    private boolean holds;
    private @Nullable CourtTime letGoAt;

    public CueFollower(DoubleSupplier errorSeconds, RandomGenerator random) {
        this.errorSeconds = errorSeconds;
        this.random = random;
    }

    public Intent timed(Intent intent, @Nullable CourtTime cue, CourtTime now) {
        if (cue == null) {
            letGoAt = null;
            swingAt = CourtTime.NEVER;
        } else {
            if (Math.abs(cue.secondsSince(swingAt)) > ANOTHER_SECONDS) {
                error = random.nextGaussian();
                letGoAt = null;
            }
            swingAt = cue;
            CourtTime meant = cue.plus(error * errorSeconds.getAsDouble());
            if (letGoAt == null && holds && !now.isBefore(meant)) {
                letGoAt = meant.orLater(now.plus(-Bot.THINK_SECONDS));
            }
        }
        holds = intent.shot() != null;
        return letGoAt == null ? intent : intent.lettingGo(letGoAt);
    }
}
