package squash.view.input;

/** What a person at this window plays with. */
public enum Controller {
    KEYBOARD,
    GAMEPAD,
    /** A gamepad, once it is plugged in again. */
    UNPLUGGED,
    /** A gamepad, once they press a button on one. */
    NONE
}
