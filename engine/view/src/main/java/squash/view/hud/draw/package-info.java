/** Trees of pieces, the HUD's style, and the cards that paint them. It knows nothing of what is said. */
@NullMarked
package squash.view.hud.draw;

import org.jspecify.annotations.NullMarked;
