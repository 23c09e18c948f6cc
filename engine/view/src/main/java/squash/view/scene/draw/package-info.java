/** What all parts of the scene draw with: meshes, materials, colours, layers and vector sums. Uses none of them. */
@NullMarked
package squash.view.scene.draw;

import org.jspecify.annotations.NullMarked;
