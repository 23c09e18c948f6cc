package squash.view.hud.cards;

import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.when;

import java.util.List;
import java.util.Optional;
import squash.sim.practice.Coaching;
import squash.view.feed.SoloControls;
import squash.view.hud.draw.Piece;

/** A solo court as the menu works it: still while the menu is open, and for a short count after that. */
public final class SoloCourt implements SoloControls {
    private static final int COUNT = 3;
    private static final double BEAT_SECONDS = 0.6;

    private final SoloControls court;
    private boolean held;
    private boolean frozen;
    private double leftSeconds;

    public SoloCourt(SoloControls court) {
        this.court = court;
    }

    /** Says whether the menu is open. */
    public void hold(boolean wanted) {
        held = wanted;
        if (held) {
            leftSeconds = COUNT * BEAT_SECONDS;
        }
        freeze(leftSeconds > 0);
    }

    /** For a frame that took this long. One that stalls must not swallow the count. */
    public void count(double seconds) {
        if (!held) {
            leftSeconds -= Math.min(seconds, BEAT_SECONDS);
        }
    }

    public Piece countPiece() {
        String number = String.valueOf(Math.min(COUNT, (int) Math.ceil(leftSeconds / BEAT_SECONDS)));
        return when(
                leftSeconds > 0,
                new Piece.Panel(GLASS, 42, 0, 0, new Piece.Cell(84, 84, Piece.MIDDLE, bold(number, 50, GOLD))));
    }

    @Override
    public void freeze(boolean wanted) {
        if (frozen != wanted) {
            frozen = wanted;
            court.freeze(wanted);
        }
    }

    /** A fresh start has nothing to count into. */
    @Override
    public void start(int variant) {
        court.start(variant);
        leftSeconds = 0;
    }

    @Override
    public List<Variant> variants() {
        return court.variants();
    }

    @Override
    public int variant() {
        return court.variant();
    }

    @Override
    public Optional<Coaching> coaching() {
        return court.coaching();
    }
}
