/**
 * What stands still in the picture: the show court, the neon box and the cave, and the copy of each that a slow
 * renderer shows. Uses draw, the feed and the assets.
 */
@NullMarked
package squash.view.scene.court;

import org.jspecify.annotations.NullMarked;
