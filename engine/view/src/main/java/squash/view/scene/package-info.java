/**
 * What moves in the 3D picture: balls, players, shadows, targets and cameras. Each is an app state that reads the
 * moment from its view, and draws with the packages below.
 */
@NullMarked
package squash.view.scene;

import org.jspecify.annotations.NullMarked;
