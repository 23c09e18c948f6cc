/**
 * What a window is given to show, where its intents go, and the moment that each frame shows. Whoever opens the window
 * implements the feed, so nothing here touches jMonkeyEngine.
 */
@NullMarked
package squash.view.feed;

import org.jspecify.annotations.NullMarked;
