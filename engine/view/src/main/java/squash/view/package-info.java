/**
 * The game's window and its sound: {@link squash.view.GameWindow#open} shows a feed until the user leaves. It uses the
 * simulation and the assets, and knows no network.
 */
@NullMarked
package squash.view;

import org.jspecify.annotations.NullMarked;
