/**
 * The 3D picture: court, balls, players, shadows and cameras.
 * Each feature is an app state that reads the frame's moment from the stage, and draws with the packages below.
 */
@NullMarked
package squash.view.scene;

import org.jspecify.annotations.NullMarked;
