/**
 * What is heard: each contact where it happens, shoes, applause and chimes. Uses the feed, the assets and OpenAL. With
 * no sound device it is left out.
 */
@NullMarked
package squash.view.sound;

import org.jspecify.annotations.NullMarked;
