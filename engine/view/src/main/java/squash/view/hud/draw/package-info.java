/**
 * What the HUD is drawn with: trees of pieces, their style, the page that parts put them on, and the cards that paint a
 * tree again only when it has changed. It knows nothing of what is said.
 */
@NullMarked
package squash.view.hud.draw;

import org.jspecify.annotations.NullMarked;
