/** The look of each kind of court, as meshes, and the copy of it that a slow renderer shows. Uses draw. */
@NullMarked
package squash.view.scene.court;

import org.jspecify.annotations.NullMarked;
