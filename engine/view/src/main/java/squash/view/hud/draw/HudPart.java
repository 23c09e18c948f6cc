package squash.view.hud.draw;

import squash.view.feed.Moment;
import squash.view.input.FrameInput;

/** One part of the HUD. The parts stand in one list, and each method goes through them in its order. */
public interface HudPart {
    /** Takes a frame's keys and mouse, unless the menu has. */
    default void input(FrameInput input) {}

    /** Whether it has a question up, for which the court should wait. The players then get none of the input. */
    default boolean holdsTheCourt() {
        return false;
    }

    /** Follows the game through a frame that took this long. */
    default void update(Moment moment, double seconds) {}

    /** Puts its pieces on the page, where they replace those of earlier parts. This comes several times a second. */
    void draw(Moment moment, HudPage page);
}
