/**
 * All the words on screen: score, calls, prompts, keys, the menu and the network graph.
 * What to say is a pure function to a tree of pieces, and a card paints a tree again only when it has changed.
 */
@NullMarked
package squash.view.hud;

import org.jspecify.annotations.NullMarked;
