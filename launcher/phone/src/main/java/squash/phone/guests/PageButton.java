package squash.phone.guests;

import squash.view.settings.Action;

/** The buttons of a page that ask something of the referee. */
public enum PageButton {
    READY(Action.READY),
    LET(Action.ASK_FOR_LET),
    FRESH_BALL(Action.FRESH_BALL),
    OTHER_BOX(Action.OTHER_BOX),
    OTHER_SIDE(Action.OTHER_BOX),
    PAUSE(Action.PAUSE),
    SIT_OUT(Action.SIT_OUT),
    JOIN_THE_LINE(Action.SIT_OUT);

    private final Action action;

    PageButton(Action action) {
        this.action = action;
    }

    /** The key that does the same at a window. */
    public Action action() {
        return action;
    }
}
