/**
 * What a window is given to show, and where its intents go.
 * Whoever opens the window implements these, so nothing here touches jMonkeyEngine.
 */
@NullMarked
package squash.view.feed;

import org.jspecify.annotations.NullMarked;
