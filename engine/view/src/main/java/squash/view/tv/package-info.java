/**
 * Television: the director's cameras, instant replays and close-ups of marks. {@code Director} decides, with no window,
 * and {@code Television} shows it. Uses the feed and the scene.
 */
@NullMarked
package squash.view.tv;

import org.jspecify.annotations.NullMarked;
