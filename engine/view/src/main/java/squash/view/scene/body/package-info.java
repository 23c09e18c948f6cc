/** What an athlete is made of: the bones, the look that follows from a name, and the skinned mesh. Uses draw. */
@NullMarked
package squash.view.scene.body;

import org.jspecify.annotations.NullMarked;
