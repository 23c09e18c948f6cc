/**
 * How an athlete moves: from a player's motion and strokes to a posture, steps, and a frame for every bone.
 * It needs no window. Uses body and draw.
 */
@NullMarked
package squash.view.scene.movement;

import org.jspecify.annotations.NullMarked;
