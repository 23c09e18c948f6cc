package squash.view.hud.coach;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.flight.Stroke;
import squash.sim.rules.Rally;
import squash.view.feed.Moment;

/** Counts the user's good shots: those that reach the front wall and keep the ball in play. */
public final class GoodShotCount {
    public static final int LEARNT_AT_SHOTS = 4;

    private int goodShots;
    private CourtTime countedAt = CourtTime.NEVER;

    /** Whether they have played enough of them to do without the card of keys. */
    public boolean hasLearntBy(Moment moment) {
        for (Rally rally :
                moment.contacts().isEmpty() ? List.<Rally>of() : moment.court().rallies()) {
            Stroke stroke = rally.stroke();
            boolean mine = stroke.isByRacket() && moment.court().isLocal(stroke.by());
            if (mine && !stroke.at().equals(countedAt) && isGood(rally, moment)) {
                countedAt = stroke.at();
                goodShots++;
            }
        }
        return goodShots >= LEARNT_AT_SHOTS;
    }

    private static boolean isGood(Rally rally, Moment moment) {
        return rally.flight().impactsBetween(rally.stroke().at(), moment.now()).stream()
                .anyMatch(impact -> impact.side() == Side.FRONT
                        && (impact.surface().lines().isEmpty()
                                || (impact.point().y() > Regulation.TIN_TOP
                                        && !Regulation.isOut(Side.FRONT, impact.point()))));
    }
}
