package squash.sim.game;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Motion;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;

/**
 * A player on the roster. Their swings are the strokes of the rallies.
 *
 * @param preparing the shot that they hold
 * @param away gone silent, with their seat kept for a minute
 * @param chosenLook null if they go by their name
 */
public record PlayerSnapshot(
        Id id,
        String name,
        Colour colour,
        boolean bot,
        Racket racket,
        Motion motion,
        @Nullable Shot preparing,
        BodyLanguage body,
        Wishes wishes,
        boolean away,
        @Nullable Look chosenLook) {
    public Look look() {
        return chosenLook == null ? Look.of(name) : chosenLook;
    }

    public Vec3 positionAt(CourtTime time) {
        return motion.positionAt(time);
    }

    /** With the same look. */
    public PlayerSnapshot named(String other) {
        return new PlayerSnapshot(id, other, colour, bot, racket, motion, preparing, body, wishes, away, look());
    }
}
