package squash.sim.shots;

import java.util.Comparator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.player.SwingContact;

/**
 * How a swing felt to its player. Only their own process knows of it.
 *
 * @param flaw the greatest, if the swing was a poor one
 */
public record ShotFeel(
        CourtTime at, SwingContact swing, @Nullable Flaw flaw) {
    /** Less trouble than this is not worth a word. */
    private static final double POOR = 0.25;

    /** A key that comes up this soon after the contact was meant for it. */
    private static final double JUST_AFTER_SECONDS = 0.3;

    /** Of these flaws, which are those that count under the court's rules. */
    public static ShotFeel of(CourtTime at, SwingContact swing, Set<Flaw> flaws) {
        Flaw greatest = flaws.stream()
                .max(Comparator.comparingDouble(flaw -> flaw.trouble(swing)))
                .filter(flaw -> flaw.trouble(swing) >= POOR)
                .orElse(null);
        return new ShotFeel(at, swing, greatest);
    }

    public boolean isPerfect() {
        return swing.release().isPerfect();
    }

    /** The same swing, now that its key has come up. */
    public ShotFeel letGo(CourtTime now) {
        return flaw == Flaw.HELD && now.secondsSince(at) < JUST_AFTER_SECONDS
                ? new ShotFeel(at, swing, Flaw.LATE)
                : this;
    }
}
