/** What Esc opens: its pages, their lines, and what is at stake while it is open. */
@NullMarked
package squash.view.hud.cards;

import org.jspecify.annotations.NullMarked;
