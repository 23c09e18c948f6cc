/** A cave as drawn: its rock, cut away for a camera, coloured, lit and meshed. Uses draw, and court's image cache. */
@NullMarked
package squash.view.scene.cave;

import org.jspecify.annotations.NullMarked;
