package squash.view.settings;

import squash.sim.court.Labelled;

/** How much of the keyboard is one player's. */
public enum KeyLayout implements Labelled {
    /** With the mouse and a gamepad. */
    WHOLE,
    /** The first of two who share it, on W A S D, with the mouse. */
    FIRST,
    /** The second, on the arrows. */
    SECOND
}
