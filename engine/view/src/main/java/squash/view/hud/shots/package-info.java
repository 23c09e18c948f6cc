/** What a player is told of their own shots: a word for each, and a hint when they are all alike. */
@NullMarked
package squash.view.hud.shots;

import org.jspecify.annotations.NullMarked;
