package squash.view.hud;

import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.bold;

import squash.view.feed.Moment;
import squash.view.feed.SoloControls;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;

/** Holds a solo court still while the menu is open, and for a short count after that. */
final class SoloPause implements HudPart {
    private static final int COUNT = 3;
    private static final double BEAT_SECONDS = 0.6;

    final SoloControls court;
    private boolean held;
    private boolean frozen;
    private double leftSeconds;

    SoloPause(SoloControls court) {
        this.court = court;
    }

    /** Says whether the menu is open. */
    void hold(boolean wanted) {
        held = wanted;
        if (held) {
            leftSeconds = COUNT * BEAT_SECONDS;
        }
        if (frozen != leftSeconds > 0) {
            frozen = !frozen;
            court.freeze(frozen);
        }
    }

    /** A fresh start has nothing to count into. */
    void start(int variant) {
        court.start(variant);
        leftSeconds = 0;
    }

    /** A frame that stalls must not swallow the count. */
    @Override
    public void update(Moment moment, double seconds) {
        if (!held) {
            leftSeconds -= Math.min(seconds, BEAT_SECONDS);
        }
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        String number = String.valueOf(Math.min(COUNT, (int) Math.ceil(leftSeconds / BEAT_SECONDS)));
        page.put(
                CardPlace.COUNT,
                when(leftSeconds > 0, bold(number, 50, GOLD).middle(84, 84).on(GLASS, 42, 0, 0)));
    }
}
