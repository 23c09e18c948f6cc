/**
 * What an athlete is made of: the bones, the look that follows from a name, and the skinned mesh. It needs no window,
 * and uses only draw.
 */
@NullMarked
package squash.view.scene.body;

import org.jspecify.annotations.NullMarked;
