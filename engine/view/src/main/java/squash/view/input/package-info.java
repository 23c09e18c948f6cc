/**
 * Keyboard, mouse and gamepad, and the intents that they make. Uses the settings and the feed. Only Devices talks to
 * GLFW; the rest is plain logic.
 */
@NullMarked
package squash.view.input;

import org.jspecify.annotations.NullMarked;
