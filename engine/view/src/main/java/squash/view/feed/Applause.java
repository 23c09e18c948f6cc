package squash.view.feed;

import java.util.Optional;
import squash.sim.rules.Call;
import squash.sim.rules.Why;

/** How a crowd takes the end of a rally. */
public enum Applause {
    POLITE(1.6),
    WARM(2.4),
    OVATION(4),
    /** For a nick. */
    ROAR(3);

    private static final int GOOD_RALLY_STROKES = 6;
    private static final int GREAT_RALLY_STROKES = 18;

    private final double seconds;

    Applause(double seconds) {
        this.seconds = seconds;
    }

    public double seconds() {
        return seconds;
    }

    /**
     * What begins at this moment, given the one before. Nobody applauds a fault unless it ends a game, or a call that
     * has no winner.
     */
    public static Optional<Applause> of(Moment moment, Moment before) {
        return moment.callSince(before).flatMap(call -> {
            int strokes =
                    moment.rallyOf(call).map(rally -> rally.stroke().number()).orElse(0);
            boolean nick = call.verdict().why() == Why.NOT_UP
                    && moment.rallyOf(call)
                            .flatMap(rally -> Merit.nickOf(rally.flight()))
                            .isPresent();
            if (nick) {
                return Optional.of(ROAR);
            } else if (call.remarks().contains(Call.Remark.GAME)) {
                return Optional.of(OVATION);
            } else if (call.verdict().winner() == null || call.verdict().why() == Why.FAULT) {
                return Optional.empty();
            }
            // A winner earns more than a mistake.
            int merit = call.verdict().why() == Why.NOT_UP ? strokes + 3 : strokes;
            return Optional.of(merit >= GREAT_RALLY_STROKES ? OVATION : merit >= GOOD_RALLY_STROKES ? WARM : POLITE);
        });
    }
}
